import { inLanguage, type Language } from '../../../common/language.ts';
import { at, sumBy } from '../../../common/lists.ts';
import type { Seat } from '../../../engine/rules.ts';
import { DIE_FACES, floodsOfYear, housesOfFlood } from '../pack/floods.ts';
import type { House } from '../pack/houses.ts';
import type { Pack } from '../pack/pack.ts';
import { hasPlaces } from '../rules/rankings.ts';
import { ownNames } from '../../../common/seat-names.ts';
import { yearOfRound } from '../rules/setup.ts';
import { isSheetFinished, standingsOnSheet, wholeRounds } from '../sheet/results.ts';
import { damageOfMarks, tollsOf, type SheetGame, type VillageRecord } from '../sheet/sheet.ts';
import type { KnownBreakdown } from './breakdown.ts';
import type { Course } from './differences.ts';
import {
  tableFigures,
  type GameFigures,
  type RoundFigures,
  type VillageFigures,
} from './figures.ts';
import { housesBySource } from './tallies.ts';

export function villageAt(
  { pack, setup }: SheetGame,
  seat: Seat,
  language: Language,
): Pick<VillageFigures, 'name' | 'kind' | 'mark'> {
  const { village } = at(setup.seats, seat);
  const mark = pack.villages.findIndex(({ id }) => id === village);
  const { name, kind } = at(pack.villages, mark);
  return { name: at(ownNames(pack, setup.seats), seat) || inLanguage(name, language), kind, mark };
}

function roundFigures({ flood, entry, damage }: VillageRecord['rounds'][number]): RoundFigures {
  const figures = { damage, unprotected: housesOfFlood(flood).length };
  if ('damage' in entry) return figures;
  const houses = damageOfMarks(flood, entry.marks).flooded;
  return { ...figures, marks: entry.marks.length, houses, bySource: housesBySource(flood, houses) };
}

/** What the cards would have done under another die is unknown, so luck goes by the marks alone. */
function breakdownOf(pack: Pack, { rounds, flooded }: VillageRecord): KnownBreakdown | undefined {
  const marked = rounds.flatMap(({ entry, ...rest }) =>
    'marks' in entry ? { ...rest, ...entry } : [],
  );
  if (marked.length < rounds.length) return undefined;
  const overAllDice = (round: number, marks: readonly House[]): number =>
    sumBy(
      floodsOfYear(pack, yearOfRound(pack, round)),
      (flood) => damageOfMarks(flood, marks).total,
    );
  const faces = DIE_FACES.length;
  const unprotected = sumBy(marked, ({ round }) => overAllDice(round, [])) / faces;
  const expected = sumBy(marked, ({ round, marks }) => overAllDice(round, marks)) / faces;
  const luck = sumBy(marked, ({ flood, marks }) => damageOfMarks(flood, marks).total) - expected;
  return { unprotected, measures: flooded - luck - unprotected, luck };
}

/** They end before the first round that lacks a field, so that the villages stay comparable. */
export function sheetFigures(game: SheetGame, language: Language): GameFigures {
  const table = tollsOf(game, wholeRounds(game));
  const villages = table.villages.map((village, seat): VillageFigures => ({
    ...villageAt(game, seat, language),
    rounds: village.rounds.map(roundFigures),
    points: game.sheet.points[seat] ?? undefined,
    breakdown: breakdownOf(game.pack, village),
    thrownOutIn: village.thrownOut?.round,
  }));
  const figures = tableFigures(table, villages);
  if (!isSheetFinished(game)) return figures;
  return {
    ...figures,
    standings: standingsOnSheet(game),
    hasPlaces: hasPlaces({ ...table, phase: 'over' }),
  };
}

export function sheetCourse(game: SheetGame): Course {
  const { pack, setup, sheet } = game;
  const history = sheet.rounds
    .slice(0, wholeRounds(game))
    .flatMap(({ die }, index) => (die ? { die, year: yearOfRound(pack, index + 1) } : []));
  return { pack, short: setup.short, playOn: setup.playOn, history };
}
