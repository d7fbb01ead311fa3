import type { GameCommands } from '../classroom/game-commands.ts';
import { hostGames } from '../engine/games.ts';
import { babinsky } from '../games/babinsky/commands.ts';
import { inundo } from '../games/inundo/commands.ts';

/** A command that is told no game takes the first. */
export const GAMES = [inundo, babinsky] as const satisfies readonly GameCommands[];

hostGames(GAMES);
