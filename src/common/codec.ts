import { at, range } from './lists.ts';

// A value is packed into one big number whose digits each have a base of their own, so that
// a choice among three costs no more than it must. Released versions are built from these
// parts, so a part may be added but never changed.

export type Put = (digit: number, base: number) => void;
export type Take = (base: number) => number;

export interface Codec<Value> {
  write(value: Value, put: Put): void;
  read(take: Take): Value;
}

/** A whole number below the base. */
export function digit(base: number): Codec<number> {
  return { write: (value, put) => put(value, base), read: (take) => take(base) };
}

export function convert<From, To>(
  codec: Codec<From>,
  to: (from: From) => To,
  from: (to: To) => From,
): Codec<To> {
  return {
    write: (value, put) => codec.write(from(value), put),
    read: (take) => to(codec.read(take)),
  };
}

export function oneOf<const Value>(values: readonly Value[]): Codec<Value> {
  return convert(
    digit(values.length),
    (index) => at(values, index),
    (value) => values.indexOf(value),
  );
}

export const flag = oneOf([false, true]);

/** Any whole number from 0, at its shortest below the base. */
export function whole(base: number): Codec<number> {
  const codec: Codec<number> = {
    write(value, put) {
      put(value % base, base);
      put(Number(value >= base), 2);
      if (value >= base) codec.write(Math.floor(value / base), put);
    },
    read: (take) => take(base) + (take(2) ? base * codec.read(take) : 0),
  };
  return codec;
}

export function fixedList<Item>(item: Codec<Item>, length: number): Codec<readonly Item[]> {
  return {
    write: (items, put) => items.forEach((value) => item.write(value, put)),
    read: (take) => range(length).map(() => item.read(take)),
  };
}

/** A digit before each item says that it is there, so no stated length has to be trusted. */
export function list<Item>(item: Codec<Item>): Codec<readonly Item[]> {
  return {
    write(items, put) {
      for (const value of items) {
        put(1, 2);
        item.write(value, put);
      }
      put(0, 2);
    },
    read(take) {
      const items: Item[] = [];
      while (take(2)) items.push(item.read(take));
      return items;
    },
  };
}

export function maybe<Value, const None extends null | undefined>(
  codec: Codec<Value>,
  none: None,
): Codec<Value | None> {
  return {
    write(value, put) {
      put(Number(value !== none), 2);
      if (value !== none) codec.write(value as Value, put);
    },
    read: (take) => (take(2) ? codec.read(take) : none),
  };
}

export type Fields<Value> = { [Key in keyof Value]-?: Codec<Value[Key]> };

/** The order of the fields is part of the format. */
export function record<Value>(fields: Fields<Value>): Codec<Value> {
  const entries = Object.entries<Codec<unknown>>(fields);
  return {
    write(value, put) {
      for (const [key, codec] of entries) codec.write(value[key as keyof Value], put);
    },
    read(take) {
      const read = entries.map(([key, codec]) => [key, codec.read(take)]);
      return Object.fromEntries(read.filter(([, value]) => value !== undefined)) as Value;
    },
  };
}

export const text: Codec<string> = convert(
  list(whole(128)),
  (codes) => String.fromCharCode(...codes),
  (value) => range(value.length).map((index) => value.charCodeAt(index)),
);

export const upTo = (most: number): Codec<number> => oneOf(range(most).map((index) => index + 1));

const codeLength = upTo(12);
const letter = convert(
  digit(36),
  (value) => value.toString(36).toUpperCase(),
  (character) => parseInt(character, 36),
);
export const lessonCode: Codec<string> = {
  write(code, put) {
    codeLength.write(code.length, put);
    fixedList(letter, code.length).write([...code], put);
  },
  read: (take) => fixedList(letter, codeLength.read(take)).read(take).join(''),
};
