import { LANGUAGES } from '../common/language.ts';
import { at } from '../common/lists.ts';
import { fail, succeed, type Result } from '../common/result.ts';
import { fold } from '../common/text.ts';
import type { Grid } from '../sheets/sheet.ts';
import { respell } from '../sheets/tables/cells.ts';
import { withRows } from '../sheets/tables/changes.ts';
import { matchHeader } from '../sheets/tables/headers.ts';
import { layOver } from '../sheets/tables/lay-over.ts';
import { isError, type Problem } from '../sheets/tables/problems.ts';
import { FEWEST_COLUMNS, readBody } from '../sheets/tables/read-table.ts';
import { MAX_ROWS, splitColumn, type Table, type Tables } from '../sheets/tables/table.ts';
import { blankRow, withFreeId } from './edits.ts';
import { isEditable } from './grid/grid-model.ts';
import type { InView } from './translations.ts';

/** The column that each position of a block goes to, if any. */
type Layout = readonly (string | undefined)[];

export interface Pasted {
  tables: Tables;
  /** Whether some of the block found no cell. */
  isCut: boolean;
  /** The columns that the block named, if it had a header. */
  named?: InView;
}

/** Writes a block from the given row down. A column that cannot be edited is undefined. */
export function writeBlock(
  tables: Tables,
  table: Table,
  top: number,
  columns: Layout,
  block: Grid,
): Pasted {
  const rows = [...table.rowsIn(tables)];
  const room = (table.spec.newRow ? Math.max(MAX_ROWS, rows.length) : rows.length) - top;
  for (const [offset, texts] of block.slice(0, room).entries()) {
    const cells = columns
      .slice(0, texts.length)
      .flatMap((column, position) =>
        column ? [[column, respell(table.typeOf(column), at(texts, position))]] : [],
      );
    rows[top + offset] = {
      ...(rows[top + offset] ?? withFreeId(rows, blankRow(table), '')),
      ...Object.fromEntries(cells),
    };
  }
  const isCut =
    block.length > room ||
    block.some((texts) => texts.some((text, position) => text && !columns[position]));
  return { tables: withRows(tables, table, rows), isCut };
}

/** A list of names may well begin with "Flood", so a lone text column needs its very label. */
function isHeader(table: Table, texts: readonly string[], columns: Layout): boolean {
  const [column] = columns;
  if (columns.length > 1 || !column) return new Set(columns.filter(Boolean)).size >= FEWEST_COLUMNS;
  const labels = LANGUAGES.flatMap((language) => [
    table.columnLabel(column, language),
    table.stemLabel(column, language),
  ]);
  const isLabel = [column, ...labels].map(fold).includes(fold(at(texts, 0)));
  return isLabel || table.typeOf(column).form !== 'text';
}

/** Whether the columns say which row is which. A card may go by its name, if more comes with it. */
function hasKeys(table: Table, columns: Layout): boolean {
  const stems = columns.flatMap((column) => (column ? splitColumn(column).stem : []));
  const isCard = table.hasIds && !table.isAbout;
  if (new Set(columns.filter(Boolean)).size < FEWEST_COLUMNS) return false;
  return (
    table.keys.every((key) => columns.includes(key)) || (isCard && stems.includes(table.nameStem))
  );
}

/**
 * A block that starts with column names finds its own columns, wherever it is pasted. With keys it
 * finds its rows too; with none, it goes from the given row down.
 */
export function writeHeadedBlock(
  tables: Tables,
  table: Table,
  top: number,
  block: Grid,
): Result<Pasted, Problem> | undefined {
  const [header = [], ...body] = block;
  const columns = matchHeader(table, header);
  if (body.length === 0 || !isHeader(table, header, columns)) return undefined;
  if (!hasKeys(table, columns)) {
    const editable = columns.map((column) =>
      column && isEditable(table, column) ? column : undefined,
    );
    return succeed({
      ...writeBlock(tables, table, top, editable, body),
      named: { table, columns },
    });
  }
  const { found, problems } = readBody({ name: '', rows: block }, table, 0);
  const error = problems.find(isError);
  if (error) return fail(error);
  const laid = layOver(table.rowsIn(tables), found, true).map(({ cells }) => cells);
  const most = table.spec.group || table.spec.newRow ? MAX_ROWS : table.rowsIn(tables).length;
  return succeed({
    tables: withRows(tables, table, laid.slice(0, most)),
    isCut: problems.length > 0 || laid.length > most,
    named: { table, columns, isByKey: true },
  });
}
