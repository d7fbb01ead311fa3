import type { Language, Text } from '../../../common/language.ts';
import { at, range, sumBy } from '../../../common/lists.ts';
import type { Source } from '../pack/vocabulary.ts';
import type { Kind } from '../../../common/kinds.ts';
import { floodFor } from '../rules/damage.ts';
import { floodsGrowUntil } from '../rules/growth.ts';
import { pointsOf, type Points } from '../rules/points.ts';
import type { TableState, Tolls } from '../rules/state.ts';
import { floodLimit, villageCard, villageName } from '../rules/villages.ts';
import type { KnownBreakdown } from './breakdown.ts';
import { unprotectedDamage, type PlayedRound } from './outcomes.ts';
import {
  goldUses,
  housesBySource,
  marksByProtector,
  type GoldUse,
  type Protector,
} from './tallies.ts';
import { HOUSE_COUNT, type House } from '../pack/houses.ts';
import { hasPlaces, standingsOf, type Standing } from '../rules/rankings.ts';
import { yearOfRound } from '../rules/setup.ts';
import { reviewsOf } from './review.ts';
import { describeMayors } from './stewardship.ts';
import type { Seat } from '../../../engine/rules.ts';

export interface RoundFigures {
  damage: number;
  /** What the same flood does to a village with no protection. */
  unprotected: number;
  /** How many houses were protected. */
  marks?: number;
  /** The houses that flooded, and the same by source, before cards change the damage. */
  houses?: readonly House[];
  bySource?: Readonly<Record<Source, number>>;
  protectedBy?: Readonly<Record<Protector, number>>;
}

export interface VillageFigures {
  name: string;
  kind: Kind;
  /** Gives its colour and shape. */
  mark: number;
  /** From round 1, for as long as the village played. */
  rounds: readonly RoundFigures[];
  points?: number;
  pointParts?: Points;
  gold?: Readonly<Record<GoldUse, number>>;
  breakdown?: KnownBreakdown;
  /** The round in which its mayor was thrown out. */
  thrownOutIn?: number;
  /** Its computer mayors, in words. */
  mayors?: string;
}

/** All that the charts are drawn from. A score sheet fills in as much of it as it knows. */
export interface GameFigures {
  roundsPerYear: number;
  /** The flooded houses at which a mayor is thrown out. */
  limit: number;
  /** Whether the pack's floods grow in each of the years that were played. */
  floodsGrow?: boolean;
  places?: Readonly<Record<Source, Text>>;
  villages: readonly VillageFigures[];
  /** By seat. An incomplete score sheet has none. */
  standings?: readonly Standing[];
  /** Whether their places are a result. */
  hasPlaces?: boolean;
}

function roundFigures(round: PlayedRound): RoundFigures {
  const { conditions, village, damage } = round;
  return {
    damage: damage.total,
    unprotected: unprotectedDamage(round),
    marks: village.marks.length,
    houses: damage.flooded,
    // A class's first screen reads neither of these, so they are worked out on demand.
    get bySource() {
      return housesBySource(floodFor(conditions, village, conditions.die), damage.flooded);
    },
    get protectedBy() {
      return marksByProtector(round);
    },
  };
}

export function figuresOf(state: TableState, language: Language): GameFigures {
  const { pack } = state;
  const villages = reviewsOf(state).map((review): VillageFigures => {
    const { village, rounds, breakdown } = review;
    const pointParts = pointsOf(pack, village);
    return {
      name: villageName(pack, village, language),
      kind: villageCard(pack, village).kind,
      mark: village.card,
      rounds: rounds.map(roundFigures),
      points: pointParts.total,
      pointParts,
      gold: goldUses(pack, village),
      breakdown,
      thrownOutIn: village.thrownOut?.round,
      mayors: describeMayors(review, language),
    };
  });
  return {
    ...tableFigures(state, villages),
    standings: standingsOf(state),
    hasPlaces: hasPlaces(state),
  };
}

/** The villages' figures, with what the pack says of the rounds that they played. */
export function tableFigures(table: Tolls, villages: readonly VillageFigures[]): GameFigures {
  const { pack } = table;
  const { roundsPerYear } = pack.rules;
  const floodsGrow = floodsGrowUntil(pack, yearOfRound(pack, roundsPlayed({ villages })));
  return { roundsPerYear, limit: floodLimit(table), floodsGrow, places: pack.places, villages };
}

/** By house: how many times it flooded. Unknown if any round lacks its houses. */
export function floodCounts({ rounds }: VillageFigures): number[] | undefined {
  const counts = new Array<number>(HOUSE_COUNT).fill(0);
  for (const { houses } of rounds) {
    if (!houses) return undefined;
    for (const house of houses) counts[house] = at(counts, house) + 1;
  }
  return counts;
}

export function placeOf({ standings, hasPlaces }: GameFigures, seat: Seat): number | null {
  return hasPlaces && standings ? at(standings, seat).place : null;
}

export function roundsPlayed({ villages }: Pick<GameFigures, 'villages'>): number {
  return Math.max(0, ...villages.map(({ rounds }) => rounds.length));
}

/** Sums the rounds of each year that the village played. */
export function byYear(
  { rounds }: VillageFigures,
  roundsPerYear: number,
  figure: 'damage' | 'unprotected',
): number[] {
  return Array.from({ length: Math.ceil(rounds.length / roundsPerYear) }, (_, year) =>
    sumBy(rounds.slice(year * roundsPerYear, (year + 1) * roundsPerYear), (round) => round[figure]),
  );
}

/** How many rounds of each year the village played. */
export function roundsByYear({ rounds }: VillageFigures, roundsPerYear: number): number[] {
  return range(Math.ceil(rounds.length / roundsPerYear)).map((year) =>
    Math.min(roundsPerYear, rounds.length - year * roundsPerYear),
  );
}

export function totalOf({ rounds }: VillageFigures, figure: 'damage' | 'unprotected'): number {
  return sumBy(rounds, (round) => round[figure]);
}

/** The share of the unprotected damage that did not happen, in per cent. */
export function percentPrevented(village: VillageFigures): number {
  const unprotected = totalOf(village, 'unprotected');
  return unprotected === 0 ? 0 : 100 * (1 - totalOf(village, 'damage') / unprotected);
}

/** Green points less black ones, on measures and as tokens. */
export function natureOf({ green, black, tokens }: Points): number {
  return green + black + tokens;
}
