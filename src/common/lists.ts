/** In hot code, `items[index] ?? missing(index)` is faster than `at`, which sees all lists. */
export function missing(index: number): never {
  throw new RangeError(`No item at index ${index}`);
}

/** The item at an index that must exist. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  return item === undefined ? missing(index) : item;
}

/** 0, 1, … length − 1. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

/**
 * As `map`, for simulated games. V8's own gives another kind of array once it is optimised, and
 * all the code that reads it must then be compiled again.
 */
export function mapped<Item, Made>(
  items: readonly Item[],
  make: (item: Item, index: number) => Made,
): Made[] {
  const made: Made[] = [];
  for (let index = 0; index < items.length; index++) made.push(make(items[index] as Item, index));
  return made;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export function sumBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** Least first, and stable. For a handful of items it is several times faster than `sort`. */
export function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => number): Item[] {
  const sorted = items.slice();
  for (let next = 1; next < sorted.length; next++) {
    const item = sorted[next] as Item;
    let place = next;
    for (; place > 0 && keyOf(sorted[place - 1] as Item) > keyOf(item); place--)
      sorted[place] = sorted[place - 1] as Item;
    sorted[place] = item;
  }
  return sorted;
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
