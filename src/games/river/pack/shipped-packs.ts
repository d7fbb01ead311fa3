import { readEdition } from '../../../sheets/tables/edition.ts';
import { packFormat } from './pack-format.ts';
import type { Pack } from './pack.ts';

export const RIVER_PACK_ID = 'river';

const FILES = import.meta.glob<string>('./river/*.csv', {
  base: '../../../../scenarios',
  eager: true,
  query: '?raw',
  import: 'default',
});

export const shipped = readEdition(packFormat, FILES, RIVER_PACK_ID);

export function riverPack(): Pack {
  return shipped.load(RIVER_PACK_ID).pack;
}
