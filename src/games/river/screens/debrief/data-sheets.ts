import type { DataSheet } from '../../../../classroom/debrief/contract.ts';
import type { CellValue } from '../../../../sheets/sheet.ts';
import { localize } from '../../../../ui/localize.ts';
import { BREAKDOWN_PARTS } from '../../analysis/breakdown.ts';
import { resultMessages } from '../../analysis/messages.ts';
import { resultsOf } from '../../analysis/results.ts';
import { builtIn } from '../../rules/council.ts';
import type { Table } from '../../rules/state.ts';
import { playMessages } from '../play/messages.ts';
import { cardName, nameOf } from '../valley/wording.ts';
import { debriefMessages } from './messages.ts';
import type { Named } from './views.ts';

const tenths = (value: number): number => Math.round(10 * value) / 10;

export function dataSheetsOf(rivers: readonly Named[]): DataSheet[] {
  const { sheets, columns, rounds } = localize(debriefMessages);
  const names = localize(resultMessages);
  const { deals } = localize(playMessages);
  const sheet = (
    name: string,
    head: string[],
    rowsOf: (table: Table) => CellValue[][],
  ): DataSheet => ({
    name,
    rows: () => [
      [columns.table, ...head],
      ...rivers.flatMap((river) => rowsOf(river.table).map((row) => [river.name, ...row])),
    ],
  });
  return [
    sheet(
      sheets.rounds,
      [
        rounds,
        columns.die,
        names.village,
        columns.cards,
        columns.peak,
        columns.level,
        columns.houses,
        columns.left,
        names.damage,
      ],
      (table) =>
        table.history.flatMap(({ round, die, villages }) =>
          villages.map(({ peak, level, floodedHouses, evacuated, damage }, seat) => [
            round,
            die,
            nameOf(table, seat),
            builtIn(table, seat, round)
              .map((id) => cardName(table, id))
              .join(', '),
            ...[peak, level, floodedHouses, Number(evacuated), damage].map(tenths),
          ]),
        ),
    ),
    sheet(
      sheets.villages,
      [
        names.village,
        names.place,
        names.damage,
        names.par,
        names.points,
        ...BREAKDOWN_PARTS.map((part) => names[part]),
      ],
      (table) =>
        resultsOf(table).map(({ place, damage, par, points, breakdown }, seat) => [
          nameOf(table, seat),
          place,
          ...[damage, par, points, ...BREAKDOWN_PARTS.map((part) => breakdown[part])].map(tenths),
        ]),
    ),
    sheet(
      sheets.deals,
      [rounds, deals.from, deals.to, deals.gold, deals.terms, columns.status],
      (table) =>
        [...table.deals, ...table.gifts.map((gift) => ({ ...gift, wish: null }))].map((deal) => [
          deal.round,
          nameOf(table, deal.from),
          nameOf(table, deal.to),
          deal.gold,
          ...(deal.wish
            ? [deals[deal.wish](cardName(table, deal.card)), deals.status[deal.status]]
            : [deals.gift, null]),
        ]),
    ),
  ];
}
