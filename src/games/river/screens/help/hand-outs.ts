import { css, html, type TemplateResult } from 'lit';
import ROLES from '../../../../../scenarios/classroom/roles.json';
import { range } from '../../../../common/lists.ts';
import { localize } from '../../../../ui/localize.ts';
import { cutOuts, grid, inBatches, paper } from '../../../../ui/paper/paper.ts';
import type { Pile } from '../../../../ui/paper/print-sheets.ts';
import type { Table } from '../../rules/state.ts';
import { labelOf } from '../valley/wording.ts';
import { helpMessages } from './messages.ts';
import { smallPrint } from './river-rules.ts';

const ROLES_TO_A_PAGE = 8;

export const handOutStyles = css`
  .numbers {
    --columns: 3;
    --height: 65mm;
    text-align: center;
  }

  .numbers b {
    font: 46mm / 1 var(--font-display);
  }

  .numbers .piece {
    gap: 0;
    overflow: hidden;
    padding: 2mm;
  }

  .roles {
    --columns: 2;
    --height: 65mm;
  }

  .offer-list {
    --first: 44mm;
    font-size: var(--text-paper);
  }

  .offer-list th:nth-child(2) {
    width: 13mm;
  }

  .record {
    --first: 14mm;
  }

  .record tbody th {
    height: calc(48mm / var(--rows));
  }
`;

function numberCards(table: Table, seat: number): TemplateResult {
  const { pack } = table;
  const pieces = pack.cards.map(({ name }, index) => html`<b>${index + 1}</b> ${localize(name)}`);
  const title = html`${localize(helpMessages).print.numbers}: ${labelOf(table, seat)}`;
  return paper(title, localize(pack.name), cutOuts('numbers', pieces));
}

function villageSheet(table: Table, seat: number): TemplateResult {
  const { print: text, home, below } = localize(helpMessages);
  const { pack, villages, rounds } = table;
  const cards = pack.cards.map((card, index) => [
    html`${index + 1}. ${localize(card.name)}<br /><small>${smallPrint(card)}</small>`,
    card.price,
    localize(card.home),
    localize(card.below),
  ]);
  return paper(
    html`${labelOf(table, seat)}, ${text.place(seat + 1, villages.length)}`,
    localize(pack.name),
    html`${grid('offer-list', [text.card, text.price, home, below], cards)}
    ${grid(
      'record',
      text.record,
      range(rounds).map((round) => [round + 1]),
    )}`,
  );
}

/** For each village that a group plays, at each of these tables. */
export function handOutsFor(tables: readonly Table[]): Pile[] {
  const text = localize(helpMessages).print;
  const groups = tables.flatMap((table) =>
    table.villages.flatMap(({ mayor }, seat) => (mayor ? [] : [[table, seat] as const])),
  );
  const roles = groups.flatMap(([table, seat]) =>
    ROLES.map(
      ({ name, interest, task }) =>
        html`<h3>${localize(name)}</h3>
          <p>${labelOf(table, seat)}</p>
          <p><b>${localize(interest)}</b></p>
          <p>${localize(task)}</p>`,
    ),
  );
  return [
    { name: text.sheet, pages: groups.map((group) => villageSheet(...group)) },
    { name: text.numbers, pages: groups.map((group) => numberCards(...group)) },
    {
      name: text.roles,
      pages: inBatches(roles, ROLES_TO_A_PAGE).map((batch) =>
        paper(text.roles, '', cutOuts('roles', batch)),
      ),
    },
  ];
}
