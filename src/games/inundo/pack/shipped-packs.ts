import { readEdition, type Files } from '../../../sheets/tables/edition.ts';
import type { Edition } from '../../../sheets/tables/format.ts';
import type { Tables } from '../../../sheets/tables/table.ts';
import type { Pack } from './pack.ts';
import { packFormat } from './tables/pack-format.ts';

export const STANDARD_PACK_ID = 'standard';

export const PRESENT_FILES = import.meta.glob<string>(
  ['./*/*.csv', '!**/babinsky/*', '!**/river/*'],
  {
    base: '../../../../scenarios',
    eager: true,
    query: '?raw',
    import: 'default',
  },
);

export function edition(files: Files): Edition<Pack> {
  return readEdition(packFormat, files, STANDARD_PACK_ID);
}

export const shipped = edition(PRESENT_FILES);
export const SHIPPED_PACK_IDS = shipped.ids;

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
