import { inLanguage, type Language } from '../../common/language.ts';
import { respell } from '../../games/inundo/pack/tables/cells.ts';
import { counterpart } from '../../games/inundo/pack/tables/changes.ts';
import { parseEffects } from '../../games/inundo/pack/effect-list.ts';
import { describeEffects } from '../../games/inundo/pack/effect-text.ts';
import { mergeHouses, ROW_LETTERS, rowOf, type House } from '../../games/inundo/pack/houses.ts';
import type { Pack } from '../../games/inundo/pack/pack.ts';
import { FIRST_ROW, isError, type Problem } from '../../games/inundo/pack/problems.ts';
import { either, holderOf, readRow } from '../../games/inundo/pack/tables/read-rows.ts';
import {
  cellType,
  columnLabel,
  columnsOf,
  splitColumn,
  type Row,
  type TableName,
  type Tables,
} from '../../games/inundo/pack/tables/tables.ts';
import { SOURCES, type Source } from '../../games/inundo/pack/vocabulary.ts';
import { columnLabels } from '../../games/inundo/pack/word-messages.ts';
import { snakeCase } from '../../games/inundo/pack/words.ts';
import { editorMessages, floodMessages } from '../messages.ts';
import { twinOf } from '../translations.ts';
import type { GridCell, GridColumn, GridRow } from './grid-types.ts';

/** A draft with what is known about it. */
export interface Workings {
  tables: Tables;
  original: Tables;
  preview: Pack;
  problems: readonly Problem[];
}

/** Not a column of the table: the flood's number of houses. */
const TOTAL = 'total';
export const SOURCE_COLUMNS = SOURCES.map(snakeCase);

export const LONG_STEMS = ['story', 'note', 'text', 'hint', 'description'];

/** What most teachers change. The form beside the table has the rest. */
const MAIN_STEMS: Record<TableName, readonly string[]> = {
  floods: ['year', 'die', 'name', ...SOURCE_COLUMNS],
  measures: ['name', 'kind', 'sets', 'price', 'capacity'],
  places: ['id', 'name'],
  villages: ['name', 'title', 'effects'],
  events: ['name', 'effects'],
  advantages: ['name', 'duration', 'effects'],
  hardTimes: ['name', 'effects'],
  rules: ['rule', 'value'],
  questions: ['stage', 'essential', 'text'],
  about: ['name', 'description'],
};

export function isInLanguage(column: string, language: Language): boolean {
  return (splitColumn(column).language ?? language) === language;
}

export function shownColumns(table: TableName, language: Language, showsAll: boolean): string[] {
  const columns = columnsOf(table).filter((column) =>
    showsAll
      ? table !== 'about' || splitColumn(column).language
      : MAIN_STEMS[table].includes(splitColumn(column).stem) && isInLanguage(column, language),
  );
  return table === 'floods' ? [...columns, TOTAL] : columns;
}

export function isEditable(table: TableName, column: string): boolean {
  return column !== TOTAL && column !== 'rule' && !(table === 'places' && column === 'id');
}

export function housesFrom(row: Row, source: Source): readonly House[] | undefined {
  const cells: Record<string, unknown> = readRow('floods', row).cells;
  return cells[snakeCase(source)] as readonly House[] | undefined;
}

export function floodedBy(row: Row): House[] {
  return mergeHouses(...SOURCES.map((source) => housesFrom(row, source) ?? []));
}

/** A cell as people read it: effects in words, and choices in their language. */
export function readableCell(
  table: TableName,
  row: Row,
  column: string,
  preview: Pack,
  language: Language,
): string {
  const typed = row[column] ?? '';
  const effects = column === 'effects' ? parseEffects(typed) : undefined;
  return effects?.ok
    ? describeEffects(effects.value, holderOf(table, row), preview, language).join(' ')
    : respell(cellType(table, column), typed, language);
}

/** The other language's text, which an empty cell falls back to. */
export function fallbackOf(row: Row, column: string): string {
  const { stem, language } = splitColumn(column);
  return language ? inLanguage(either(row[`${stem}_cs`], row[`${stem}_en`]), language) : '';
}

/** A text that both languages show is reported in one of them, but either mends it. */
export function problemAt(
  { problems, tables }: Workings,
  table: TableName,
  index: number,
  column: string,
): Problem | undefined {
  const row = tables[table][index] ?? {};
  const twin = twinOf(column)?.column;
  const columns = [column, twin && fallbackOf(row, twin) === fallbackOf(row, column) && twin];
  const found = problems.filter(
    (problem) =>
      problem.table === table &&
      problem.row === index + FIRST_ROW &&
      columns.includes(problem.column ?? ''),
  );
  return found.find(isError) ?? found[0];
}

function floodMarks(row: Row, column: string, language: Language): Partial<GridCell> {
  const source = SOURCES[SOURCE_COLUMNS.indexOf(column)];
  const houses = source && housesFrom(row, source);
  if (!houses?.length) return {};
  const isInferred = houses.some((house) =>
    row.assumed?.includes(ROW_LETTERS.charAt(rowOf(house))),
  );
  return {
    // A row's letter stays on one line with its numbers.
    shown: row[column]?.replace(/(?<=[A-P]) (?=\d)/g, '\u00a0').replaceAll('-', '\u2011'),
    note: inLanguage(floodMessages, language).houses(houses.length),
    tag: isInferred ? inLanguage(floodMessages, language).inferred : undefined,
  };
}

export function gridColumns(
  table: TableName,
  columns: readonly string[],
  language: Language,
  showsAll: boolean,
): GridColumn[] {
  return columns.map((column) => {
    if (column === TOTAL)
      return {
        id: column,
        label: inLanguage(floodMessages, language).total,
        width: 'narrow',
        isReadOnly: true,
      };
    const type = cellType(table, column);
    const { stem } = splitColumn(column);
    const widths = {
      text: 'wide',
      effects: 'wide',
      number: 'narrow',
      flag: 'narrow',
      list: 'medium',
      choice: 'medium',
    } as const;
    const placeLabel =
      table === 'places' && column === 'id' && inLanguage(columnLabels, language).site;
    return {
      id: column,
      label:
        placeLabel ||
        (showsAll ? columnLabel(column, language) : inLanguage(columnLabels, language)[stem]),
      width: showsAll && [...LONG_STEMS, 'effects'].includes(stem) ? 'long' : widths[type.form],
      isReadOnly: !isEditable(table, column),
      spell: (typed) => respell(type, respell(type, typed), language),
    };
  });
}

export function gridRows(
  workings: Workings,
  table: TableName,
  columns: readonly string[],
  language: Language,
): GridRow[] {
  const { tables, original, preview } = workings;
  const text = inLanguage(editorMessages, language);
  return tables[table].map((row, index) => {
    const before = counterpart(original, table, row);
    const cells = columns.map((column): GridCell => {
      if (column === TOTAL) return { value: String(floodedBy(row).length) };
      const problem = problemAt(workings, table, index, column);
      const was = before
        ? text.original(readableCell(table, before, column, preview, language))
        : text.added;
      return {
        value: respell(cellType(table, column), row[column] ?? '', language),
        shown: readableCell(table, row, column, preview, language) || fallbackOf(row, column),
        change: before?.[column] === row[column] ? undefined : was,
        problem: problem && {
          isError: isError(problem),
          text: inLanguage(problem.message, language),
        },
        ...(table === 'floods' && floodMarks(row, column, language)),
      };
    });
    const startsGroup = index > 0 && row.year !== tables[table][index - 1]?.year;
    return { heading: String(index + FIRST_ROW), cells, startsGroup };
  });
}
