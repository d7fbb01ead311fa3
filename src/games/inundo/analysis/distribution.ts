import { sum } from '../../../common/lists.ts';

/** By total damage: how many sequences of dice give it. */
export type Distribution = readonly number[];

/** Exact, since rounds are independent. Takes each round's damage for every face of the die. */
export function distributionOf(rounds: readonly (readonly number[])[]): Distribution {
  return rounds.reduce<Distribution>(
    (counts, outcomes) => {
      const next = new Array<number>(counts.length + Math.max(...outcomes)).fill(0);
      for (const [total, count] of counts.entries()) {
        for (const damage of outcomes) next[total + damage] = (next[total + damage] ?? 0) + count;
      }
      return next;
    },
    [1],
  );
}

export function chanceOfAtLeast(distribution: Distribution, total: number): number {
  return sum(distribution.slice(total)) / sum(distribution);
}

export function chanceOfLessThan(distribution: Distribution, total: number): number {
  return sum(distribution.slice(0, total)) / sum(distribution);
}

/** The least and the most damage that any dice give. */
export function extremesOf(distribution: Distribution): [least: number, most: number] {
  return [distribution.findIndex((count) => count > 0), distribution.length - 1];
}
