import { inLanguage, type Language } from '../common/language.ts';
import { replaceAt } from '../common/lists.ts';
import { rowTitle } from '../games/inundo/pack/tables/changes.ts';
import { DIE_FACES } from '../games/inundo/pack/floods.ts';
import { freeId } from '../games/inundo/pack/tables/lay-over.ts';
import {
  nameStem,
  tidyRow,
  type Row,
  type TableName,
  type Tables,
} from '../games/inundo/pack/tables/tables.ts';
import { editorMessages } from './messages.ts';
import { builtInFor } from '../common/language.ts';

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

export function newRow(rows: readonly Row[], model: Row, name: string): Row {
  return { ...model, id: freeId(name, new Set(rows.map(({ id }) => id))) };
}

/** Adds a new row, or a copy of the model, at the end. It is named in one language only. */
export function addRow(tables: Tables, table: TableName, language: Language, model?: Row): Tables {
  const text = inLanguage(editorMessages, language);
  const rows = tables[table];
  const stem = nameStem(table);
  const name = model ? text.copyOf(rowTitle(table, model, language)) : text.newRow[stem];
  const cells = {
    ...(model ?? blankRow(table)),
    [`${stem}_cs`]: '',
    [`${stem}_en`]: '',
    [`${stem}_${builtInFor(language)}`]: name,
  };
  return withRows(tables, table, [...rows, newRow(rows, cells, name)]);
}

export function lastYear(tables: Tables): number {
  return Math.max(0, ...tables.floods.map(({ year }) => Number(year) || 0));
}

/**
 * Adds or drops years at the end. New years repeat the one before. A game that used every year
 * grows with them, and none outlasts them.
 */
export function withYears(tables: Tables, years: number): Tables {
  const last = lastYear(tables);
  const kept = tables.floods.filter(({ year }) => !(Number(year) > years));
  const added = years > last ? kept.slice(-DIE_FACES.length) : [];
  const floods = [...kept, ...added.map((row) => ({ ...row, year: String(years), assumed: '' }))];
  const isInStep = ({ rule, value }: Row): boolean =>
    years > last
      ? rule === 'years' && Number(value) === last
      : (rule === 'years' || rule === 'short_years') && Number(value) > years;
  const rules = tables.rules.map((row) => (isInStep(row) ? { ...row, value: String(years) } : row));
  return { ...tables, floods, rules };
}
