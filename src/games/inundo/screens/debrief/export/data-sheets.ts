import { at } from '../../../../../common/lists.ts';
import type { CellValue } from '../../../../../sheets/sheet.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { BREAKDOWN_PARTS, roundBreakdown } from '../../../analysis/breakdown.ts';
import { resultMessages } from '../../../analysis/messages.ts';
import { unprotectedDamage } from '../../../analysis/outcomes.ts';
import { forecastsOf } from '../../../analysis/predictions.ts';
import { resultsOf } from '../../../analysis/results.ts';
import { reviewOf, reviewsOf, type Review } from '../../../analysis/review.ts';
import { describeMayors } from '../../../analysis/stewardship.ts';
import { investmentsOf, savedPerGold } from '../../../analysis/worth.ts';
import { SOURCES } from '../../../pack/vocabulary.ts';
import { floodFor } from '../../../rules/damage.ts';
import { figureMessages } from '../charts/messages.ts';
import { nameOf, type Game, type Scope } from '../scope.ts';
import { includedLog, studentsOf, type Inclusions } from './inclusions.ts';
import { exportMessages } from './messages.ts';

export const SHEET_NAMES = ['rounds', 'villages', 'measures', 'notes'] as const;
export type SheetName = (typeof SHEET_NAMES)[number];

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
    localize(exportMessages).columns;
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
    rows: perVillage(({ rounds, seat }, { figures }) =>
      rounds.map((played, index) => {
        const { conditions, village, damage } = played;
        const card = pack.events[conditions.event ?? -1];
        const houses = at(at(figures.villages, seat).rounds, index).bySource;
        return [
          conditions.year,
          conditions.round,
          card ? localize(card.name) : null,
          conditions.die,
          localize(floodFor(conditions, village, conditions.die).name),
          unprotectedDamage(played),
          village.marks.length,
          damage.total,
          village.flooded + damage.total,
          ...SOURCES.map((source) => hundredths(houses?.[source])),
          damage.exposure - damage.relief,
        ];
      }),
    ),
  };
}

function villagesSheet(_: Scope, inclusions: Inclusions): SheetPlan {
  const { students, computer, rounds, thrownOut, chance } = localize(exportMessages).columns;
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
    resultsOf(game.state, language()).map((result) => {
      const breakdown = roundBreakdown(result.breakdown);
      return [
        result.name,
        ...(inclusions.names ? [studentsOf(game, result.seat, inclusions).join(', ')] : []),
        describeMayors(reviewOf(game.state, result.seat), language()) || null,
        result.rounds,
        result.place,
        result.flooded,
        result.points,
        at(game.state.villages, result.seat).thrownOut?.round ?? null,
        ...BREAKDOWN_PARTS.map((part) => breakdown[part]),
        hundredths(100 * result.chanceOfLimit),
      ];
    });
  return { head: inclusions.names ? [students, ...head] : head, rows: rowsOf };
}

function measuresSheet(): SheetPlan {
  const { measure, kind, round, gold, saved, perGold, green, black } =
    localize(exportMessages).columns;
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
  const { year, round, text, prediction, roundsOfYear } = localize(exportMessages).columns;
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
  // A score sheet has no moves, so its villages would show as unharmed.
  const replayed = scope.games.filter((game) => !game.table.sheet);
  return [
    [table, village, ...head],
    ...replayed.flatMap((game) => rows(game).map((row) => [game.name, ...row])),
  ];
}
