import { at } from '../../common/lists.ts';
import { hashText } from '../../common/random.ts';
import { fail, succeed, type Result } from '../../common/result.ts';
import { FIRST_GAME } from '../lesson.ts';
import { list, oneOf, whole, type Codec, type Put, type Take } from '../../common/codec.ts';

// Frozen. From its lowest digit, a number holds a check, its game and version, and the value.

/** How one game packs a value. */
export interface Format<Value> {
  /** From version 1. A released one never changes. */
  versions: readonly Codec<Value>[];
  /** The lowest that holds the value, so that older releases read all that they can. */
  versionFor(value: Value): number;
}

/** A number that has passed its check. Its game must be loaded before the rest can be read. */
export interface Packed {
  game: string;
  unpack<Value>(format: Format<Value>): Result<Value, 'damaged' | 'newer'>;
}

/**
 * One digit is enough for the first game's versions 1 and 2. Its last value says that a game's id
 * and version follow, which the first release calls newer.
 */
const SPELT_OUT = 3;
const letters = list(oneOf([...'abcdefghijklmnopqrstuvwxyz-']));
const longVersion = whole(4);

function checkOf(number: bigint, base: number): bigint {
  return BigInt((hashText(number.toString()) >>> 0) % base);
}

/** One in `check` damaged numbers passes for a whole one. */
export function packNumber<Value>(
  game: string,
  format: Format<Value>,
  check: number,
  value: Value,
): bigint {
  let [number, weight] = [0n, 1n];
  const put: Put = (figure, base) => {
    if (figure < 0 || figure >= base) throw new RangeError(`${figure} is no digit in base ${base}`);
    number += BigInt(figure) * weight;
    weight *= BigInt(base);
  };
  const version = format.versionFor(value);
  const lead = game === FIRST_GAME ? Math.min(version, SPELT_OUT) : SPELT_OUT;
  put(lead, SPELT_OUT + 1);
  if (lead === SPELT_OUT) {
    letters.write([...game], put);
    longVersion.write(version, put);
  }
  at(format.versions, version - 1).write(value, put);
  return number * BigInt(check) + checkOf(number, check);
}

export function openNumber(check: number, packed: bigint): Packed | null {
  let number = packed / BigInt(check);
  if (checkOf(number, check) !== packed % BigInt(check)) return null;
  const take: Take = (base) => {
    const figure = Number(number % BigInt(base));
    number /= BigInt(base);
    return figure;
  };
  const lead = take(SPELT_OUT + 1);
  const game = lead === SPELT_OUT ? letters.read(take).join('') : FIRST_GAME;
  const version = lead === SPELT_OUT ? longVersion.read(take) : lead;
  const body = number;
  return {
    game,
    unpack({ versions }) {
      const codec = versions[version - 1];
      if (!codec) return fail(version > versions.length ? 'newer' : 'damaged');
      number = body;
      const value = codec.read(take);
      return number === 0n ? succeed(value) : fail('damaged');
    },
  };
}
