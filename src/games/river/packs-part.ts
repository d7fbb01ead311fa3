import type { GamePacks } from '../../editor/contract.ts';
import { shipped } from './pack/shipped-packs.ts';
import type { River } from './types.ts';

export const packsPart: GamePacks<River> = shipped;
