import { range } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { MAX_SEATS } from '../../../inundo/rules/move-schema.ts';
import type { Variant } from '../../../inundo/rules/setup.ts';
import { CODE_ALPHABET } from '../../storage/ids.ts';
import { MAX_TABLES } from '../../timetable/plan.ts';
import {
  convert,
  digit,
  fixedList,
  flag,
  list,
  maybe,
  oneOf,
  packNumber,
  record,
  unpackNumber,
  type Codec,
  type Format,
} from '../packing/codec.ts';
import { TAGS } from '../packing/fingerprints.ts';
import { dieCodec } from '../packing/move-codec.ts';

/** Enough of a pack's fingerprint to pick it from those on a device. */
export const SHORT_PRINTS = 1024;

/** All that a table needs in order to start, apart from the pack itself. */
export interface Terms extends Variant {
  tag: number;
  code: string;
  packPrint: number;
  tableCount: number;
  /** At all the tables together. */
  seatCount: number;
  guided: boolean;
  autoPlace: boolean;
  predictions: boolean;
  realDice: boolean;
  waitForDie: boolean;
  stagedDice: readonly (number | null)[];
}

const BASE = BigInt(CODE_ALPHABET.length);
const MAX_TYPED_LENGTH = 80;

const upTo = (most: number): Codec<number> => oneOf(range(most).map((index) => index + 1));
const codeLength = upTo(12);
const letter = convert(
  digit(36),
  (value) => value.toString(36).toUpperCase(),
  (character) => parseInt(character, 36),
);
const lessonCode: Codec<string> = {
  write(code, put) {
    codeLength.write(code.length, put);
    fixedList(letter, code.length).write([...code], put);
  },
  read: (take) => fixedList(letter, codeLength.read(take)).read(take).join(''),
};

const FORMAT: Format<Terms> = {
  version: 1,
  check: 4096,
  codec: record<Terms>({
    tag: digit(TAGS),
    code: lessonCode,
    packPrint: digit(SHORT_PRINTS),
    tableCount: upTo(MAX_TABLES),
    seatCount: upTo(MAX_TABLES * MAX_SEATS),
    short: flag,
    brisk: flag,
    playOn: flag,
    guided: flag,
    autoPlace: flag,
    predictions: flag,
    realDice: flag,
    waitForDie: flag,
    stagedDice: list(maybe(dieCodec, null)),
  }),
};

/** Such as `K7M-2PQ-X4A-9HD-W3E-R8T`. */
export function printTableCode(terms: Terms): string {
  let characters = '';
  for (let number = packNumber(FORMAT, terms); number > 0n; number /= BASE) {
    characters += CODE_ALPHABET.charAt(Number(number % BASE));
  }
  return characters.replace(/.{3}(?=..)/g, '$&-');
}

/** Takes either case, with or without dashes and spaces. */
export function parseTableCode(typed: string): Result<Terms, 'mistyped' | 'newer'> {
  const characters = [...typed.toUpperCase().replace(/[\s\p{Pd}]/gu, '')];
  const digits = characters.map((character) => CODE_ALPHABET.indexOf(character));
  if (digits.includes(-1) || digits.length > MAX_TYPED_LENGTH) return fail('mistyped');
  const number = digits.reduceRight((higher, figure) => higher * BASE + BigInt(figure), 0n);
  const terms = unpackNumber(FORMAT, number);
  if (terms === 'newer') return fail('newer');
  if (terms === 'damaged') return fail('mistyped');
  const seatsPerTable = terms.seatCount / terms.tableCount;
  return seatsPerTable >= 1 && seatsPerTable <= MAX_SEATS ? succeed(terms) : fail('mistyped');
}
