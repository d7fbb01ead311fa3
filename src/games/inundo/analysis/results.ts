import type { Language } from '../../../common/language.ts';
import { at } from '../../../common/lists.ts';
import { hasPlaces, standingsOf } from '../rules/rankings.ts';
import type { MayorId } from '../rules/setup.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { TableState } from '../rules/state.ts';
import { villageCard } from '../rules/villages.ts';
import type { Breakdown } from './breakdown.ts';
import { byYear, figuresOf, placeOf, roundsByYear, totalOf } from './figures.ts';
import { oddsOf, reviewsOf } from './review.ts';
import { mayorByRound, soleMayor } from './stewardship.ts';
import { sheetCourse, sheetFigures } from './sheet-figures.ts';
import type { SheetGame } from '../sheet/sheet.ts';

/** A village's result in figures. `inundo report --json` prints these fields, so they must stay. */
export interface VillageResult {
  /** Its id in the pack. */
  village: string;
  name: string;
  seat: Seat;
  /** The computer mayor that played all of its rounds, if one did. */
  mayor: MayorId | null;
  mayorByRound: (MayorId | null)[];
  rounds: number;
  flooded: number;
  floodedByYear: number[];
  /** An exit or an early end can leave the last year short. */
  roundsByYear: number[];
  /** What the same floods do with no protection. */
  floodedUnprotected: number;
  points: number;
  /** Null until the game is over, and when every mayor was thrown out. */
  place: number | null;
  thrownOut: boolean;
  won: boolean;
  breakdown: Breakdown;
  chanceOfLimit: number;
}

/** By seat. */
export function resultsOf(state: TableState, language: Language): VillageResult[] {
  const standings = standingsOf(state);
  const { villages, roundsPerYear } = figuresOf(state, language);
  return reviewsOf(state).map((review) => {
    const { seat, village, rounds, breakdown } = review;
    const { flooded, points, place, thrownOut, hasWon } = at(standings, seat);
    const figures = at(villages, seat);
    return {
      village: villageCard(state.pack, village).id,
      name: figures.name,
      seat,
      mayor: soleMayor(review),
      mayorByRound: mayorByRound(review),
      rounds: rounds.length,
      flooded,
      floodedByYear: byYear(figures, roundsPerYear, 'damage'),
      roundsByYear: roundsByYear(figures, roundsPerYear),
      floodedUnprotected: totalOf(figures, 'unprotected'),
      points,
      place: hasPlaces(state) ? place : null,
      thrownOut: thrownOut !== null,
      won: hasWon && state.phase === 'over',
      breakdown,
      chanceOfLimit: oddsOf(review).ofLimit,
    };
  });
}

/** What a score sheet's whole rounds tell. `inundo report --json` prints these fields too. */
export interface WrittenResults {
  dice: number[];
  /** By seat, and empty until the first round is whole. */
  villages: (Pick<VillageResult, 'name' | 'flooded' | 'floodedByYear' | 'place' | 'thrownOut'> & {
    points: number | null;
  })[];
}

export function writtenResults(game: SheetGame, language: Language): WrittenResults {
  const figures = sheetFigures(game, language);
  const dice = sheetCourse(game).history.map(({ die }) => die);
  const villages = figures.villages.map((village, seat) => ({
    name: village.name,
    flooded: totalOf(village, 'damage'),
    floodedByYear: byYear(village, figures.roundsPerYear, 'damage'),
    points: village.points ?? null,
    place: placeOf(figures, seat),
    thrownOut: village.thrownOutIn !== undefined,
  }));
  return { dice, villages: dice.length > 0 ? villages : [] };
}
