/**
 * A list that moves can lengthen without bound. A game keeps every state, so each list shares the
 * one before it: copies would take quadratic memory. In JSON, and so on a phone, it is an array.
 */
export type Trail<Item> = Iterable<Item>;

class Step<Item> implements Trail<Item> {
  readonly #before: Trail<Item>;
  readonly #item: Item;

  constructor(before: Trail<Item>, item: Item) {
    this.#before = before;
    this.#item = item;
  }

  toJSON(): Item[] {
    const latestFirst = [this.#item];
    let rest = this.#before;
    for (; rest instanceof Step; rest = rest.#before) latestFirst.push(rest.#item);
    return [...rest, ...latestFirst.reverse()];
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.toJSON().values();
  }
}

export function extended<Item>(trail: Trail<Item>, item: Item): Trail<Item> {
  return new Step(trail, item);
}
