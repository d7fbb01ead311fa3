import { removeOne } from '../../../common/lists.ts';

/** `choice` is the 1–6 card. */
export const CARDS = [
  'key',
  'file',
  'rope',
  'pickaxe',
  'banana',
  'choice',
  'spring',
  'mouse',
  'guard',
] as const;
export type Card = (typeof CARDS)[number];

export function countOf<Item>(items: readonly Item[], wanted: Item): number {
  let count = 0;
  for (const item of items) if (item === wanted) count++;
  return count;
}

/** Whether every wanted item is there, as many times as it is wanted. */
export function holdsAll<Item>(items: readonly Item[], wanted: readonly Item[]): boolean {
  return wanted.every((item) => countOf(items, item) >= countOf(wanted, item));
}

/** What is left after taking out one of each. */
export function without<Item>(items: readonly Item[], taken: readonly Item[]): readonly Item[] {
  return taken.reduce<readonly Item[]>(removeOne, items);
}
