import { at, replaceAt } from '../../../common/lists.ts';
import type { PawnId } from './board.ts';
import { without, type Card } from './cards.ts';
import { nearestCell } from './cells.ts';
import { afterMove, cardsSpent, outcomeOf, stepsOf, type Outcome } from './outcome.ts';
import { viewOf, withPawn, type Move, type RaceEvent, type State } from './state.ts';
import { awardPlace } from './turns.ts';

/** One Kačka Táborová, in Bobs. */
export const COIN = 50;
export const LOAN = 4 * COIN;

type Account = number | 'bank';

export function withEvent(state: State, event: RaceEvent): State {
  return { ...state, events: [...state.events, event] };
}

function credit(state: State, account: Account, amount: number): State {
  if (account === 'bank') return { ...state, bank: state.bank + amount };
  const balance = at(state.balances, account) + amount;
  return { ...state, balances: replaceAt(state.balances, account, balance) };
}

function pay(state: State, from: Account, to: Account): State {
  return credit(credit(state, from, -COIN), to, COIN);
}

/** Puts cards from the hand on turn under the deck. */
export function playCards(state: State, cards: readonly Card[]): State {
  if (cards.length === 0) return state;
  const { seat } = state.turn;
  const hands = replaceAt(state.hands, seat, without(at(state.hands, seat), cards));
  return { ...state, hands, deck: [...state.deck, ...cards] };
}

function arrest(state: State, who: PawnId, { route }: Outcome, by: 'space' | 'card'): State {
  const cell = nearestCell(state.board, route);
  const locked = { ...state, pawns: withPawn(state.pawns, who, { where: 'cell', cell }) };
  return withEvent(pay(locked, who.seat, 'bank'), { type: 'arrested', who, by, cell });
}

function draw(state: State, who: PawnId, outcome: Outcome): State {
  const { seat } = who;
  const [card, ...deck] = state.deck;
  if (!card) return withEvent(state, { type: 'deckEmpty', seat });
  if (card === 'guard') return arrest({ ...state, deck: [...deck, card] }, who, outcome, 'card');
  const hands = replaceAt(state.hands, seat, [...at(state.hands, seat), card]);
  return withEvent({ ...state, hands, deck }, { type: 'drew', seat });
}

function departure(who: PawnId, move: Move, { origin, route }: Outcome): RaceEvent[] {
  const events: RaceEvent[] = [];
  if (move.release) events.push({ type: 'freed', who, payment: move.release, door: origin });
  if (move.dice.length > 0) {
    const springs = move.springs.length;
    events.push({ type: 'walked', who, path: route.path, steps: stepsOf(move), springs });
  }
  return events;
}

/** Carries out a move that is known to be legal. */
export function makeMove(before: State, move: Move): State {
  const view = viewOf(before);
  const who = { seat: before.turn.seat, pawn: move.pawn };
  const outcome = outcomeOf(view, move);
  const { pawns, turn } = afterMove(view, move, outcome);
  const events = departure(who, move, outcome);
  let state: State = { ...playCards(before, cardsSpent(move)), pawns, turn, events };
  if (outcome.capture) {
    const paid = pay(state, outcome.capture.who.seat, who.seat);
    state = withEvent(paid, { type: 'captured', ...outcome.capture, by: who.seat });
  }
  switch (outcome.ending) {
    case 'escape': {
      const paid = pay(state, 'bank', who.seat);
      return awardPlace(withEvent(paid, { type: 'escaped', who, tool: move.sideExit }));
    }
    case 'guard':
      return arrest(state, who, outcome, 'space');
    case 'card':
      return draw(state, who, outcome);
    case 'rest':
      return state;
  }
}
