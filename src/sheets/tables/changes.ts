import { replaceAt } from '../../common/lists.ts';
import { tablesOf, type PackFormat } from './format.ts';
import type { Row, Table, Tables } from './table.ts';

export interface RowChange {
  table: Table;
  /** Missing for a row that was added. */
  before?: Row;
  /** Missing for a row that was removed. */
  after?: Row;
  /** The columns that differ, when the row is in both. */
  columns: string[];
}

export function withRows(tables: Tables, table: Table, rows: readonly Row[]): Tables {
  return { ...tables, [table.name]: rows };
}

/** Keeps the cells exactly as given. */
export function withCells(tables: Tables, table: Table, index: number, cells: Row): Tables {
  const rows = table.rowsIn(tables);
  return withRows(tables, table, replaceAt(rows, index, { ...rows[index], ...cells }));
}

export function changedColumns(table: Table, before: Row, after: Row): string[] {
  return before === after
    ? []
    : table.columns.filter((column) => (before[column] ?? '') !== (after[column] ?? ''));
}

/** The same row in other tables. */
export function counterpart(tables: Tables, table: Table, row: Row): Row | undefined {
  const key = table.keyOf(row);
  return table.rowsIn(tables).find((each) => table.keyOf(each) === key);
}

export function listChanges(format: PackFormat, from: Tables, to: Tables): RowChange[] {
  return tablesOf(format).flatMap((table) => [
    ...table.rowsIn(to).flatMap((after) => {
      const before = counterpart(from, table, after);
      const columns = before ? changedColumns(table, before, after) : [];
      return before && columns.length === 0 ? [] : [{ table, before, after, columns }];
    }),
    ...table
      .rowsIn(from)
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
  const rows = table.rowsIn(tables).flatMap<Row>((row) => (row === after ? (before ?? []) : row));
  if (before && !after) {
    const earlier = table
      .rowsIn(original)
      .slice(0, table.rowsIn(original).indexOf(before))
      .map((row) => table.keyOf(row));
    rows.splice(rows.findLastIndex((row) => earlier.includes(table.keyOf(row))) + 1, 0, before);
  }
  return withRows(tables, table, rows);
}
