import { html, type TemplateResult } from 'lit';
import { localize } from '../../../../ui/localize.ts';
import { range } from '../../../../common/lists.ts';
import { villageShape } from '../../../../art/village-marks.ts';
import '../cards/measure-card.ts';
import type { Pack, Village } from '../../pack/pack.ts';
import { printMessages } from './messages.ts';
import { summaryMessages } from './summary-messages.ts';
import { cutOuts, grid } from '../../../../ui/paper/paper.ts';
import { page, type Sheet } from './paper.ts';

const BALLOTS_PER_PAGE = 12;

function steps(items: readonly string[][]): TemplateResult {
  return html`<ol>
    ${items.map(([name, body]) => html`<li><b>${name}.</b> ${body}</li>`)}
  </ol>`;
}

function villageName({ name }: Village, mark: number): TemplateResult {
  return html`${villageShape(mark)} <span class="name">${localize(name)}</span>`;
}

function cardKey(pack: Pack): TemplateResult {
  const growing = pack.measures.find(({ capacity, beautiful }) => capacity.length > 1 && beautiful);
  return html`<div class="card-key">
    <measure-card .measure=${growing ?? pack.measures[0]} .pack=${pack}></measure-card>
    <ul>
      ${localize(summaryMessages).cardKey.map((line) => html`<li>${line}</li>`)}
    </ul>
  </div>`;
}

/** The rules on two sides, with this pack's numbers, and a table for the final rankings. */
export const roundSummary: Sheet = (pack) => {
  const text = localize(summaryMessages);
  const { rules, villages } = pack;
  return [
    page(
      pack,
      text.roundTitle,
      html`
        <p>${text.aim(rules)}</p>
        <p>${text.setUp}</p>
        ${steps(text.steps(rules))}
        <h3>${text.cardTitle}</h3>
        ${cardKey(pack)}
      `,
    ),
    page(
      pack,
      text.endTitle,
      html`
        ${steps(text.rankings(rules))}
        <p>${text.winner}</p>
        ${grid(
          'form results',
          [localize(printMessages).tally.item, ...villages.map(villageName)],
          text.resultRows.map((row) => [row]),
        )}
      `,
    ),
  ];
};

export const ballots: Sheet = (pack) => {
  const text = localize(printMessages);
  const ballot = html`
    <h3>${text.ballot.title}</h3>
    <p>${text.ballot.howTo}</p>
    ${pack.villages.map((village, mark) => html`<p class="candidate">${villageName(village, mark)}</p>`)}
  `;
  return [
    page(
      pack,
      text.sheets.ballots,
      cutOuts(
        'ballots',
        range(BALLOTS_PER_PAGE).map(() => ballot),
      ),
    ),
  ];
};
