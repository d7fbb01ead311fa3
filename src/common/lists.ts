/** The item at an index that must exist. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index}`);
  return item;
}

/** 0, 1, … length − 1. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return sumBy(numbers, (number) => number);
}

export function sumBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

export function replaceAt<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

/** A copy without the first occurrence of the item. */
export function removeOne<Item>(items: readonly Item[], item: Item): Item[] {
  const index = items.indexOf(item);
  return items.filter((_, position) => position !== index);
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** Shares as evenly as can be, the larger parts first. */
export function shareOut(total: number, parts: number): number[] {
  return range(parts).map((index) => Math.ceil((total - index) / parts));
}
