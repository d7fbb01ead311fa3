import { inLanguage } from '../../common/language.ts';
import { at, unique } from '../../common/lists.ts';
import { fold, tidy } from '../../common/text.ts';
import { isBlank, type Sheet } from '../sheet.ts';
import { isErrorValue, parseCell, respell } from './cells.ts';
import { findHeader, matchHeader, tablesNamedIn } from './headers.ts';
import { error, warning, type Problem } from './problems.ts';
import type { Row, Table, Tables } from './table.ts';
import { isNothing } from './words.ts';

/** A table as a file gives it: perhaps only some of its columns. */
export interface FoundTable {
  table: Table;
  columns: string[];
  rows: { number: number; cells: Row }[];
}

export interface ReadTable {
  found?: FoundTable;
  problems: Problem[];
}

/** The column that each position of a row holds, if any. */
type Layout = readonly (string | undefined)[];

export const FEWEST_COLUMNS = 2;
const TOTALS = /^(?:celkem|soucet|prumer|(?:sub|grand)?total|sum|mean|average)\d*$/;

/** "(gold)" or "$", as in a row of units below the header. */
const UNIT = /^\s*(?:[([].*[)\]]|[\p{Sc}%])\s*$/u;

/** What a wrong encoding leaves of Czech letters: "Pr?tr?" or "PrĹŻtrĹľ". */
const LOST_LETTERS = /\p{L}\?{1,3}\p{Ll}|[ĂÃ][ˇ¡©˝½şº]|[ĹÅ][™ˇ¡ľ¾Ż¯]|Ä[›Ť]/u;

function tablesSharingIds(sheet: Sheet, fitting: Table[], base: Tables): Table[] {
  const texts = new Set(sheet.rows.flat());
  const shared = fitting.map(
    (table) => table.rowsIn(base).filter(({ id = '' }) => texts.has(id)).length,
  );
  return fitting.filter(
    (_, index) => at(shared, index) > 1 && shared[index] === Math.max(...shared),
  );
}

/** Two decks may have the same columns, so other signs decide between such tables. */
function chooseTables(
  sheet: Sheet,
  among: readonly Table[],
  fitting: Table[],
  base: Tables,
  expected?: Table,
): Table[] {
  if (fitting.length === 1) return fitting;
  const [title = '', ...beside] = sheet.rows.find((cells) => !isBlank(cells)) ?? [];
  const hints = [
    tablesNamedIn(sheet.name, among),
    isBlank(beside) ? tablesNamedIn(title.slice(0, 200), among) : [],
    tablesSharingIds(sheet, fitting, base),
    [expected],
    fitting.filter(({ spec }) => !spec.isLate),
  ];
  const hinted = hints.map((tables) => fitting.filter((table) => tables.includes(table)));
  return hinted.find((tables) => tables.length === 1) ?? fitting;
}

/** In a header of two rows, a cell that spans both is written in the upper one. */
function layoutOf(sheet: Sheet, table: Table, headerIndex: number): Layout {
  const header = at(sheet.rows, headerIndex);
  const own = matchHeader(table, header);
  const above = matchHeader(table, sheet.rows[headerIndex - 1] ?? []);
  return own.map((column, position) =>
    header[position]?.trim() || own.includes(above[position]) ? column : above[position],
  );
}

function* headerProblems(
  table: Table,
  header: string[],
  layout: Layout,
  row: number,
): Generator<Problem> {
  for (const [position, column] of layout.entries()) {
    const name = tidy(at(header, position));
    if (column && layout.indexOf(column) < position)
      yield error({ table, row, column }, (say) => say.columnTwice);
    else if (!column && name) yield warning({ table, row }, (say) => say.spareColumn(name));
  }
  // A card with no id is known by its name instead.
  for (const column of table.hasIds ? [] : table.keys)
    if (!layout.includes(column)) yield error({ table, row, column }, (say) => say.missingColumn);
}

/** A line of text across the table, a row of sums or units, or something beside the table. */
function isRemark(table: Table, filled: string[], cells: Row): boolean {
  const first = at(filled, 0);
  if (Object.values(cells).every(isNothing)) return true;
  const isNamed = table.namesOf(cells).length > 0;
  if (TOTALS.test(fold(first))) return !(cells.id && isNamed);
  if (!isNamed && filled.every((text) => UNIT.test(text))) return true;
  if (isErrorValue(first)) return false;
  const key = at(table.keys, 0);
  const isOneText = filled.every((text) => text === first);
  return isOneText && cells[key] === first && !parseCell(table.typeOf(key), first).ok;
}

/** A group, such as a year, is often given once: in a merged cell, or on a line of its own. */
function withGroupOnEachRow(rows: FoundTable['rows'], column: string): FoundTable['rows'] {
  let group = '';
  return rows.flatMap(({ number, cells: { [column]: given, ...cells } }) => {
    group = given?.trim() || group;
    return Object.values(cells).every(isNothing)
      ? []
      : [{ number, cells: { ...cells, [column]: group } }];
  });
}

export function readBody(sheet: Sheet, table: Table, headerIndex: number): Required<ReadTable> {
  const header = at(sheet.rows, headerIndex);
  const layout = layoutOf(sheet, table, headerIndex);
  const problems = [...headerProblems(table, header, layout, headerIndex + 1)];
  const rows: FoundTable['rows'] = [];
  const columns = unique(layout.filter((column) => column !== undefined));
  for (const [index, texts] of sheet.rows.entries()) {
    const row = index + 1;
    const filled = texts.filter((text) => !isNothing(text));
    const isHeader = texts.every((text, position) => text === header[position]);
    if (index <= headerIndex || filled.length === 0 || isHeader) continue;
    const cells = Object.fromEntries(
      columns.map((column) => [
        column,
        respell(table.typeOf(column), texts[layout.indexOf(column)] ?? ''),
      ]),
    );
    if (isRemark(table, filled, cells))
      problems.push(warning({ table, row }, (say) => say.skippedRow(tidy(at(filled, 0)))));
    else rows.push({ number: row, cells });
    const garbled = Object.keys(cells).find((column) => LOST_LETTERS.test(cells[column] ?? ''));
    if (garbled) problems.push(warning({ table, row, column: garbled }, (say) => say.lostLetters));
    if (!isBlank(texts.slice(header.length)))
      problems.push(error({ table, row }, (say) => say.spareCells));
  }
  return {
    found: {
      table,
      columns,
      rows: table.spec.group ? withGroupOnEachRow(rows, table.spec.group) : rows,
    },
    problems,
  };
}

/** Recognises a sheet by its header. A sheet that is no table gives nothing, and no problem. */
export function readTable(
  sheet: Sheet,
  among: readonly Table[],
  base: Tables,
  expected?: Table,
): ReadTable {
  const header = findHeader(sheet.rows, among);
  if (header.score < FEWEST_COLUMNS) return { problems: [] };
  const tables = chooseTables(sheet, among, header.tables, base, expected);
  if (tables.length === 1) return readBody(sheet, at(tables, 0), header.index);
  const problem = error({ row: header.index + 1 }, (say, language) =>
    say.inFile(
      sheet.name,
      say.whichTable(tables.map((table) => inLanguage(table.label, language)).join(', ')),
    ),
  );
  return { problems: [problem] };
}
