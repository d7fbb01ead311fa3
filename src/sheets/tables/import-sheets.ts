import { builtInFor, LANGUAGES, type Language } from '../../common/language.ts';
import { at, unique } from '../../common/lists.ts';
import { fold } from '../../common/text.ts';
import type { Sheet } from '../sheet.ts';
import {
  checkTables,
  mapTables,
  tablesOf,
  type About,
  type Checked,
  type Edition,
} from './format.ts';
import { layOver, type LaidRow } from './lay-over.ts';
import { sheetNames } from './messages.ts';
import { error, isError, warning, type Problem } from './problems.ts';
import { readTable, type FoundTable } from './read-table.ts';
import { MAX_ROWS, splitColumn, type Table, type Tables } from './table.ts';

export interface Imported<Pack = About> extends Checked<Pack> {
  tables: Tables;
  /** The shipped pack that the files say they come from. */
  origin?: string;
}

function isGuide({ name }: Sheet): boolean {
  return LANGUAGES.some((language) => fold(sheetNames[language].guide) === fold(name));
}

/** In English, the columns' own names. */
function sampleHeader(table: Table, language: Language): string {
  const names = table.columns.map((column) =>
    builtInFor(language) === 'en' ? splitColumn(column).stem : table.stemLabel(column, language),
  );
  return unique(names).slice(0, 4).join(', ');
}

function findTables(
  sheets: readonly Sheet[],
  problems: Problem[],
  among: readonly Table[],
  base: Tables,
  expected?: Table,
): Map<Table, FoundTable> {
  const tables = new Map<Table, FoundTable>();
  const skipped: Problem[] = [];
  for (const sheet of sheets) {
    if (isGuide(sheet) || sheet.rows.length === 0) continue;
    const { found, problems: sheetProblems } = readTable(sheet, among, base, expected);
    problems.push(...sheetProblems);
    if (!found) {
      if (sheetProblems.length === 0)
        skipped.push(warning({}, (say) => say.skippedSheet(sheet.name)));
      continue;
    }
    const { table } = found;
    if (tables.has(table)) problems.push(error({ table }, (say) => say.tableTwice(sheet.name)));
    else if (found.rows.length > MAX_ROWS)
      problems.push(error({ table }, (say) => say.tooManyRows(MAX_ROWS)));
    else tables.set(table, found);
  }
  if (tables.size === 0 && !problems.some(isError))
    problems.push(error({}, (say, language) => say.noHeader(sampleHeader(at(among, 0), language))));
  else problems.push(...skipped);
  return tables;
}

function leftOut({ table, columns }: FoundTable): Problem[] {
  return table.columns.flatMap((column) => {
    const message = table.typeOf(column).ifLeftOut;
    return message && !columns.includes(column)
      ? { severity: 'warning', table, column, message }
      : [];
  });
}

/**
 * Lays the sheets over tables, or over the shipped pack that they extend, and checks the result.
 * Problems carry the sheets' row numbers.
 * @param expected - the table that the user is looking at, for a sheet that fits several
 */
export function importSheets<Pack extends About>(
  sheets: readonly Sheet[],
  packs: Edition<Pack>,
  present: Tables,
  expected?: Table,
): Imported<Pack> {
  const { format, ids } = packs;
  const problems: Problem[] = [];
  const found = findTables(sheets, problems, tablesOf(format), present, expected);
  const [about] = found.get(format.tables.about)?.rows ?? [];
  const named = about?.cells.extends?.toLowerCase();
  const extended = ids.find((id) => id === named);
  if (named && !extended) {
    const place = { table: format.tables.about, row: about?.number, column: 'extends' };
    problems.push(error(place, (say) => say.unknownBase(named, ids.join(', '))));
  }
  if (!named) problems.push(...[...found.values()].flatMap(leftOut));
  const base = extended ? packs.load(extended).tables : present;
  const laid = new Map<string, LaidRow[]>();
  const tables = mapTables(format, (table) => {
    const given = found.get(table);
    const isUnreadable = problems.some(
      (problem) =>
        isError(problem) &&
        problem.table === table &&
        problem.column &&
        !given?.columns.includes(problem.column),
    );
    const rows =
      given && !isUnreadable
        ? layOver(table.rowsIn(base), given, Boolean(named))
        : table.rowsIn(base).map((cells) => ({ cells }));
    laid.set(table.name, rows);
    // Once laid over its base, the pack is whole and extends nothing.
    return rows.map(({ cells }) => (table.isAbout ? { ...cells, extends: '' } : cells));
  });
  const checked = checkTables(format, tables, (table, index) => laid.get(table)?.[index]?.number);
  problems.push(...checked.problems);
  return {
    ...checked,
    pack: problems.some(isError) ? undefined : checked.pack,
    problems,
    tables,
    origin: extended,
  };
}
