import type { Language } from '../../common/language.ts';
import { at, replaceAt } from '../../common/lists.ts';
import type { Grid } from '../../sheets/sheet.ts';
import { respell } from '../pack/tables/cells.ts';
import { rowTitle } from '../pack/tables/changes.ts';
import { DIE_FACES } from '../pack/floods.ts';
import { matchHeader } from '../pack/tables/headers.ts';
import { freeId, layOver } from '../pack/tables/lay-over.ts';
import { isError } from '../pack/problems.ts';
import { FEWEST_COLUMNS, readBody } from '../pack/tables/read-table.ts';
import {
  cellType,
  MAX_ROWS,
  nameStem,
  tidyRow,
  type Row,
  type TableName,
  type Tables,
} from '../pack/tables/tables.ts';
import { editorMessages } from './messages.ts';

const BLANK_CELLS: Partial<Record<TableName, Row>> = {
  measures: { kind: 'technical', sets: '1', price: '3', capacity: '5' },
  events: {},
  advantages: {},
  hardTimes: {},
  questions: { stage: 'why' },
};

/** Whether the teacher decides how many rows the table has. */
export function isOpenEnded(table: TableName): boolean {
  return table in BLANK_CELLS;
}

/** A row that is right but for its name. */
export function blankRow(table: TableName): Row {
  return tidyRow(table, { id: 'card', ...BLANK_CELLS[table] });
}

export function withRows(tables: Tables, table: TableName, rows: readonly Row[]): Tables {
  return { ...tables, [table]: rows };
}

/** Keeps the cells exactly as given. */
export function withCells(tables: Tables, table: TableName, index: number, cells: Row): Tables {
  return withRows(
    tables,
    table,
    replaceAt(tables[table], index, { ...tables[table][index], ...cells }),
  );
}

function newRow(rows: readonly Row[], model: Row, name: string): Row {
  return { ...model, id: freeId(name, new Set(rows.map(({ id }) => id))) };
}

/** Adds a new row, or a copy of the model, at the end. It is named in one language only. */
export function addRow(tables: Tables, table: TableName, language: Language, model?: Row): Tables {
  const text = editorMessages[language];
  const rows = tables[table];
  const stem = nameStem(table);
  const name = model ? text.copyOf(rowTitle(table, model, language)) : text.newRow[stem];
  const cells = {
    ...(model ?? blankRow(table)),
    [`${stem}_cs`]: '',
    [`${stem}_en`]: '',
    [`${stem}_${language}`]: name,
  };
  return withRows(tables, table, [...rows, newRow(rows, cells, name)]);
}

export function lastYear(tables: Tables): number {
  return Math.max(0, ...tables.floods.map(({ year }) => Number(year) || 0));
}

/** Adds or drops years at the end, and keeps the rules in step. New years repeat the one before. */
export function withYears(tables: Tables, years: number): Tables {
  const kept = tables.floods.filter(({ year }) => !(Number(year) > years));
  const added = years > lastYear(tables) ? kept.slice(-DIE_FACES.length) : [];
  const floods = [...kept, ...added.map((row) => ({ ...row, year: String(years), assumed: '' }))];
  const rules = tables.rules.map((row) =>
    row.rule === 'years' || (row.rule === 'short_years' && Number(row.value) > years)
      ? { ...row, value: String(years) }
      : row,
  );
  return { ...tables, floods, rules };
}

export interface Pasted {
  tables: Tables;
  /** Whether some of the block found no cell. */
  isCut: boolean;
}

/** Writes a block from the given row down. A column that cannot be edited is undefined. */
export function writeBlock(
  tables: Tables,
  table: TableName,
  top: number,
  columns: readonly (string | undefined)[],
  block: Grid,
): Pasted {
  const rows = [...tables[table]];
  const room = (isOpenEnded(table) ? Math.max(MAX_ROWS, rows.length) : rows.length) - top;
  for (const [offset, texts] of block.slice(0, room).entries()) {
    const cells = columns
      .slice(0, texts.length)
      .flatMap((column, position) =>
        column ? [[column, respell(cellType(table, column), at(texts, position))]] : [],
      );
    rows[top + offset] = {
      ...(rows[top + offset] ?? newRow(rows, blankRow(table), '')),
      ...Object.fromEntries(cells),
    };
  }
  const isCut =
    block.length > room ||
    block.some((texts) => texts.some((text, position) => text && !columns[position]));
  return { tables: withRows(tables, table, rows), isCut };
}

/** A block that starts with column names finds its own rows and columns, wherever it is pasted. */
export function writeHeadedBlock(
  tables: Tables,
  table: TableName,
  block: Grid,
): Pasted | undefined {
  const named = new Set(matchHeader(table, block[0] ?? []).filter(Boolean));
  if (block.length < 2 || named.size < FEWEST_COLUMNS) return undefined;
  const { found, problems } = readBody({ name: '', rows: block }, table, 0);
  if (problems.some(isError)) return undefined;
  const laid = layOver(tables[table], found, true).map(({ cells }) => cells);
  const most = table === 'floods' || isOpenEnded(table) ? MAX_ROWS : tables[table].length;
  return {
    tables: withRows(tables, table, laid.slice(0, most)),
    isCut: problems.length > 0 || laid.length > most,
  };
}
