import { inLanguage, LANGUAGES, type BuiltInLanguage } from '../../../../common/language.ts';
import { fold } from '../../../../common/text.ts';
import type { Grid } from '../../../../sheets/sheet.ts';
import { columnsOf, splitColumn, TABLE_NAMES, type ColumnStem, type TableName } from './tables.ts';
import { columnLabels, tableLabels } from '../word-messages.ts';

const HEADER_WITHIN_ROWS = 30;
const MAX_HEADER_LENGTH = 80;

const SYNONYMS: Record<BuiltInLanguage, Partial<Record<ColumnStem, string[]>>> = {
  en: {
    name: ['flood', 'measure', 'card'],
    die: ['dice', 'roll', 'die roll'],
    price: ['cost'],
    kind: ['type'],
    effects: ['effect'],
    sets: ['set', 'round', 'rounds'],
    west_field: ['west', 'western field'],
    east_field: ['east', 'eastern field'],
    forest: ['wood', 'woods'],
  },
  cs: {
    name: ['jméno', 'povodeň', 'název povodně', 'opatření', 'název opatření', 'karta'],
    die: ['hod', 'hod kostkou', 'číslo na kostce'],
    kind: ['typ'],
    effects: ['účinek', 'efekt', 'efekty'],
    sets: ['sada', 'sady', 'kolo', 'kola'],
    capacity: ['kapacita'],
    west_field: ['pole západ', 'západ', 'záp. pole'],
    east_field: ['pole východ', 'východ', 'vých. pole'],
  },
};

const LANGUAGE_TAGS: Record<BuiltInLanguage, string[]> = {
  cs: ['cs', 'cz', 'čj', 'česky', 'český', 'čeština', 'Czech'],
  en: ['en', 'eng', 'aj', 'anglicky', 'anglický', 'angličtina', 'English'],
};

function spellings(column: string): string[] {
  const { stem, language } = splitColumn(column);
  const namesIn = (each: BuiltInLanguage): string[] => [
    ...(each === 'en' ? [stem] : []),
    columnLabels[each][stem],
    ...(SYNONYMS[each][stem] ?? []),
  ];
  const names = LANGUAGES.flatMap(namesIn);
  if (!language) return names;
  // With no tag, a column is in the language of its header.
  const tagged = names.flatMap((name) =>
    LANGUAGE_TAGS[language].flatMap((tag) => [name + tag, tag + name]),
  );
  return [...namesIn(language), ...tagged];
}

// Built on first use, since screens that only replay a lesson load this file too.
const columnsByHeader: Partial<Record<TableName, Map<string, string>>> = {};

function headersOf(table: TableName): Map<string, string> {
  return (columnsByHeader[table] ??= new Map(
    columnsOf(table).flatMap((column) => spellings(column).map((name) => [fold(name), column])),
  ));
}

/** The column that each cell names. A remark in brackets, such as a unit, is ignored. */
export function matchHeader(table: TableName, cells: readonly string[]): (string | undefined)[] {
  const known = headersOf(table);
  return cells.map((cell) =>
    cell.length > MAX_HEADER_LENGTH
      ? undefined
      : (known.get(fold(cell)) ?? known.get(fold(cell.replace(/[([].*/s, '')))),
  );
}

export interface Header {
  index: number;
  /** How many different columns it names. */
  score: number;
  /** The tables that it fits equally well. */
  tables: TableName[];
}

/** The row that names the most columns of one table. Titles and notes may stand above it. */
export function findHeader(rows: Grid, among: readonly TableName[] = TABLE_NAMES): Header {
  let best: Header = { index: 0, score: 0, tables: [] };
  for (const [index, cells] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const scores = among.map((table) => new Set(matchHeader(table, cells).filter(Boolean)).size);
    const score = Math.max(...scores);
    if (score > best.score)
      best = { index, score, tables: among.filter((_, table) => scores[table] === score) };
    // The search is most of the cost of reading, so it ends soon after a clear header.
    else if (best.score > 3) break;
  }
  return best;
}

export function rateRows(rows: Grid): number {
  return findHeader(rows).score;
}

/** The tables that a file or sheet is named after. A table's name at the end counts for most. */
export function tablesNamedIn(name: string): TableName[] {
  const folded = fold(name.replace(/\.\w{3,4}$/, '').replace(/[\d\s()_-]+$/, ''));
  const named = (isIn: (label: string) => boolean): TableName[] =>
    TABLE_NAMES.filter((table) =>
      LANGUAGES.some((language) => isIn(fold(inLanguage(tableLabels, language)[table]))),
    );
  const atEnd = named((label) => folded.endsWith(label));
  return atEnd.length > 0 ? atEnd : named((label) => folded.includes(label));
}
