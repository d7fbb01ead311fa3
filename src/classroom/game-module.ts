import type { HostedGame } from '../engine/games.ts';
import type { Route } from '../ui/route.ts';
import type { AnyGame } from '../lesson/contract.ts';

/** All that the app knows of a game. It is in the first screen's bundle, so the rest loads late. */
export interface GameModule extends HostedGame {
  /** The game's own screens. */
  routes: readonly Route[];
}

declare global {
  interface AppEvents {
    /** What was confirmed together on a game's screen. */
    moves: readonly AnyGame['move'][];
  }
}
