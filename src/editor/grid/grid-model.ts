import { builtInFor, inLanguage, type Language } from '../../common/language.ts';
import { respell } from '../../sheets/tables/cells.ts';
import { counterpart } from '../../sheets/tables/changes.ts';
import type { About } from '../../sheets/tables/format.ts';
import { FIRST_ROW, isError, type Problem } from '../../sheets/tables/problems.ts';
import { either, splitColumn, type Row, type Table } from '../../sheets/tables/table.ts';
import type { TableView, Workings } from '../contract.ts';
import { editorMessages } from '../messages.ts';
import { twinOf } from '../translations.ts';
import type { GridCell, GridColumn, GridRow } from './grid-types.ts';

/** Stands for a view's derived column, which is none of the table's. */
const DERIVED = '=';
const WIDTHS = {
  text: 'wide',
  number: 'narrow',
  flag: 'narrow',
  list: 'medium',
  choice: 'medium',
} as const;

export function viewOf({ editor }: Workings, table: Table): TableView {
  return editor.views?.[table.name] ?? {};
}

/** The columns with these stems, or all that people fill in, in one language. */
export function columnsIn(table: Table, language: Language, stems?: readonly string[]): string[] {
  return table.columns.filter((column) => {
    const { stem, language: own } = splitColumn(column);
    const isMeant = stems?.includes(stem) ?? !(table.hasIds && column === 'id');
    return isMeant && (!own || own === builtInFor(language));
  });
}

export function shownColumns(
  table: Table,
  view: TableView,
  language: Language,
  showsAll: boolean,
): string[] {
  const columns = (showsAll ? table.columns : columnsIn(table, language, view.main)).filter(
    (column) => !table.isAbout || splitColumn(column).language,
  );
  return view.derived ? [...columns, DERIVED] : columns;
}

export function isEditable(table: Table, column: string): boolean {
  return column !== DERIVED && !(table.spec.hasFixedRows && table.keys.includes(column));
}

/** A cell as people read it: in sentences if it has any, and choices in their language. */
export function readableCell(
  table: Table,
  row: Row,
  column: string,
  preview: About,
  language: Language,
): string {
  const typed = row[column] ?? '';
  const type = table.typeOf(column);
  return (
    (type.inRow?.(row) ?? type).describe?.(typed, preview, language) ??
    respell(type, typed, language)
  );
}

/** The other language's text, which an empty cell falls back to. */
export function fallbackOf(row: Row, column: string): string {
  const { stem, language } = splitColumn(column);
  return language ? inLanguage(either(row[`${stem}_cs`], row[`${stem}_en`]), language) : '';
}

/** A text that both languages show is reported in one of them, but either mends it. */
export function problemAt(
  { problems, tables }: Workings,
  table: Table,
  index: number,
  column: string,
): Problem | undefined {
  const row = table.rowsIn(tables)[index] ?? {};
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

export function gridColumns(
  table: Table,
  view: TableView,
  columns: readonly string[],
  language: Language,
  showsAll: boolean,
): GridColumn[] {
  return columns.map((column) => {
    if (view.derived && column === DERIVED)
      return { id: column, label: view.derived.label(), width: 'narrow', isReadOnly: true };
    const type = table.typeOf(column);
    const label = showsAll
      ? table.columnLabel(column, language)
      : table.stemLabel(column, language);
    const longWidth = showsAll ? 'long' : 'wide';
    return {
      id: column,
      label: view.heading?.(column) ?? label,
      width: type.isLong ? longWidth : WIDTHS[type.form],
      isReadOnly: !isEditable(table, column),
      spell: (typed) => respell(type, respell(type, typed), language),
    };
  });
}

export function gridRows(
  workings: Workings,
  table: Table,
  columns: readonly string[],
  language: Language,
): GridRow[] {
  const { tables, original, preview } = workings;
  const text = inLanguage(editorMessages, language);
  const view = viewOf(workings, table);
  const rows = table.rowsIn(tables);
  const { group = '' } = table.spec;
  return rows.map((row, index) => {
    const before = counterpart(original, table, row);
    const cells = columns.map((column): GridCell => {
      if (view.derived && column === DERIVED) return { value: view.derived.value(row) };
      const problem = problemAt(workings, table, index, column);
      const was = before
        ? text.original(readableCell(table, before, column, preview, language))
        : text.added;
      return {
        value: respell(table.typeOf(column), row[column] ?? '', language),
        shown: readableCell(table, row, column, preview, language) || fallbackOf(row, column),
        change: before?.[column] === row[column] ? undefined : was,
        problem: problem && {
          isError: isError(problem),
          text: inLanguage(problem.message, language),
        },
        ...view.marks?.(row, column),
      };
    });
    const startsGroup = index > 0 && row[group] !== rows[index - 1]?.[group];
    return { heading: String(index + FIRST_ROW), cells, startsGroup };
  });
}
