import { inLanguage, LANGUAGES, type BuiltInLanguage } from '../../common/language.ts';
import { unique } from '../../common/lists.ts';
import { fold } from '../../common/text.ts';
import type { Grid } from '../sheet.ts';
import { splitColumn, type Table } from './table.ts';

const HEADER_WITHIN_ROWS = 30;
const MAX_HEADER_LENGTH = 80;

const LANGUAGE_TAGS: Record<BuiltInLanguage, string[]> = {
  cs: ['cs', 'cz', 'čj', 'česky', 'český', 'čeština', 'Czech'],
  en: ['en', 'eng', 'aj', 'anglicky', 'anglický', 'angličtina', 'English'],
};

function spellings(table: Table, column: string): string[] {
  const { stem, language } = splitColumn(column);
  const namesIn = (each: BuiltInLanguage): string[] => [
    ...(each === 'en' ? [stem] : []),
    table.stemLabel(column, each),
    ...(table.words.synonyms?.[each][stem] ?? []),
  ];
  const names = LANGUAGES.flatMap(namesIn);
  if (!language) return names;
  // With no tag, a column is in the language of its header.
  const tagged = names.flatMap((name) =>
    LANGUAGE_TAGS[language].flatMap((tag) => [name + tag, tag + name]),
  );
  return [...namesIn(language), ...tagged];
}

const columnsByHeader = new WeakMap<Table, Map<string, string>>();

function headersOf(table: Table): Map<string, string> {
  const headers =
    columnsByHeader.get(table) ??
    new Map(
      table.columns.flatMap((column) =>
        spellings(table, column).map((name) => [fold(name), column]),
      ),
    );
  columnsByHeader.set(table, headers);
  return headers;
}

/** A cell's name as it stands, and without a remark in brackets, such as a unit. */
function readingsOf(cell: string): string[] {
  if (cell.length > MAX_HEADER_LENGTH) return [];
  return unique([cell, cell.replace(/[([].*/s, '')]).map(fold);
}

function matchReadings(table: Table, cells: readonly string[][]): (string | undefined)[] {
  const known = headersOf(table);
  return cells.map((readings) => readings.map((name) => known.get(name)).find(Boolean));
}

/** The column that each cell names. */
export function matchHeader(table: Table, cells: readonly string[]): (string | undefined)[] {
  return matchReadings(table, cells.map(readingsOf));
}

export interface Header {
  index: number;
  /** How many different columns it names. */
  score: number;
  /** The tables that it fits equally well. */
  tables: Table[];
}

/** The row that names the most columns of one table. Titles and notes may stand above it. */
export function findHeader(rows: Grid, among: readonly Table[]): Header {
  let best: Header = { index: 0, score: 0, tables: [] };
  for (const [index, cells] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const readings = cells.map(readingsOf);
    const scores = among.map(
      (table) => new Set(matchReadings(table, readings).filter(Boolean)).size,
    );
    const score = Math.max(...scores);
    if (score > best.score)
      best = { index, score, tables: among.filter((_, table) => scores[table] === score) };
    // The search is most of the cost of reading, so it ends soon after a clear header.
    else if (best.score > 3) break;
  }
  return best;
}

/** The tables that a file or sheet is named after. A table's name at the end counts for most. */
export function tablesNamedIn(name: string, among: readonly Table[]): Table[] {
  const folded = fold(name.replace(/\.\w{3,4}$/, '').replace(/[\d\s()_-]+$/, ''));
  const named = (isIn: (label: string) => boolean): Table[] =>
    among.filter((table) =>
      LANGUAGES.some((language) => isIn(fold(inLanguage(table.label, language)))),
    );
  const atEnd = named((label) => folded.endsWith(label));
  return atEnd.length > 0 ? atEnd : named((label) => folded.includes(label));
}
