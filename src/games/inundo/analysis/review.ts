import { at } from '../../../common/lists.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { TableState, VillageState } from '../rules/state.ts';
import { floodLimit } from '../rules/villages.ts';
import { breakdownOf, type Breakdown } from './breakdown.ts';
import {
  chanceOfAtLeast,
  chanceOfLessThan,
  distributionOf,
  type Distribution,
} from './distribution.ts';
import { playedRounds, type PlayedRound } from './outcomes.ts';

/** One village's game, looked back on. */
export interface Review {
  state: TableState;
  seat: Seat;
  village: VillageState;
  rounds: readonly PlayedRound[];
  breakdown: Breakdown;
}

const reviews = new WeakMap<TableState, readonly Review[]>();

/** By seat. */
export function reviewsOf(state: TableState): readonly Review[] {
  const known =
    reviews.get(state) ??
    state.villages.map((village, seat) => {
      const rounds = playedRounds(state, seat);
      return { state, seat, village, rounds, breakdown: breakdownOf(rounds) };
    });
  reviews.set(state, known);
  return known;
}

export function reviewOf(state: TableState, seat: Seat): Review {
  return at(reviewsOf(state), seat);
}

/** Over all dice, with the marks as played. Chances are from 0 to 1. */
export interface Odds {
  distribution: Distribution;
  ofLess: number;
  ofMore: number;
  ofLimit: number;
}

export function oddsOf({ state, village, rounds }: Review): Odds {
  const distribution = distributionOf(rounds.map(({ asPlayed }) => asPlayed));
  return {
    distribution,
    ofLess: chanceOfLessThan(distribution, village.flooded),
    ofMore: chanceOfAtLeast(distribution, village.flooded + 1),
    ofLimit: chanceOfAtLeast(distribution, floodLimit(state)),
  };
}
