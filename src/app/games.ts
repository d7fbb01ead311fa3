import type { GameModule } from '../classroom/game-module.ts';
import { hostGames } from '../engine/games.ts';
import { babinsky } from '../games/babinsky/module.ts';
import { inundo } from '../games/inundo/module.ts';

export const GAMES: readonly GameModule[] = [inundo, babinsky];

hostGames(GAMES);
