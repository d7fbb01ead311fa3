import { sum, sumBy } from '../../../common/lists.ts';
import { DIE_FACES } from '../pack/floods.ts';
import type { PlayedRound } from './outcomes.ts';

/** The steps from the damage with no protection to the real one. */
export const BREAKDOWN_STEPS = ['measures', 'placement', 'luck'] as const;
export type BreakdownStep = (typeof BREAKDOWN_STEPS)[number];
export const BREAKDOWN_PARTS = ['unprotected', ...BREAKDOWN_STEPS] as const;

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

/** A score sheet names no measures, so its `measures` also holds the placement and the cards. */
export type KnownBreakdown = Omit<Breakdown, 'placement'> & Partial<Breakdown>;

/** The steps that all of these know. */
export function sharedSteps(breakdowns: readonly KnownBreakdown[]): readonly BreakdownStep[] {
  const hasPlacement = breakdowns.every(({ placement }) => placement !== undefined);
  return BREAKDOWN_STEPS.filter((step) => hasPlacement || step !== 'placement');
}

/** Where the placement is no step of its own, it counts with the measures. */
export function inSteps(breakdown: KnownBreakdown, steps: readonly BreakdownStep[]): Breakdown {
  const { measures, placement = 0 } = breakdown;
  return steps.includes('placement')
    ? { ...breakdown, placement }
    : { ...breakdown, measures: measures + placement, placement: 0 };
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

/** Rounds the running sums, so that the parts still add up on the page. */
export function roundBreakdown(
  { unprotected, measures, placement, luck }: Breakdown,
  decimals = 1,
): Breakdown {
  const scale = 10 ** decimals;
  const scaled = (...parts: number[]): number => Math.round(sum(parts) * scale);
  const start = scaled(unprotected);
  const best = scaled(unprotected, measures);
  const expected = scaled(unprotected, measures, placement);
  const flooded = scaled(unprotected, measures, placement, luck);
  return {
    unprotected: start / scale,
    measures: (best - start) / scale,
    placement: (expected - best) / scale,
    luck: (flooded - expected) / scale,
  };
}
