import type { Seat } from './setup.ts';
import type { GameState, GameView } from './state.ts';
import { withoutHands } from './villages.ts';

/** Leaves out other hands, ballots, the decks' order and the dice to come. */
export function viewFor(state: GameState, seat: Seat | null): GameView {
  const { secrets, ...table } = state;
  const villages = state.villages.map((village, other) =>
    other === seat ? village : withoutHands(village),
  );
  return { ...table, villages, seat };
}
