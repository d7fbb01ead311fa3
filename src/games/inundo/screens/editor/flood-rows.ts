import { Minus, Plus } from 'lucide';
import type { Tool } from '../../../../editor/contract.ts';
import type { GridCell } from '../../../../editor/grid/grid-types.ts';
import type { Row, Tables } from '../../../../sheets/tables/table.ts';
import { snakeCase } from '../../../../sheets/tables/words.ts';
import { localize } from '../../../../ui/localize.ts';
import { DIE_FACES } from '../../pack/floods.ts';
import { mergeHouses, ROW_LETTERS, rowOf, type House } from '../../pack/houses.ts';
import { MAX_YEARS, TABLES } from '../../pack/tables/tables.ts';
import { SOURCES, type Source } from '../../pack/vocabulary.ts';
import { floodMessages } from './messages.ts';

export function sourceOf(column: string): Source | undefined {
  return SOURCES.find((source) => snakeCase(source) === column);
}

export function housesFrom(row: Row, source: Source): readonly House[] | undefined {
  const cells: Record<string, unknown> = TABLES.floods.read(row).cells;
  return cells[snakeCase(source)] as readonly House[] | undefined;
}

export function floodedBy(row: Row): House[] {
  return mergeHouses(...SOURCES.map((source) => housesFrom(row, source) ?? []));
}

export function floodMarks(row: Row, column: string): Partial<GridCell> {
  const source = sourceOf(column);
  const houses = source && housesFrom(row, source);
  if (!houses?.length) return {};
  const isInferred = houses.some((house) =>
    row.assumed?.includes(ROW_LETTERS.charAt(rowOf(house))),
  );
  return {
    // A row's letter stays on one line with its numbers.
    shown: row[column]?.replace(/(?<=[A-P]) (?=\d)/g, '\u00a0').replaceAll('-', '\u2011'),
    note: localize(floodMessages).houses(houses.length),
    tag: isInferred ? localize(floodMessages).inferred : undefined,
  };
}

function lastYear(tables: Tables): number {
  return Math.max(0, ...TABLES.floods.rowsIn(tables).map(({ year }) => Number(year) || 0));
}

/**
 * Adds or drops years at the end. New years repeat the one before. A game that used every year
 * grows with them, and none outlasts them.
 */
export function withYears(tables: Tables, years: number): Tables {
  const last = lastYear(tables);
  const kept = TABLES.floods.rowsIn(tables).filter(({ year }) => !(Number(year) > years));
  const added = years > last ? kept.slice(-DIE_FACES.length) : [];
  const floods = [...kept, ...added.map((row) => ({ ...row, year: String(years), assumed: '' }))];
  const isInStep = ({ rule, value }: Row): boolean =>
    years > last
      ? rule === 'years' && Number(value) === last
      : (rule === 'years' || rule === 'short_years') && Number(value) > years;
  const rules = TABLES.rules
    .rowsIn(tables)
    .map((row) => (isInStep(row) ? { ...row, value: String(years) } : row));
  return { ...tables, floods, rules };
}

export function yearTools(tables: Tables): Tool[] {
  const { addYear, removeYear } = localize(floodMessages);
  const years = lastYear(tables);
  return [
    {
      icon: Plus,
      label: addYear,
      isPossible: years < MAX_YEARS,
      edit: () => withYears(tables, years + 1),
    },
    {
      icon: Minus,
      label: removeYear,
      isPossible: years > 1,
      edit: () => withYears(tables, years - 1),
    },
  ];
}
