import { inLanguage, type Language, type Text } from '../../common/language.ts';
import { error, FIRST_ROW, isError, type Problem } from './problems.ts';
import { either, MAX_ROWS, type AboutTable, type Row, type Table, type Tables } from './table.ts';

/** What every pack says of itself. */
export interface About {
  id: string;
  name: Text;
  description: Text;
}

/** A problem between rows or tables, placed by the row's index. */
export type Finding = Problem & { index?: number };

/** All that reading, checking and writing a game's packs needs to know. */
export interface PackFormat<Pack extends About = About> {
  /** From `defineTables`. */
  tables: Readonly<Record<string, Table>> & { about: AboutTable };
  /** Makes a pack of the rows that have no errors. */
  assemble(tables: Tables, about: About): Pack;
  /** Whatever else would keep the pack from being played to the end, or spoil it. */
  crossCheck?(tables: Tables, preview: Pack): Finding[];
  /** Further lines for the workbook's guide. */
  guide?(language: Language): string[][];
}

/** A game's shipped packs at one revision. They share it, since one pack may extend another. */
export interface Edition<Pack extends About = About> {
  format: PackFormat<Pack>;
  /** The default pack comes first. */
  ids: readonly string[];
  load(id: string): { pack: Pack; tables: Tables };
}

export interface Checked<Pack = About> {
  /** Only when no problem is an error. */
  pack?: Pack;
  /** What the rows without errors add up to, for previews. It may not be playable. */
  preview: Pack;
  problems: Problem[];
}

export function tablesOf(format: PackFormat): Table[] {
  return Object.values(format.tables);
}

export function mapTables(format: PackFormat, make: (table: Table) => readonly Row[]): Tables {
  return Object.fromEntries(tablesOf(format).map((table) => [table.name, make(table)]));
}

/** The number that a spreadsheet shows for a table's row, if it shows the row at all. */
type RowNumbers = (table: string, index: number) => number | undefined;

function rowProblems(tables: Tables, table: Table, rowNumber: RowNumbers): Problem[] {
  const { keys, isAbout } = table;
  const rows = table.rowsIn(tables);
  const maxRows = isAbout ? 1 : MAX_ROWS;
  if (rows.length > maxRows) return [error({ table }, (say) => say.tooManyRows(maxRows))];
  if (isAbout && rows.length === 0)
    return [error({ table }, (say, language) => say.missingRow(inLanguage(table.label, language)))];
  const firstWithKey = new Map<string, number>();
  return rows.flatMap((cells, index) => {
    const row = rowNumber(table.name, index);
    const problems = table.read(cells).problems.map((each): Problem => ({ ...each, table, row }));
    if (problems.some(({ column = '' }) => keys.includes(column))) return problems;
    const first = firstWithKey.get(table.keyOf(cells));
    if (first === undefined) firstWithKey.set(table.keyOf(cells), row ?? index + FIRST_ROW);
    else problems.push(error({ table, row, column: keys.at(-1) }, (say) => say.twice(first)));
    return problems;
  });
}

/** Finds every problem of the tables at once. A pack that comes out can be played to the end. */
export function checkTables<Pack extends About>(
  format: PackFormat<Pack>,
  tables: Tables,
  rowNumber: RowNumbers = (_, index) => index + FIRST_ROW,
): Checked<Pack> {
  const [about] = format.tables.about.valuesIn(tables);
  const preview = format.assemble(tables, {
    id: about?.id ?? '',
    name: either(about?.name_cs, about?.name_en),
    description: either(about?.description_cs, about?.description_en),
  });
  const problems = [
    ...tablesOf(format).flatMap((table) => rowProblems(tables, table, rowNumber)),
    ...(format.crossCheck?.(tables, preview) ?? []).map(({ index, ...problem }) =>
      problem.table && index !== undefined
        ? { ...problem, row: rowNumber(problem.table.name, index) }
        : problem,
    ),
  ];
  return { pack: problems.some(isError) ? undefined : preview, preview, problems };
}
