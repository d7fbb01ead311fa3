import { inBothLanguages, inLanguage } from '../../../../common/language.ts';
import { crossCheck, readRules } from './cross-checks.ts';
import type { Pack, RuleNumbers } from '../pack.ts';
import { error, FIRST_ROW, isError, type Problem } from '../problems.ts';
import {
  either,
  readRow,
  toAdvantage,
  toFlood,
  toMeasure,
  toQuestion,
  toStoryCard,
  toVillage,
  type Values,
} from './read-rows.ts';
import { keyColumns, keyOf, MAX_ROWS, TABLE_NAMES, type TableName, type Tables } from './tables.ts';
import { SOURCES } from '../vocabulary.ts';
import { siteLabels } from '../word-messages.ts';

export interface Checked {
  /** Only when no problem is an error. */
  pack?: Pack;
  /** What the rows without errors add up to, for previews. It may not be playable. */
  preview: Pack;
  problems: Problem[];
}

/** The number that a spreadsheet shows for a table's row, if it shows the row at all. */
export type RowNumbers = (table: TableName, index: number) => number | undefined;

function rowProblems(tables: Tables, table: TableName, rowNumber: RowNumbers): Problem[] {
  const maxRows = table === 'about' ? 1 : MAX_ROWS;
  if (tables[table].length > maxRows) return [error({ table }, (say) => say.tooManyRows(maxRows))];
  const firstWithKey = new Map<string, number>();
  return tables[table].flatMap((cells, index) => {
    const row = rowNumber(table, index);
    const problems = readRow(table, cells).problems.map((problem): Problem => ({
      ...problem,
      table,
      row,
    }));
    const keys = keyColumns(table);
    if (problems.some(({ column = '' }) => keys.includes(column))) return problems;
    const first = firstWithKey.get(keyOf(table, cells));
    if (first === undefined) firstWithKey.set(keyOf(table, cells), row ?? index + FIRST_ROW);
    else problems.push(error({ table, row, column: keys.at(-1) }, (say) => say.twice(first)));
    return problems;
  });
}

function assemble(tables: Tables): Pack {
  const valid = <Table extends TableName>(table: Table): Values<Table>[] =>
    tables[table].slice(0, MAX_ROWS).flatMap((row) => readRow(table, row).values ?? []);
  const [about] = valid('about');
  const rules = readRules(tables) as RuleNumbers;
  const places = SOURCES.map((source) => {
    const row = valid('places').find(({ id }) => id === source);
    const name = row
      ? either(row.name_cs, row.name_en)
      : inBothLanguages((language) => inLanguage(siteLabels, language)[source]);
    return [source, name];
  });
  return {
    id: about?.id ?? '',
    name: either(about?.name_cs, about?.name_en),
    description: either(about?.description_cs, about?.description_en),
    rules,
    villages: valid('villages').map(toVillage),
    floods: valid('floods')
      .map(toFlood)
      .filter(({ year }) => !(year > rules.years))
      .sort((a, b) => a.year - b.year || a.die - b.die),
    measures: valid('measures').map(toMeasure),
    events: valid('events').map(toStoryCard),
    advantages: valid('advantages').map(toAdvantage),
    hardTimes: valid('hardTimes').map(toStoryCard),
    questions: valid('questions').map(toQuestion),
    places: Object.fromEntries(places) as Pack['places'],
  };
}

/** Finds every problem of the tables at once. A pack that comes out can be played to the end. */
export function checkTables(
  tables: Tables,
  rowNumber: RowNumbers = (_, index) => index + FIRST_ROW,
): Checked {
  const preview = assemble(tables);
  const problems = [
    ...TABLE_NAMES.flatMap((table) => rowProblems(tables, table, rowNumber)),
    ...crossCheck(tables, preview).map(({ index, ...problem }) =>
      problem.table && index !== undefined
        ? { ...problem, row: rowNumber(problem.table, index) }
        : problem,
    ),
  ];
  return { pack: problems.some(isError) ? undefined : preview, preview, problems };
}
