import { sum, sumBy } from '../../common/lists.ts';
import { DIE_FACES } from '../pack/floods.ts';
import type { PlayedRound } from './outcomes.ts';

export const BREAKDOWN_PARTS = ['unprotected', 'measures', 'placement', 'luck'] as const;

/** Four parts that add up to a village's flooded houses. */
export interface Breakdown {
  /** The expected damage with no protection, under the events as they came. */
  unprotected: number;
  /** What measures, advantages and extra marks take off it when best placed. */
  measures: number;
  /** What the actual marks gave back. Never negative. */
  placement: number;
  /** What the dice added to the expected damage. */
  luck: number;
}

export function breakdownOf(rounds: readonly PlayedRound[]): Breakdown {
  // Sums over the six faces are whole numbers, so each part is divided only once.
  const faces = DIE_FACES.length;
  const unprotected = sumBy(rounds, (round) => sum(round.unprotected));
  const best = sumBy(rounds, (round) => sum(round.best));
  const asPlayed = sumBy(rounds, (round) => sum(round.asPlayed));
  const flooded = sumBy(rounds, ({ damage }) => damage.total) * faces;
  return {
    unprotected: unprotected / faces,
    measures: (best - unprotected) / faces,
    placement: (asPlayed - best) / faces,
    luck: (flooded - asPlayed) / faces,
  };
}

/** The damage that the village's choices led it to expect, before any die. */
export function expectedDamage({ unprotected, measures, placement }: Breakdown): number {
  return unprotected + measures + placement;
}

/** Rounds to tenths so that the parts still add up on the page. */
export function roundBreakdown({ unprotected, measures, placement, luck }: Breakdown): Breakdown {
  const tenths = (...parts: number[]): number => Math.round(sum(parts) * 10);
  const start = tenths(unprotected);
  const best = tenths(unprotected, measures);
  const expected = tenths(unprotected, measures, placement);
  const flooded = tenths(unprotected, measures, placement, luck);
  return {
    unprotected: start / 10,
    measures: (best - start) / 10,
    placement: (expected - best) / 10,
    luck: (flooded - expected) / 10,
  };
}
