import { LANGUAGES, type Localized } from '../../common/language.ts';
import { fold, tidy, withoutAccents } from '../../common/text.ts';

const NOTHING = /^(?:[\p{Pd}−]*|n\/a|null|none|nothing|nic|[žz][aá]dn[ýyáaée])$/iu;

const INVISIBLE = /[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;

const MONTH =
  'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|led|uno|bre|dub|kve|cer|cvn|cvc|srp|zar|rij|lis|pro';
/** What spreadsheets make of a bare "1-5": 01.V, V.01, 1-May, Jan-05, 1.5., 2026-05-01, 46143. */
const DATE = new RegExp(
  `^(?:\\d{1,2}[-./ ]+(?:(?:${MONTH})[a-z]*|[ivx]+$)|(?:${MONTH})[a-z]*[-./ ]+\\d|[ivx]+\\.\\d\\d$|\\d+[./] ?\\d|\\d+-\\d+-\\d|\\d{5}$)`,
  'i',
);

export function looksLikeDate(text: string): boolean {
  return DATE.test(withoutAccents(text));
}

/** Composed Unicode, without the marks that cannot be seen. Line breaks stay. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, '').normalize('NFC');
}

/** An empty cell, a dash, or a word for nothing. */
export function isNothing(text: string): boolean {
  return NOTHING.test(visible(text).trim());
}

/** Plain hyphens, digits and spaces in place of their typographic look-alikes. */
export function plain(text: string): string {
  return tidy(text.normalize('NFKC')).replace(/[\p{Pd}−]/gu, '-');
}

/** How tables spell a word of the vocabulary: `westField` is `west_field`. */
export function snakeCase(word: string): string {
  return word.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

export type Labels<Word extends string> = Localized<Readonly<Record<Word, string>>>;

/** Finds a word by itself or by its label in either language, however either is typed. */
export function wordFinder<Word extends string>(
  words: readonly Word[],
  labels?: Labels<Word>,
  synonyms: Readonly<Record<string, Word>> = {},
): (text: string) => Word | undefined {
  const spellings = words.flatMap((word) =>
    [word, ...LANGUAGES.map((language) => labels?.[language][word] ?? word)].map(
      (spelling) => [spelling, word] as const,
    ),
  );
  const known = new Map(
    [...Object.entries(synonyms), ...spellings].map(([spelling, word]) => [fold(spelling), word]),
  );
  return (text) => known.get(fold(text));
}
