import { at } from '../../../../../common/lists.ts';
import type { CellValue } from '../../../../../sheets/sheet.ts';
import { localize } from '../../../../../ui/localize.ts';
import { BREAKDOWN_PARTS, roundBreakdown } from '../../../analysis/breakdown.ts';
import { resultMessages } from '../../../analysis/messages.ts';
import { forecastsOf } from '../../../analysis/predictions.ts';
import { oddsOf, reviewOf, reviewsOf, type Review } from '../../../analysis/review.ts';
import { investmentsOf, savedPerGold } from '../../../analysis/worth.ts';
import { SOURCES } from '../../../pack/vocabulary.ts';
import { figureMessages } from '../charts/messages.ts';
import { hasFigures, isReplayed, nameOf, type Game, type Scope } from '../scope.ts';
import { includedLog, studentsOf } from './inclusions.ts';
import { dataMessages } from './messages.ts';
import type { DataSheet, Inclusions } from '../../../../../classroom/debrief/contract.ts';
import { placeOf, totalOf, type VillageFigures } from '../../../analysis/figures.ts';
import { floodsOfYear } from '../../../pack/floods.ts';
import { runningTotals } from '../charts/damage-charts.ts';

/** A score sheet fills only the first two. */
const SHEET_NAMES = ['rounds', 'villages', 'measures', 'notes'] as const;
type SheetName = (typeof SHEET_NAMES)[number];

type Row = CellValue[];
interface SheetPlan {
  /** The columns after the table and the village. */
  head: string[];
  /** Each starts with its village. */
  rows: (game: Game) => Row[];
}

const hundredths = (value: number | null | undefined): number | null =>
  typeof value === 'number' ? Math.round(value * 100) / 100 : null;

function perVillage(rowsOf: (review: Review, game: Game) => Row[]): SheetPlan['rows'] {
  return (game) =>
    reviewsOf(game.state).flatMap((review) =>
      rowsOf(review, game).map((row) => [nameOf(review), ...row]),
    );
}

function roundsSheet({ lesson: { pack } }: Scope): SheetPlan {
  const { year, round, event, die, flood, unprotected, marks, total } =
    localize(dataMessages).columns;
  const { flooded } = localize(resultMessages);
  const { cardEffects } = localize(figureMessages);
  const bySource = SOURCES.map((source) => `${flooded}: ${localize(pack.places[source])}`);
  return {
    head: [
      year,
      round,
      event,
      die,
      flood,
      unprotected,
      marks,
      flooded,
      total,
      ...bySource,
      cardEffects,
    ],
    rows: ({ figures, course }) =>
      figures.villages.flatMap(({ name, rounds }) => {
        const totals = runningTotals(rounds.map(({ damage }) => damage));
        return rounds.map((played, index) => {
          const met = at(course.history, index);
          const card = pack.events[met.event ?? -1];
          return [
            name,
            met.year,
            index + 1,
            card ? localize(card.name) : null,
            met.die,
            localize(at(floodsOfYear(pack, met.year), met.die - 1).name),
            played.unprotected,
            played.marks ?? null,
            played.damage,
            at(totals, index + 1),
            ...SOURCES.map((source) => hundredths(played.bySource?.[source])),
            played.houses ? played.damage - played.houses.length : null,
          ];
        });
      }),
  };
}

/** A score sheet cannot tell the measures from their placement, so both stay empty. */
function breakdownCells({ breakdown }: VillageFigures): Row {
  const rounded = breakdown && roundBreakdown({ placement: 0, ...breakdown });
  const isKnown = (part: string): boolean =>
    breakdown?.placement !== undefined || part === 'unprotected' || part === 'luck';
  return BREAKDOWN_PARTS.map((part) => (rounded && isKnown(part) ? rounded[part] : null));
}

function villagesSheet(_: Scope, inclusions: Inclusions): SheetPlan {
  const { students, computer, rounds, thrownOut, chance } = localize(dataMessages).columns;
  const text = localize(resultMessages);
  const parts = BREAKDOWN_PARTS.map((part) => text[part]);
  const head = [
    computer,
    rounds,
    text.place,
    text.flooded,
    text.points,
    thrownOut,
    ...parts,
    chance,
  ];
  const rowsOf = (game: Game): Row[] =>
    game.figures.villages.map((village, seat) => [
      village.name,
      ...(inclusions.names ? [studentsOf(game, seat, inclusions).join(', ')] : []),
      village.mayors || null,
      village.rounds.length,
      placeOf(game.figures, seat),
      totalOf(village, 'damage'),
      village.points ?? null,
      village.thrownOutIn ?? null,
      ...breakdownCells(village),
      game.sheet ? null : hundredths(100 * oddsOf(reviewOf(game.state, seat)).ofLimit),
    ]);
  return { head: inclusions.names ? [students, ...head] : head, rows: rowsOf };
}

function measuresSheet(): SheetPlan {
  const { measure, kind, round, gold, saved, perGold, green, black } =
    localize(dataMessages).columns;
  return {
    head: [measure, kind, round, gold, saved, perGold, green, black],
    rows: perVillage((review) =>
      investmentsOf(review).map((one) => [
        localize(one.measure.name),
        localize(figureMessages).parts[one.measure.kind],
        one.round,
        one.gold,
        hundredths(one.saved),
        hundredths(savedPerGold(one)),
        one.measure.green,
        one.measure.black,
      ]),
    ),
  };
}

function notesSheet(_: Scope, inclusions: Inclusions): SheetPlan {
  const { year, round, text, prediction, roundsOfYear } = localize(dataMessages).columns;
  const forecasts = perVillage((review) =>
    forecastsOf(review).map((one) => [
      one.year,
      null,
      one.reason,
      one.prediction,
      one.flooded,
      one.rounds,
    ]),
  );
  const log = (game: Game): Row[] =>
    includedLog(game, inclusions).map((entry) => {
      const village = entry.seat === undefined ? null : nameOf(reviewOf(game.state, entry.seat));
      return [village, null, entry.round, entry.text, null, null, null];
    });
  return {
    head: [year, round, text, prediction, localize(resultMessages).flooded, roundsOfYear],
    rows: (game) => [...log(game), ...forecasts(game)],
  };
}

const PLANS: Record<SheetName, (scope: Scope, inclusions: Inclusions) => SheetPlan> = {
  rounds: roundsSheet,
  villages: villagesSheet,
  measures: measuresSheet,
  notes: notesSheet,
};

/** One table of the scope's data, under a header row. */
export function dataSheet(name: SheetName, scope: Scope, inclusions: Inclusions): Row[] {
  const { table, village } = localize(resultMessages);
  const { head, rows } = PLANS[name](scope, inclusions);
  const games = scope.games.filter(hasFigures);
  return [
    [table, village, ...head],
    ...games.flatMap((game) => rows(game).map((row) => [game.name, ...row])),
  ];
}

export function dataSheetsOf(scope: Scope): DataSheet[] {
  const names = scope.games.some(isReplayed) ? SHEET_NAMES : SHEET_NAMES.slice(0, 2);
  return names.map((name) => ({
    name: localize(dataMessages).sheets[name],
    rows: (inclusions) => dataSheet(name, scope, inclusions),
  }));
}
