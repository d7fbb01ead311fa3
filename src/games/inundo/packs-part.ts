import type { GamePacks } from '../../editor/contract.ts';
import { shipped } from './pack/shipped-packs.ts';
import { checkTables } from './pack/tables/check-tables.ts';
import type { Tables } from './pack/tables/tables.ts';
import type { Inundo } from './types.ts';

export const packsPart: GamePacks<Inundo> = {
  ...shipped,
  check: (tables) => checkTables(tables as Tables),
};
