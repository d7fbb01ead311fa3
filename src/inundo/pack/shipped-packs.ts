import { unwrap } from '../../common/result.ts';
import { readCsv } from '../../sheets/read-csv.ts';
import { rateRows } from './tables/headers.ts';
import { importSheets, type ImportTarget } from './tables/import-sheets.ts';
import type { Pack } from './pack.ts';
import { describeProblem } from './tables/problem-text.ts';
import { isError } from './problems.ts';
import { mapTables, type Tables } from './tables/tables.ts';

export const STANDARD_PACK_ID = 'standard';

const FILES = Object.entries(
  import.meta.glob<string>(['../../../scenarios/*/*.csv', '!**/babinsky/*'], {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
).map(([path, content]) => {
  const [folder = '', name = ''] = path.split('/').slice(-2);
  return { folder, name, content };
});

/** The standard pack comes first. */
export const SHIPPED_PACK_IDS: readonly string[] = FILES.filter(({ name }) => name === 'about.csv')
  .map(({ folder }) => folder)
  .sort((a, b) => Number(b === STANDARD_PACK_ID) - Number(a === STANDARD_PACK_ID));

const loaded = new Map<string, { pack: Pack; tables: Tables }>();

/** For laying sheets over these tables, or over the shipped pack that they extend. */
export function importTarget(base: Tables): ImportTarget {
  return { base, shippedIds: SHIPPED_PACK_IDS, shippedTables };
}

function load(id: string): { pack: Pack; tables: Tables } {
  const known = loaded.get(id);
  if (known) return known;
  const sheets = FILES.filter(({ folder }) => folder === id).map(({ name, content }) => ({
    name,
    rows: unwrap(readCsv(content, rateRows)),
  }));
  const { pack, tables, problems } = importSheets(sheets, importTarget(mapTables(() => [])));
  if (!pack) {
    const errors = problems.filter(isError).map((problem) => describeProblem(problem, 'en'));
    throw new Error(`The shipped pack "${id}" cannot be read:\n${errors.join('\n')}`);
  }
  loaded.set(id, { pack, tables });
  return { pack, tables };
}

/** The id must be one of `SHIPPED_PACK_IDS`. */
export function shippedPack(id: string): Pack {
  return load(id).pack;
}

export function shippedTables(id: string): Tables {
  return load(id).tables;
}

export function standardPack(): Pack {
  return shippedPack(STANDARD_PACK_ID);
}
