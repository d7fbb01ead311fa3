import { fold } from '../../../../common/text.ts';
import type { Sheet } from '../../../../sheets/sheet.ts';
import { checkTables, type Checked } from './check-tables.ts';
import { layOver, type LaidRow } from './lay-over.ts';
import { error, isError, warning, type Problem } from '../problems.ts';
import { readTable, type FoundTable } from './read-table.ts';
import { cellType, columnsOf, mapTables, MAX_ROWS, type TableName, type Tables } from './tables.ts';
import { houses } from './cells.ts';

export interface Imported extends Checked {
  tables: Tables;
  /** The shipped pack that the files say they come from. */
  origin?: string;
}

export interface ImportTarget {
  /** What the sheets are laid over, unless they extend a shipped pack. */
  base: Tables;
  shippedIds: readonly string[];
  shippedTables(id: string): Tables;
  /** The table that the user is looking at, for a sheet that fits several. */
  expected?: TableName;
}

/** Exported workbooks explain their columns in a sheet of this name. */
export const GUIDE_SHEET = { cs: 'Nápověda', en: 'Guide' } as const;

function isGuide({ name }: Sheet): boolean {
  return Object.values(GUIDE_SHEET).some((guide) => fold(guide) === fold(name));
}

function findTables(
  sheets: readonly Sheet[],
  problems: Problem[],
  { base, expected }: ImportTarget,
): Map<TableName, FoundTable> {
  const tables = new Map<TableName, FoundTable>();
  const skipped: Problem[] = [];
  for (const sheet of sheets) {
    if (isGuide(sheet) || sheet.rows.length === 0) continue;
    const { found, problems: sheetProblems } = readTable(sheet, base, expected);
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
  if (tables.size === 0 && !problems.some(isError)) problems.push(error({}, (say) => say.noHeader));
  else problems.push(...skipped);
  return tables;
}

/** A misspelt header would otherwise leave a source's old houses in a new flood, unnoticed. */
function keptSources(floods: FoundTable | undefined): Problem[] {
  const table = 'floods';
  return columnsOf(table)
    .filter(
      (column) => cellType(table, column) === houses && floods && !floods.columns.includes(column),
    )
    .map((column) => warning({ table, column }, (say) => say.keptColumn));
}

/** Lays the sheets over a pack and checks the result. Problems carry the sheets' row numbers. */
export function importSheets(sheets: readonly Sheet[], target: ImportTarget): Imported {
  const problems: Problem[] = [];
  const found = findTables(sheets, problems, target);
  const [about] = found.get('about')?.rows ?? [];
  const named = about?.cells.extends?.toLowerCase();
  const extended = target.shippedIds.find((id) => id === named);
  if (named && !extended) {
    const place = { table: 'about', row: about?.number, column: 'extends' } as const;
    problems.push(error(place, (say) => say.unknownBase(named, target.shippedIds.join(', '))));
  }
  if (!named) problems.push(...keptSources(found.get('floods')));
  const base = extended ? target.shippedTables(extended) : target.base;
  const laid = mapTables((table): LaidRow[] => {
    const given = found.get(table);
    const isUnreadable = problems.some(
      (problem) =>
        isError(problem) &&
        problem.table === table &&
        problem.column &&
        !given?.columns.includes(problem.column),
    );
    return given && !isUnreadable
      ? layOver(base[table], given, Boolean(named))
      : base[table].map((cells) => ({ cells }));
  });
  const tables = mapTables((table) =>
    // Once laid over its base, the pack is whole and extends nothing.
    laid[table].map(({ cells }) => (table === 'about' ? { ...cells, extends: '' } : cells)),
  );
  const checked = checkTables(tables, (table, index) => laid[table][index]?.number);
  problems.push(...checked.problems);
  return {
    ...checked,
    pack: problems.some(isError) ? undefined : checked.pack,
    problems,
    tables,
    origin: extended,
  };
}
