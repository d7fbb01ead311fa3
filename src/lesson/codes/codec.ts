import { at, range } from '../../common/lists.ts';
import { hashText } from '../../common/random.ts';

// A value is packed into one big number whose digits each have a base of their own, so that
// a choice among three costs no more than it must. Released versions are built from these
// parts, so a part may be added but never changed.

type Put = (digit: number, base: number) => void;
type Take = (base: number) => number;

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

export interface Format<Value> {
  /** Stored first, so that a later release's code is told from a damaged one. */
  version: number;
  /** One in this many damaged numbers passes the check. */
  check: number;
  codec: Codec<Value>;
}

/** Version 3 is the last that this digit holds, so it must begin with a number for those after it. */
const VERSIONS = 4;

function checkOf(number: bigint, base: number): bigint {
  return BigInt((hashText(number.toString()) >>> 0) % base);
}

export function packNumber<Value>({ version, check, codec }: Format<Value>, value: Value): bigint {
  let [number, weight] = [0n, 1n];
  const put: Put = (figure, base) => {
    if (figure < 0 || figure >= base) throw new RangeError(`${figure} is no digit in base ${base}`);
    number += BigInt(figure) * weight;
    weight *= BigInt(base);
  };
  put(version, VERSIONS);
  codec.write(value, put);
  return number * BigInt(check) + checkOf(number, check);
}

/** The codecs are by version, from 1. */
export function unpackNumber<Value>(
  codecs: readonly Pick<Codec<Value>, 'read'>[],
  check: number,
  packed: bigint,
): Value | 'damaged' | 'newer' {
  let number = packed / BigInt(check);
  if (checkOf(number, check) !== packed % BigInt(check)) return 'damaged';
  const take: Take = (base) => {
    const figure = Number(number % BigInt(base));
    number /= BigInt(base);
    return figure;
  };
  const version = take(VERSIONS);
  const codec = codecs[version - 1];
  if (!codec) return version > codecs.length ? 'newer' : 'damaged';
  const value = codec.read(take);
  return number === 0n ? value : 'damaged';
}
