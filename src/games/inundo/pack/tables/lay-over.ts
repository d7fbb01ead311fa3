import { LANGUAGES } from '../../../../common/language.ts';
import { fold, withoutAccents } from '../../../../common/text.ts';
import { id, isErrorValue } from './cells.ts';
import type { FoundTable } from './read-table.ts';
import { cellType, keyOf, nameStem, tidyRow, type Row, type TableName } from './tables.ts';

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

function namesOf(table: TableName, row: Row): string[] {
  return LANGUAGES.map((language) => row[`${nameStem(table)}_${language}`] ?? '').filter(Boolean);
}

/** Teachers need not write ids: a card takes that of its namesake, or one made from its name. */
function withIds({ table, rows }: FoundTable, base: readonly Row[]): FoundTable['rows'] {
  if (cellType(table, 'id') !== id) return rows;
  const given = new Set(rows.map(({ cells }) => cells.id));
  const taken = new Set([...given, ...base.map((row) => row.id)]);
  const named = base.map((row) => ({ id: row.id ?? '', names: namesOf(table, row).map(fold) }));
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
    const [name = ''] = namesOf(table, cells);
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
  const baseIndex = new Map(base.map((row, index) => [keyOf(table, row), index]));
  const laid = withIds(found, base).map(({ number, cells }) => {
    const index = baseIndex.get(keyOf(table, cells)) ?? base.length;
    return { index, number, cells: tidyRow(table, { ...base[index], ...cells }) };
  });
  // These tables have a fixed set of rows, so a missing one can only mean "unchanged".
  const keepsRows = isPatch || ['rules', 'places', 'about'].includes(table);
  const kept = base
    .map((cells, index) => ({ index, cells }))
    .filter(({ index }) => keepsRows && !laid.some((row) => row.index === index));
  // Decks are shuffled and floods are looked up, so only the questions' order is the author's.
  if (table === 'questions' && !isPatch) return laid;
  const rows = [...kept, ...laid].sort((a, b) => a.index - b.index);
  const order = ({ cells }: LaidRow): number => Number(cells.year) * 10 + Number(cells.die) || 0;
  return table === 'floods' ? rows.sort((a, b) => order(a) - order(b)) : rows;
}
