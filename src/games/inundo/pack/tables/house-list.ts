import { at } from '../../../../common/lists.ts';
import { succeed } from '../../../../common/result.ts';
import { withoutAccents } from '../../../../common/text.ts';
import { ALL_HOUSES, mergeHouses, ROW_LENGTH, ROW_LETTERS, rowOf, type House } from '../houses.ts';
import { refuse } from './problems.ts';
import type { Parsed } from '../../../../sheets/tables/problems.ts';
import { isNothing, looksLikeDate, plain } from '../../../../sheets/tables/words.ts';

const EVERY_HOUSE = /^(?:all(?: houses)?|vse|vsechny(?: domy)?)$/i;
const FILLER = /\b(?:rows?|rad[ayeu]|houses?|dum|domy|whole|all|cel[ayeou]+|vse)\b/gi;
/** "A", "A-C", "A1", "A1-3", "A1-A3", or "1" and "1-3" in the row last named. */
const ITEM = /^([a-z])?(\d+)?(?:-([a-z])?(\d+)?)?$/i;

/** Czech "a" and "i" mean "and", and are rows too. Between capitals they are the words. */
function withoutConjunctions(text: string): Parsed<string> {
  const conjunction = /(?<=[^,;] )([ai])(?= [\da-z])/g;
  const words = /(?<=[^,;] )[ai](?= [\dA-Z])/g;
  if (/[A-Z]/.test(text)) return succeed(text.replace(words, ','));
  const [word] = text.match(conjunction) ?? [];
  return word ? refuse((say) => say.andOrRow(word)) : succeed(text);
}

/** Brings the many ways of writing a list down to items that match `ITEM`. */
function splitItems(text: string): string[] {
  return text
    .replace(/ ?(?:-+|\.{2,}|\b(?:az|to|do|through)\b) ?/gi, '-')
    .replace(/(?<=\d):(?=[a-z]\d)/gi, '-')
    .replace(/\band\b|[;+&|)\]]|[./](?! ?\d)/gi, ',')
    .replace(/(?<=\b[a-z])[ :.([-]+(?=\d)/gi, '')
    .replace(/(?<=\d)(?=[a-z]\d)/gi, ',')
    .split(/[, (]+/)
    .filter(Boolean);
}

function readItem(item: string, lastLetter: string | undefined, whole: string): Parsed<House[]> {
  const [match, letter = lastLetter, from, toLetter, to] = ITEM.exec(item.toUpperCase()) ?? [];
  const isRowRange = !from && !to;
  if (!match || /^-|-$/.test(item) || (toLetter && !from !== !to))
    return refuse((say) => say.notHouses(whole));
  if (!letter) return refuse((say) => say.noRowLetter(item));
  const letters = [letter, toLetter ?? letter];
  const stray = letters.find((each) => !ROW_LETTERS.includes(each));
  if (stray) return refuse((say) => say.unknownRow(stray));
  const numbers = isRowRange ? [1, ROW_LENGTH] : [Number(from), Number(to ?? from)];
  const outside = numbers.find((number) => !(number >= 1 && number <= ROW_LENGTH));
  if (outside !== undefined) return refuse((say) => say.unknownHouse(`${letter}${outside}`));
  const [first = 0, last = 0] = letters.map(
    (each, end) => ROW_LETTERS.indexOf(each) * ROW_LENGTH + at(numbers, end) - 1,
  );
  if (last < first) return refuse((say) => say.backwards(item));
  // A2-B3 could be a run or a block. For whole rows, the two agree.
  const isWholeRows = numbers[0] === 1 && numbers[1] === ROW_LENGTH;
  if (rowOf(first) !== rowOf(last) && !isWholeRows) return refuse((say) => say.acrossRows(item));
  return succeed(ALL_HOUSES.slice(first, last + 1));
}

/** Reads "A 1-3, B 5, C" however it is written. The refusal is a message in both languages. */
export function parseHouses(typed: string): Parsed<House[]> {
  const whole = plain(typed.replace(/\s*\n\s*/g, ', '));
  if (isNothing(whole) || whole === '0') return succeed([]);
  const text = withoutAccents(whole);
  if (EVERY_HOUSE.test(text)) return succeed([...ALL_HOUSES]);
  if (looksLikeDate(text)) return refuse((say) => say.housesDate(whole));
  const listed = withoutConjunctions(text.replace(FILLER, ' ').replace(/ +/g, ' ').trim());
  if (!listed.ok) return listed;
  const lists: House[][] = [];
  let lastLetter: string | undefined;
  for (const item of splitItems(listed.value)) {
    const houses = readItem(item, lastLetter, whole);
    if (!houses.ok) return houses;
    lists.push(houses.value);
    // After a whole row, a bare number has no row to go on with.
    lastLetter = /\d/.test(item) ? ROW_LETTERS[rowOf(houses.value.at(-1) ?? 0)] : undefined;
  }
  return lists.length > 0
    ? succeed(mergeHouses(lists.flat()))
    : refuse((say) => say.notHouses(whole));
}
