import type { RunningGame } from './play.ts';
import type { GameTypes, Seat } from './rules.ts';

/** A game that is ready to start, for the one suite of tests that runs over every game. */
export interface Sample<G extends GameTypes = GameTypes> {
  /** People and computer players both sit at its table. */
  game: RunningGame<G>;
  /** What the table taps at a step that waits for no seat, if the game has such steps. */
  goOn?(state: G['state']): G['move'];
  /** The same state, but for all that this seat may not know. */
  withOtherSecrets(state: G['state'], seat: Seat | null): G['state'];
  /** The record that keeps the game after these moves. */
  record(moves: readonly G['move'][]): { type: string; data: object };
}

declare module './games.ts' {
  interface GameParts {
    sample: (seed: string) => Sample;
  }
}
