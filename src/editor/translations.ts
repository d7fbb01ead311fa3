import type { BuiltInLanguage } from '../common/language.ts';
import { counterpart, withRows } from '../sheets/tables/changes.ts';
import { splitColumn, type Row, type Table, type Tables } from '../sheets/tables/table.ts';
import { editorMessages } from './messages.ts';

interface Twin {
  column: string;
  language: BuiltInLanguage;
}

/** The column that holds the same text in the other language. */
export function twinOf(column: string): Twin | undefined {
  const { stem, language } = splitColumn(column);
  const other = language === 'cs' ? 'en' : 'cs';
  return language && { column: `${stem}_${other}`, language: other };
}

/** The cell's text in the other language, if the teacher wrote it rather than the app. */
export function ownTranslation(table: Table, original: Tables, row: Row, column: string): string {
  const twin = twinOf(column);
  if (!twin) return '';
  const text = row[twin.column] ?? '';
  const { copyOf } = editorMessages[twin.language];
  const isGiven =
    text === row[column] ||
    text === table.spec.newRow?.name[twin.language] ||
    text.endsWith(copyOf('')) ||
    table.rowsIn(original).some((each) => each[twin.column] === text);
  return isGiven ? '' : text;
}

/** The columns that the teacher had in view while editing a table. */
export interface InView {
  table: Table;
  columns: readonly (string | undefined)[];
  /** Whether the edit found its rows by their keys, and so may have sorted them. */
  isByKey?: boolean;
}

/**
 * One language is enough, so a new text also replaces the old one's translation, which is out of
 * view. A translation that the teacher wrote stays.
 */
export function withTranslationsInStep(
  before: Tables,
  after: Tables,
  original: Tables,
  { table, columns, isByKey }: InView,
): Tables {
  const shipped = table.rowsIn(original);
  const inStep = (row: Row, old: Row): Row => {
    const cells = columns.flatMap((column = '') => {
      const twin = twinOf(column)?.column;
      if (!twin || columns.includes(twin)) return [];
      const text = row[column];
      if (text === old[column] || ownTranslation(table, original, old, column))
        return [[twin, old[twin]]];
      return [[twin, (text && shipped.find((each) => each[column] === text)?.[twin]) ?? '']];
    });
    return { ...row, ...Object.fromEntries(cells) };
  };
  const rows = table.rowsIn(after).map((row, index) => {
    if (table.rowsIn(before).includes(row)) return row;
    return inStep(
      row,
      (isByKey ? counterpart(before, table, row) : table.rowsIn(before)[index]) ?? row,
    );
  });
  return withRows(after, table, rows);
}
