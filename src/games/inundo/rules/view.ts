import { mapped } from '../../../common/lists.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { GameState, GameView } from './state.ts';
import { withoutHands } from './villages.ts';

/** Leaves out other hands, ballots, the decks' order and the dice to come. */
export function viewFor(state: GameState, seat: Seat | null): GameView {
  // Naming each field is much faster than a rest pattern, and simulations ask at every move.
  const { pack, short, playOn, brisk, phase, round, lastRound, firstLeader, leader } = state;
  const { event, hardTime, draft, pickOrder, offers, swaps, history, remarks } = state;
  const { audienceSize, election } = state;
  const villages = mapped(state.villages, (village, other) =>
    other === seat ? village : withoutHands(village),
  );
  // prettier-ignore
  return {
    pack, short, playOn, brisk, phase, round, lastRound, firstLeader, leader,
    event, hardTime, draft, pickOrder, offers, swaps, history, remarks,
    audienceSize, election, villages, seat,
  };
}
