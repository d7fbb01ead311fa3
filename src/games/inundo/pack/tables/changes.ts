import { inLanguage, type Language } from '../../../../common/language.ts';
import { tidy } from '../../../../common/text.ts';
import { respell } from './cells.ts';
import { either } from './read-rows.ts';
import {
  cellType,
  columnsOf,
  keyOf,
  nameStem,
  TABLE_NAMES,
  type Row,
  type TableName,
  type Tables,
} from './tables.ts';

export interface RowChange {
  table: TableName;
  /** Missing for a row that was added. */
  before?: Row;
  /** Missing for a row that was removed. */
  after?: Row;
  /** The columns that differ, when the row is in both. */
  columns: string[];
}

export function changedColumns(table: TableName, before: Row, after: Row): string[] {
  return before === after
    ? []
    : columnsOf(table).filter((column) => before[column] !== after[column]);
}

/** The same row in other tables. */
export function counterpart(tables: Tables, table: TableName, row: Row): Row | undefined {
  const key = keyOf(table, row);
  return tables[table].find((each) => keyOf(table, each) === key);
}

export function listChanges(from: Tables, to: Tables): RowChange[] {
  return TABLE_NAMES.flatMap((table) => [
    ...to[table].flatMap((after) => {
      const before = counterpart(from, table, after);
      const columns = before ? changedColumns(table, before, after) : [];
      return before && columns.length === 0 ? [] : [{ table, before, after, columns }];
    }),
    ...from[table]
      .filter((before) => !counterpart(to, table, before))
      .map((before) => ({ table, before, columns: [] })),
  ]);
}

/** A removed row goes back to its place in the original. */
export function revertChange(
  tables: Tables,
  original: Tables,
  { table, before, after }: RowChange,
): Tables {
  const rows = tables[table].flatMap<Row>((row) => (row === after ? (before ?? []) : row));
  if (before && !after) {
    const earlier = original[table]
      .slice(0, original[table].indexOf(before))
      .map((row) => keyOf(table, row));
    rows.splice(rows.findLastIndex((row) => earlier.includes(keyOf(table, row))) + 1, 0, before);
  }
  return { ...tables, [table]: rows };
}

/** What people call a row. */
export function rowTitle(table: TableName, row: Row, language: Language): string {
  if (table === 'rules') return respell(cellType(table, 'rule'), row.rule ?? '', language);
  const stem = nameStem(table);
  const name = tidy(inLanguage(either(row[`${stem}_cs`], row[`${stem}_en`]), language));
  return table === 'floods' ? `${keyOf(table, row)} ${name}` : name;
}
