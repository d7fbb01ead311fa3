import type { GameModule } from '../classroom/game-module.ts';
import { hostGames } from '../engine/games.ts';
import { babinsky } from '../games/babinsky/module.ts';
import { inundo } from '../games/inundo/module.ts';
import { river } from '../games/river/module.ts';
import { hostRecords } from '../storage/record-kinds.ts';

export const GAMES: readonly GameModule[] = [inundo, river, babinsky];

hostGames(GAMES);
hostRecords({
  lesson: () => import('../lesson/lesson.record.ts'),
  pack: () => import('../editor/pack.record.ts'),
  unit: () => import('../unit/unit.record.ts'),
  town: () => import('../laboratory/keeping/town.record.ts'),
  experiment: () => import('../laboratory/keeping/experiment.record.ts'),
});
for (const { records = {} } of GAMES) hostRecords(records);
