import type { GameCommands } from '../classroom/game-commands.ts';
import { hostGames } from '../engine/games.ts';
import { babinsky } from '../games/babinsky/commands.ts';
import { inundo } from '../games/inundo/commands.ts';
import { river } from '../games/river/commands.ts';

/** A command that is told no game takes the first. */
export const GAMES = [inundo, river, babinsky] as const satisfies readonly GameCommands[];

export function gameCalled(id: string): GameCommands {
  return GAMES.find((game) => game.id === id) ?? GAMES[0];
}

hostGames(GAMES);
