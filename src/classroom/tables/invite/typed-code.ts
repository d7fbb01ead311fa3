import { fail, type Result } from '../../../common/result.ts';
import { partOf } from '../../../engine/games.ts';
import { openNumber, packNumber, type Packed } from '../../../lesson/codes/packed-number.ts';
import type { Terms } from '../contract.ts';

// These two hold for every game and version, since both are read through them.
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const CHECK = 4096;

const BASE = BigInt(ALPHABET.length);
const MAX_TYPED_LENGTH = 1000;

/** Such as `K7M-2PQ-X4A-9HD-W3E-R8T`. */
export function printTableCode(game: string, terms: Terms): string {
  const packed = packNumber(game, partOf(game, 'handIn').typedCode, CHECK, terms);
  let characters = '';
  for (let number = packed; number > 0n; number /= BASE) {
    characters += ALPHABET.charAt(Number(number % BASE));
  }
  return characters.replace(/.{3}(?=..)/g, '$&-');
}

/** Takes either case, with or without dashes and spaces. Null for a mistyped code. */
export function openTableCode(typed: string): Packed | null {
  const characters = [...typed.toUpperCase().replace(/[\s\p{Pd}]/gu, '')];
  const digits = characters.map((character) => ALPHABET.indexOf(character));
  if (digits.includes(-1) || digits.length > MAX_TYPED_LENGTH) return null;
  const number = digits.reduceRight((higher, figure) => higher * BASE + BigInt(figure), 0n);
  return openNumber(CHECK, number);
}

/** Needs the code's game to be loaded. */
export function termsIn(code: Packed): Result<Terms, 'mistyped' | 'newer'> {
  const terms = code.unpack(partOf(code.game, 'handIn').typedCode);
  if (terms.ok) return terms.value.tables.length > 0 ? terms : fail('mistyped');
  return fail(terms.error === 'newer' ? 'newer' : 'mistyped');
}
