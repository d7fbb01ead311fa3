/** The place of each item, from 1. Equals share a place, and the next is skipped: 1, 2, 2, 4. */
export function placesOf<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
): number[] {
  return items.map((item) => 1 + items.filter((other) => compare(other, item) < 0).length);
}
