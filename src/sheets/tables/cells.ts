import { inLanguage, type Language, type Text } from '../../common/language.ts';
import { range } from '../../common/lists.ts';
import { succeed } from '../../common/result.ts';
import { cleanName, tidy, withoutAccents } from '../../common/text.ts';
import { NO_RESULT } from '../sheet.ts';
import { answerLabels } from './messages.ts';
import { refuse, type Parsed } from './problems.ts';
import {
  isNothing,
  looksLikeDate,
  plain,
  snakeCase,
  visible,
  wordFinder,
  type Labels,
} from './words.ts';

const MAX_CELL_LENGTH = 1000;
export const MAX_NAME_LENGTH = 100;
const ID_PATTERN = /^[a-z\d][\w-]{0,59}$/i;
const ERROR_VALUE =
  /^(?:#[\p{Lu}_/\d]+[!?]|#N\/A|#NENÍ_K_DISPOZICI|#GETTING_DATA|#{3,}|(?:Err|Chyba):\d{3})$/u;

/** How one column's cells are read and written. */
export interface CellType<Value = unknown> {
  form: 'text' | 'number' | 'list' | 'choice' | 'flag';
  /** Whether it may run to several lines. */
  isLong?: boolean;
  parse(text: string): Parsed<Value>;
  /** The one spelling that a draft keeps, or with a language the one for people. */
  print(value: Value, language?: Language): string;
  /** For a choice, its words as `print` spells them. */
  options?: readonly string[];
  /** A stricter type, where the row's other cells decide what this one may hold. */
  inRow?(row: Readonly<Record<string, string>>): CellType<Value>;
  /** The cell in sentences, where its spelling is not meant to be read. */
  describe?(typed: string, pack: object, language: Language): string | undefined;
  /** The warning for a file that has the table but not this column. */
  ifLeftOut?: Text;
  isOptional?: boolean;
}

/** A column added since the first release. Rows lack it while it is empty, so keep their stamps. */
export function optional<Value>(type: CellType<Value>): CellType<Value> {
  return { ...type, isOptional: true };
}

export function text(maxLength: number): CellType<string> {
  return {
    form: 'text',
    parse(typed) {
      const line = cleanName(typed);
      if (line.length > maxLength) return refuse((say) => say.tooLong(maxLength));
      if (line.includes('\ufffd')) return refuse((say) => say.lostLetters);
      return succeed(/^[\p{Pd}−]$/u.test(line) ? '' : line);
    },
    print: (value) => value,
  };
}

export const short = text(MAX_NAME_LENGTH);
export const long: CellType<string> = { ...text(MAX_CELL_LENGTH), isLong: true };

/** Teachers need not write these: a row without one gets one from its name. */
export const id: CellType<string> = {
  form: 'text',
  parse(typed) {
    const word = tidy(typed);
    if (!word) return refuse((say) => say.required);
    const isUsable = ID_PATTERN.test(word) && !(word in Object.prototype);
    return isUsable ? succeed(word) : refuse((say) => say.badId(word));
  },
  print: (value) => value,
};

const UNITS =
  /rok[uy]?|let|years?|kol[oa]?|rounds?|zl[a-z]*\.?|kc|gold|bod[uy]?|points?|dum|dom[uy]|houses?|kostka|hod|die|(?<=\d)(?:st|nd|rd|th)/gi;

function parseWhole(typed: string, min: number, max: number): Parsed<number> {
  const bare = withoutAccents(plain(typed)).replace(UNITS, '').trim();
  // "3,00" is 3, but "3,000" may be three thousand.
  const digits = /^'?(\+?\d+(?:[.,]\d*)?e\+\d+$|[+-]?\d+)(?:[.,]0{0,2}|,-)?$/i.exec(bare)?.[1];
  const number = Number(digits?.replace(',', '.'));
  return Number.isInteger(number) && number >= min && number <= max
    ? succeed(number || 0)
    : refuse((say) => say.notWhole(tidy(typed), min, max));
}

/** A whole number. With no `empty` value, the cell must be filled in. */
export function whole<Empty extends number | null = never>(
  min: number,
  max: number,
  empty?: Empty,
): CellType<number | NoInfer<Empty>> {
  return {
    form: 'number',
    parse(typed) {
      if (!isNothing(typed)) return parseWhole(typed, min, max);
      return empty === undefined ? refuse((say) => say.required) : succeed(empty);
    },
    print: (value) => String(value ?? ''),
  };
}

/** 4/8/9 is a list, but 04/07 and 4/7/26 may be what a spreadsheet made of one. */
function mayBeDate(list: string): boolean {
  if (/^0\d[-/]\d|^\d\d?[-/]0\d/.test(list)) return true;
  if (!/^\d\d?(?:\/\d\d?)+$/.test(list)) return looksLikeDate(list);
  return /^\d\d?\/\d\d?\/\d\d$/.test(list);
}

/** Whole numbers in a row, as in "4 8 9". Rounds may also be a range, as in "1-3". */
export function numbers(
  min: number,
  max: number,
  most: number,
  hasRanges = false,
): CellType<readonly number[]> {
  const spellOut = (typed: string, from: string, to: string): string =>
    hasRanges && +from < +to
      ? range(+to - +from + 1)
          .map((step) => +from + step)
          .join(' ')
      : typed;
  return {
    form: 'list',
    parse(typed) {
      const line = plain(typed);
      if (isNothing(line)) return succeed([]);
      const listed = line.replace(/^(\d+)[.,]00?$/, '$1');
      if (mayBeDate(listed)) return refuse((say) => say.numbersDate(line));
      const items = listed
        .replace(/\b(\d\d?) ?- ?(\d\d?)\b/g, spellOut)
        .split(/[ ,;/>→]+/)
        .filter(Boolean);
      if (items.length > most) return refuse((say) => say.tooManyNumbers(most));
      const parsed = items.map((item) => parseWhole(item, min, max));
      return (
        parsed.find((item) => !item.ok) ??
        succeed(parsed.flatMap((item) => (item.ok ? item.value : [])))
      );
    },
    print: (value) => value.join(' '),
  };
}

export function choice<const Word extends string>(
  words: readonly Word[],
  labels: Labels<NoInfer<Word>>,
  { empty, synonyms }: { empty?: NoInfer<Word>; synonyms?: Record<string, NoInfer<Word>> } = {},
): CellType<Word> {
  const find = wordFinder(words, labels, synonyms);
  return {
    form: 'choice',
    options: words.map(snakeCase),
    parse(typed) {
      const word = isNothing(typed) ? empty : find(typed);
      if (word) return succeed(word);
      if (isNothing(typed)) return refuse((say) => say.required);
      return refuse((say, language) =>
        say.notAChoice(
          tidy(typed),
          words.map((each) => inLanguage(labels, language)[each]).join(', '),
        ),
      );
    },
    print: (word, language) => (language ? inLanguage(labels, language)[word] : snakeCase(word)),
  };
}

const answer = choice(['yes', 'no'], answerLabels, {
  empty: 'no',
  synonyms: {
    true: 'yes',
    pravda: 'yes',
    1: 'yes',
    x: 'yes',
    y: 'yes',
    a: 'yes',
    false: 'no',
    nepravda: 'no',
    0: 'no',
    n: 'no',
  },
});

export const flag: CellType<boolean> = {
  form: 'flag',
  parse(typed) {
    const word = answer.parse(typed.replace(/[✓✔]/, 'yes'));
    return word.ok ? succeed(word.value === 'yes') : word;
  },
  print: (isSet, language) => (isSet ? answer.print('yes', language) : ''),
};

/** What a spreadsheet shows in place of a value, such as #REF!. */
export function isErrorValue(typed: string): boolean {
  return ERROR_VALUE.test(visible(typed).trim());
}

/** Reads any cell. The length is checked first, so that no parser meets a huge text. */
export function parseCell<Value>(type: CellType<Value>, typed: string): Parsed<Value> {
  if (typed.length > MAX_CELL_LENGTH) return refuse((say) => say.tooLong(MAX_CELL_LENGTH));
  if (typed === NO_RESULT) return refuse((say) => say.noResult);
  if (isErrorValue(typed)) return refuse((say) => say.formulaError(typed));
  return type.parse(visible(typed));
}

/** The cell in its one spelling, or in a language's. What cannot be read stays as typed. */
export function respell(type: CellType, typed: string, language?: Language): string {
  const parsed = parseCell(type, typed);
  return parsed.ok ? type.print(parsed.value, language) : typed;
}
