import type { PawnId } from '../rules/board.ts';
import { bananaTargets, canChooseDie, legalMoves } from '../rules/options.ts';
import { cardsSpent } from '../rules/outcome.ts';
import type { Move, View } from '../rules/state.ts';

/** What a person is offered. While the hand is hidden, nothing here gives a card away. */
export interface Offer {
  moves: readonly Move[];
  bananas: readonly PawnId[];
  canChoose: boolean;
  hasCardToPlay: boolean;
}

export function offerFor(view: View, isHandOpen: boolean): Offer {
  const moves = legalMoves(view);
  const plain = moves.filter((move) => cardsSpent(move).length === 0);
  const bananas = bananaTargets(view);
  const canChoose = canChooseDie(view);
  const hasCardToPlay = plain.length < moves.length || bananas.length > 0 || canChoose;
  return isHandOpen
    ? { moves, bananas, canChoose, hasCardToPlay }
    : { moves: plain, bananas: [], canChoose: false, hasCardToPlay };
}
