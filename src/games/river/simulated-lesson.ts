import { newTable } from '../../lesson/lesson.ts';
import { newId } from '../../platform/ids.ts';
import type { Pack } from './pack/pack.ts';
import type { Move } from './rules/moves.ts';
import { DEFAULT_SETTINGS, type Setup } from './rules/setup.ts';
import { RIVER, type River, type RiverLesson } from './types.ts';

/** A lesson of one river, for a game that no class played. */
export function simulatedLesson(
  pack: Pack,
  { code, setup, moves }: { code: string; setup: Setup; moves: readonly Move[] },
): RiverLesson {
  const now = Date.now();
  return {
    id: newId(),
    game: RIVER,
    name: `One River ${code}`,
    updatedAt: now,
    createdAt: now,
    code,
    pack,
    settings: DEFAULT_SETTINGS,
    tables: [newTable<River>(newId(), setup, moves)],
  };
}
