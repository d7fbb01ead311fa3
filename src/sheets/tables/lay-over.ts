import { fold, withoutAccents } from '../../common/text.ts';
import { id, isErrorValue } from './cells.ts';
import type { FoundTable } from './read-table.ts';
import { MAX_ROWS, type Row } from './table.ts';

export interface LaidRow {
  cells: Row;
  /** Its row in the file, unless the file left it as it was. */
  number?: number;
}

const ID_STEM_LENGTH = 40;

function slug(text: string): string {
  const words =
    withoutAccents(text)
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  return words.join('-').slice(0, ID_STEM_LENGTH);
}

/** An id from a name, which no row has yet. */
export function freeId(name: string, taken: ReadonlySet<string | undefined>): string {
  const stem = id.parse(slug(name)).ok ? slug(name) : 'card';
  let candidate = stem;
  for (let number = 2; taken.has(candidate); number++) candidate = `${stem}-${number}`;
  return candidate;
}

/** Teachers need not write ids: a card takes that of its namesake, or one made from its name. */
function withIds({ table, rows }: FoundTable, base: readonly Row[]): FoundTable['rows'] {
  if (!table.hasIds) return rows;
  const given = new Set(rows.map(({ cells }) => cells.id));
  const taken = new Set([...given, ...base.map((row) => row.id)]);
  const named = base.map((row) => ({ id: row.id ?? '', names: table.namesOf(row).map(fold) }));
  return rows.map(({ number, cells }) => {
    const typed = cells.id?.trim() ?? '';
    if (isErrorValue(typed)) return { number, cells };
    const known = typed && base.find((row) => fold(row.id ?? '') === fold(typed))?.id;
    if (typed) {
      const isExact = base.some((row) => row.id === typed);
      const spelt = isExact
        ? typed
        : known && !given.has(known)
          ? known
          : id.parse(typed).ok
            ? typed
            : slug(typed) || typed;
      return { number, cells: { ...cells, id: spelt } };
    }
    const [name = ''] = table.namesOf(cells);
    const namesake = named.find((row) => !given.has(row.id) && row.names.includes(fold(name)));
    const newId = namesake?.id ?? freeId(name, taken);
    given.add(newId);
    taken.add(newId);
    return { number, cells: { ...cells, id: newId } };
  });
}

/**
 * Lays a file's table over the present one. Columns that the file lacks keep their cells.
 * Rows that it lacks are removed, unless it is a patch, which lists only what differs.
 */
export function layOver(base: readonly Row[], found: FoundTable, isPatch: boolean): LaidRow[] {
  const { table } = found;
  const baseIndex = new Map(base.map((row, index) => [table.keyOf(row), index]));
  const laid = withIds(found, base).map(({ number, cells }) => {
    const index = baseIndex.get(table.keyOf(cells)) ?? base.length;
    return { index, number, cells: table.tidy({ ...base[index], ...cells }) };
  });
  const { hasFixedRows, isOrdered, group } = table.spec;
  // Among fixed rows, a missing one can only mean "unchanged".
  const keepsRows = isPatch || hasFixedRows;
  const kept = base
    .map((cells, index) => ({ index, cells }))
    .filter(({ index }) => keepsRows && !laid.some((row) => row.index === index));
  if (isOrdered && !isPatch) return laid;
  const rows = [...kept, ...laid].sort((a, b) => a.index - b.index);
  // Rows whose keys are no numbers come first, where they are seen.
  const rank = ({ cells }: LaidRow): number =>
    table.keys.reduce((high, key) => high * MAX_ROWS + Number(cells[key]), 0) || 0;
  return group ? rows.sort((a, b) => rank(a) - rank(b)) : rows;
}
