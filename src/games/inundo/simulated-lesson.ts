import type { Played } from '../../engine/play.ts';
import { newTable } from '../../lesson/lesson.ts';
import { newId } from '../../platform/ids.ts';
import type { SimulatedGame } from './bots/simulate.ts';
import type { Pack } from './pack/pack.ts';
import { DEFAULT_SETTINGS } from './rules/settings.ts';
import type { Inundo, InundoLesson } from './types.ts';

/** A lesson of one table, for a game that no class played. */
export function simulatedLesson(
  pack: Pack,
  { code, setup, moves }: Pick<SimulatedGame, 'code' | 'setup'> & Played<Inundo>,
): InundoLesson {
  const now = Date.now();
  return {
    id: newId(),
    name: `Inundo ${code}`,
    updatedAt: now,
    createdAt: now,
    code,
    pack,
    settings: DEFAULT_SETTINGS,
    tables: [newTable<Inundo>(newId(), setup, moves)],
  };
}
