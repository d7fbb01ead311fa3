import { unwrap } from '../../../common/result.ts';
import { readCsv } from '../../../sheets/read-csv.ts';
import { rateRows } from './tables/headers.ts';
import { importSheets, type ImportTarget } from './tables/import-sheets.ts';
import type { Pack } from './pack.ts';
import { describeProblem } from './tables/problem-text.ts';
import { isError } from './problems.ts';
import { mapTables, type Tables } from './tables/tables.ts';

export const STANDARD_PACK_ID = 'standard';

/** By paths such as `./standard/about.csv`. */
export const PRESENT_FILES = import.meta.glob<string>(['./*/*.csv', '!**/babinsky/*'], {
  base: '../../../../scenarios',
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The shipped packs at one revision. They share it, since one pack may extend another. */
export interface Edition {
  /** The standard pack comes first. */
  ids: readonly string[];
  load(id: string): { pack: Pack; tables: Tables };
}

function targetIn(packs: Edition, base: Tables): ImportTarget {
  return { base, shippedIds: packs.ids, shippedTables: (id) => packs.load(id).tables };
}

/** Reads each pack when it is first asked for. */
export function edition(contents: Readonly<Record<string, string>>): Edition {
  const files = Object.entries(contents).map(([path, content]) => {
    const [folder = '', name = ''] = path.split('/').slice(-2);
    return { folder, name, content };
  });
  const ids = files
    .filter(({ name }) => name === 'about.csv')
    .map(({ folder }) => folder)
    .sort((a, b) => Number(b === STANDARD_PACK_ID) - Number(a === STANDARD_PACK_ID));
  const loaded = new Map<string, { pack: Pack; tables: Tables }>();

  function load(id: string): { pack: Pack; tables: Tables } {
    const known = loaded.get(id);
    if (known) return known;
    const sheets = files
      .filter(({ folder }) => folder === id)
      .map(({ name, content }) => ({ name, rows: unwrap(readCsv(content, rateRows)) }));
    const empty = mapTables(() => []);
    const { pack, tables, problems } = importSheets(sheets, targetIn({ ids, load }, empty));
    if (!pack) {
      const errors = problems.filter(isError).map((problem) => describeProblem(problem, 'en'));
      throw new Error(`The shipped pack "${id}" cannot be read:\n${errors.join('\n')}`);
    }
    loaded.set(id, { pack, tables });
    return { pack, tables };
  }
  return { ids, load };
}

export const shipped = edition(PRESENT_FILES);
export const SHIPPED_PACK_IDS = shipped.ids;

/** For laying sheets over these tables, or over the shipped pack that they extend. */
export function importTarget(base: Tables): ImportTarget {
  return targetIn(shipped, base);
}

/** The id must be one of `SHIPPED_PACK_IDS`. */
export function shippedPack(id: string): Pack {
  return shipped.load(id).pack;
}

export function shippedTables(id: string): Tables {
  return shipped.load(id).tables;
}

export function standardPack(): Pack {
  return shippedPack(STANDARD_PACK_ID);
}
