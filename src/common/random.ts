import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './lists.ts';

export interface RandomStream {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  die(): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

/** A 32-bit hash in which texts that differ by one letter share nothing. Not for secrets. */
export function hashText(text: string, salt = 0): number {
  let hash = 0x811c9dc5 ^ Math.imul(salt + 1, 0x9e3779b1);
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** The same seed and purpose always give the same stream; different purposes are independent. */
export function randomStream(seed: string, purpose: string): RandomStream {
  const name = `${seed}/${purpose}`;
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((salt) => hashText(name, salt)));
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    int,
    die: () => int(1, 6),
    pick: (items) => at(items, int(0, items.length - 1)),
    shuffle(items) {
      const shuffled = items.slice();
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = int(0, last);
        [shuffled[last], shuffled[other]] = [at(shuffled, other), at(shuffled, last)];
      }
      return shuffled;
    },
  };
}
