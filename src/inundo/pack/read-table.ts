import { at } from '../../common/lists.ts';
import { fold, tidy } from '../../sheets/fold.ts';
import { isBlank, type Sheet } from '../../sheets/sheet.ts';
import { parseCell, respell } from './cells.ts';
import { findHeader, matchHeader, tablesNamedIn } from './headers.ts';
import { error, warning, type Problem } from './problems.ts';
import { cellType, COLUMNS, keyColumns, type Row, type TableName } from './tables.ts';
import { tableLabels } from './word-messages.ts';

/** A table as a file gives it: perhaps only some of its columns. */
export interface FoundTable {
  table: TableName;
  columns: string[];
  rows: { number: number; cells: Row }[];
}

export interface ReadTable {
  found?: FoundTable;
  problems: Problem[];
}

const FEWEST_COLUMNS = 2;
const TOTALS = /^(?:celkem|soucet|prumer|(?:sub|grand)?total|sum|mean|average)\d*$/;

/** Events and hard times have the same columns, so the name decides between such tables. */
function chooseTables(sheet: Sheet, fitting: TableName[], expected?: TableName): TableName[] {
  const title = sheet.rows.find((cells) => !isBlank(cells))?.join(' ') ?? '';
  const hints = [tablesNamedIn(sheet.name), tablesNamedIn(title.slice(0, 200)), [expected]];
  const hinted = hints.map((tables) => fitting.filter((table) => tables.includes(table)));
  return hinted.find((tables) => tables.length === 1) ?? fitting;
}

function* headerProblems(
  table: TableName,
  header: string[],
  columns: (string | undefined)[],
  row: number,
): Generator<Problem> {
  for (const [index, column] of columns.entries()) {
    const name = tidy(at(header, index));
    if (column && columns.indexOf(column) < index)
      yield error({ table, row, column }, (say) => say.columnTwice);
    else if (!column && name) yield warning({ table, row }, (say) => say.spareColumn(name));
  }
  // A card with no id is known by its name instead.
  for (const column of keyColumns(table).filter((key) => key !== 'id' || table === 'places'))
    if (!columns.includes(column)) yield error({ table, row, column }, (say) => say.missingColumn);
}

/** A line of text across the table, or a row of sums. */
function isRemark(table: TableName, filled: string[], cells: Row): boolean {
  const [first = ''] = filled;
  if (TOTALS.test(fold(first))) return !cells.id || cells.id === first.trim();
  const [key = ''] = keyColumns(table);
  const isOneText = filled.every((text) => text === first);
  return isOneText && cells[key] === first && !parseCell(cellType(table, key), first).ok;
}

function readBody(sheet: Sheet, table: TableName, headerIndex: number): Required<ReadTable> {
  const header = at(sheet.rows, headerIndex);
  const columns = matchHeader(table, header);
  const problems = [...headerProblems(table, header, columns, headerIndex + 1)];
  const rows: FoundTable['rows'] = [];
  let year = '';
  for (const [index, texts] of sheet.rows.entries()) {
    const row = index + 1;
    const isHeader = texts.every((text, position) => text === header[position]);
    if (index <= headerIndex || isBlank(texts) || isHeader) continue;
    const cells: Record<string, string> = {};
    for (const [position, column] of columns.entries())
      if (column) cells[column] = respell(cellType(table, column), texts[position] ?? '');
    const filled = texts.filter((text) => text.trim());
    if (
      isRemark(table, filled, cells) ||
      columns.every((column, position) => !column || !texts[position]?.trim())
    ) {
      problems.push(warning({ table, row }, (say) => say.skippedRow(tidy(at(filled, 0)))));
      continue;
    }
    if (!isBlank(texts.slice(header.length)))
      problems.push(error({ table, row }, (say) => say.spareCells));
    if (table === 'floods') {
      // A year is often given once: in a merged cell, or on a line of its own.
      cells.year = year = cells.year?.trim() || year;
      if (
        new Set(filled).size === 1 &&
        respell(COLUMNS.floods.year, at(filled, 0)) === year &&
        !texts[columns.indexOf('die')]?.match(/^\s*\d\s*$/)
      )
        continue;
    }
    rows.push({ number: row, cells });
  }
  return {
    found: { table, columns: columns.filter((column) => column !== undefined), rows },
    problems,
  };
}

/** Recognises a sheet by its header. A sheet that is no table gives nothing, and no problem. */
export function readTable(sheet: Sheet, expected?: TableName): ReadTable {
  const header = findHeader(sheet.rows);
  if (header.score < FEWEST_COLUMNS) return { problems: [] };
  const tables = chooseTables(sheet, header.tables, expected);
  if (tables.length === 1) return readBody(sheet, at(tables, 0), header.index);
  const problem = error({ row: header.index + 1 }, (say, language) =>
    say.inFile(
      sheet.name,
      say.whichTable(tables.map((table) => tableLabels[language][table]).join(', ')),
    ),
  );
  return { problems: [problem] };
}
