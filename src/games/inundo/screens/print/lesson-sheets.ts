import { html, type TemplateResult } from 'lit';
import { Coins, Landmark, Leaf, Waves } from 'lucide';
import { icon } from '../../../../ui/icon.ts';
import { localize } from '../../../../ui/localize.ts';
import { boardMessages } from '../board/messages.ts';
import { handoutMessages } from './handout-messages.ts';
import { printMessages } from './messages.ts';
import { blank, cutOuts, grid, writingLines } from '../../../../ui/paper/paper.ts';
import { page, yearsOf, type Sheet } from './paper.ts';

const ROLE_ICONS = { mayor: Landmark, treasurer: Coins, hydrologist: Waves, ecologist: Leaf };
const ROLES = Object.keys(ROLE_ICONS) as (keyof typeof ROLE_ICONS)[];

function questions(items: readonly string[], lines: number): TemplateResult {
  return html`<ol>
    ${items.map((question) => html`<li>${question} ${writingLines(lines)}</li>`)}
  </ol>`;
}

/** Two groups' slips to a page. */
export const roleSlips: Sheet = (pack) => {
  const text = localize(handoutMessages);
  const slips = ROLES.map((role) => {
    const { name, jobs, question } = text.roles[role];
    return html`
      <h3>${icon(ROLE_ICONS[role])} ${name}</h3>
      <ul>
        ${jobs.map((job) => html`<li>${job}</li>`)}
      </ul>
      <p><b>${text.askEachRound}</b> <i>${question}</i></p>
    `;
  });
  return [page(pack, localize(printMessages).sheets.roles, cutOuts('roles', [...slips, ...slips]))];
};

export const worksheet: Sheet = (pack) => {
  const text = localize(handoutMessages).worksheet;
  const years = yearsOf(pack).map((year) => [localize(boardMessages).zones.year(year)]);
  return [
    page(
      pack,
      localize(printMessages).sheets.worksheet,
      html`
        <p class="row">${blank(text.village)} ${blank(text.members)}</p>
        <h3>${text.before}</h3>
        ${questions(text.beforeQuestions, 2)}
        <h3>${text.during}</h3>
        ${grid('form diary', text.headings, years)}
        <h3>${text.after}</h3>
        ${questions(text.afterQuestions, 3)}
      `,
    ),
  ];
};

export const exitTickets: Sheet = (pack) => {
  const text = localize(handoutMessages).ticket;
  const ticket = html`
    <p class="row">${blank(text.name)} ${blank(text.className)}</p>
    ${questions(text.questions, 3)}
  `;
  return [page(pack, localize(printMessages).sheets.ticket, cutOuts('tickets', [ticket, ticket]))];
};

export const ticketKey: Sheet = (pack) => {
  const { ticket, key } = localize(handoutMessages);
  const answers = ticket.questions.map(
    (question, index) =>
      html`<li>
        <b>${question}</b>
        <p>${key.answers[index]}</p>
      </li>`,
  );
  return [
    page(
      pack,
      localize(printMessages).sheets.key,
      html`
        <ol>
          ${answers}
        </ol>
        <h3>${key.rubricTitle}</h3>
        ${grid('rubric', key.rubricHeadings, key.rubric)}
        <p>${key.advice}</p>
      `,
    ),
  ];
};
