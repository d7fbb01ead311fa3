import { fail, succeed, type Result } from '../../../common/result.ts';
import { packNumber, unpackNumber } from '../../../lesson/codes/codec.ts';
import { canonical } from '../../../lesson/codes/fingerprints.ts';
import {
  drawnSeats,
  hasRoomForSeats,
  termsV1,
  type CodedSeat,
  type TermsV1,
} from './v1/typed-code.ts';
import { termsV2, type TermsV2 } from './v2/typed-code.ts';

export type Terms = TermsV1 | TermsV2;
type Seating = readonly (readonly CodedSeat[])[];

// These two hold for every version, since a code's version is read through them.
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const CHECK = 4096;

const BASE = BigInt(ALPHABET.length);
const MAX_TYPED_LENGTH = 1000;

/** Adds the seats only where the draw does not give them, which keeps the usual code short. */
export function withSeating(terms: TermsV1, tables: Seating): Terms {
  const drawn = drawnSeats(terms);
  const setSeats = tables.map((seats, index) =>
    canonical(seats) === canonical(drawn[index]) ? null : seats,
  );
  const needed = setSeats.findLastIndex(Boolean) + 1;
  return needed > 0 ? { ...terms, setSeats: setSeats.slice(0, needed) } : terms;
}

export function seatingOf(terms: Terms): Seating {
  const setSeats = 'setSeats' in terms ? terms.setSeats : [];
  return drawnSeats(terms).map((drawn, index) => setSeats[index] ?? drawn);
}

/** Such as `K7M-2PQ-X4A-9HD-W3E-R8T`. */
export function printTableCode(terms: Terms): string {
  const packed =
    'setSeats' in terms
      ? packNumber({ version: 2, check: CHECK, codec: termsV2 }, terms)
      : packNumber({ version: 1, check: CHECK, codec: termsV1 }, terms);
  let characters = '';
  for (let number = packed; number > 0n; number /= BASE) {
    characters += ALPHABET.charAt(Number(number % BASE));
  }
  return characters.replace(/.{3}(?=..)/g, '$&-');
}

/** Takes either case, with or without dashes and spaces. */
export function parseTableCode(typed: string): Result<Terms, 'mistyped' | 'newer'> {
  const characters = [...typed.toUpperCase().replace(/[\s\p{Pd}]/gu, '')];
  const digits = characters.map((character) => ALPHABET.indexOf(character));
  if (digits.includes(-1) || digits.length > MAX_TYPED_LENGTH) return fail('mistyped');
  const number = digits.reduceRight((higher, figure) => higher * BASE + BigInt(figure), 0n);
  const terms = unpackNumber<Terms>([termsV1, termsV2], CHECK, number);
  if (terms === 'newer') return fail('newer');
  return terms !== 'damaged' && hasRoomForSeats(terms) ? succeed(terms) : fail('mistyped');
}
