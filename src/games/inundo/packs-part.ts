import type { GamePacks } from '../../editor/contract.ts';
import { shipped } from './pack/shipped-packs.ts';
import type { Inundo } from './types.ts';

export const packsPart: GamePacks<Inundo> = {
  ...shipped,
  loadRevisions: async () => (await import('./formats/pack-revisions.ts')).REVISIONS,
};
