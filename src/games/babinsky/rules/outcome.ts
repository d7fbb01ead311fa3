import { at, sum } from '../../../common/lists.ts';
import type { PawnId } from './board.ts';
import { countOf, without, type Card } from './cards.ts';
import { nearestCell } from './cells.ts';
import { pawnAt, runners, withPawn, type Move, type Pawn, type View } from './state.ts';
import { walk, type Walk } from './walking.ts';

const SPRING_FACTOR = 3;

/** What a move leads to, as far as can be told before a card is drawn. */
export interface Outcome {
  /** The space that the pawn sets off from: its own, or its cell's door. */
  origin: number;
  route: Walk;
  ending: 'rest' | 'card' | 'guard' | 'escape';
  capture?: { who: PawnId; cell: number };
  /** Where the pawn ends up. */
  pawn: Pawn;
}

export function stepsOf({ dice, springs }: Pick<Move, 'dice' | 'springs'>): number {
  return sum(dice) + (SPRING_FACTOR - 1) * sum(springs);
}

export function diceSpent({ release, dice }: Move): readonly number[] {
  return release ? [...release.dice, ...dice] : dice;
}

export function cardsSpent({ release, springs, sideExit }: Move): Card[] {
  const cards = [...(release?.cards ?? []), ...springs.map((): Card => 'spring')];
  return sideExit ? [...cards, sideExit] : cards;
}

export function originOf({ board, pawns, turn }: View, number: number): number {
  const pawn = pawnAt(pawns, { seat: turn.seat, pawn: number });
  if (pawn.where === 'out') throw new RangeError('A pawn that has escaped cannot move');
  return pawn.where === 'cell' ? at(board.cells, pawn.cell).door : pawn.space;
}

/** For a side exit, the route ends on its arrow. Gives nothing when the count does not fit. */
function routeOf(view: View, move: Move): Walk | undefined {
  const origin = originOf(view, move.pawn);
  const steps = stepsOf(move) - (move.sideExit ? 1 : 0);
  return move.way ? walk(view.board, origin, move.way, steps) : { space: origin, path: [] };
}

export function outcomeOf(view: View, move: Move): Outcome {
  const { board, pawns } = view;
  const origin = originOf(view, move.pawn);
  const route = routeOf(view, move);
  if (!route) throw new RangeError('The move overshoots');
  const { space, heading } = route;
  const { kind } = at(board.spaces, space);
  if (move.sideExit || kind === 'freedom') {
    return { origin, route, ending: 'escape', pawn: { where: 'out' } };
  }
  if (kind === 'guard') {
    const cell = nearestCell(board, route);
    return { origin, route, ending: 'guard', pawn: { where: 'cell', cell } };
  }
  // A pawn that comes full circle does not capture itself.
  const victim = runners(pawns).find(
    ({ id, runner }) =>
      runner.space === space && !(id.seat === view.turn.seat && id.pawn === move.pawn),
  );
  return {
    origin,
    route,
    ending: kind === 'card' ? 'card' : 'rest',
    capture: victim && { who: victim.id, cell: nearestCell(board, victim.runner) },
    pawn: { where: 'corridor', space, heading },
  };
}

/** The player's view once the move is made, before any card is drawn. */
export function afterMove(view: View, move: Move, outcome = outcomeOf(view, move)): View {
  const { turn } = view;
  const { capture } = outcome;
  const moved = withPawn(view.pawns, { seat: turn.seat, pawn: move.pawn }, outcome.pawn);
  const spent = diceSpent(move);
  // Of two sixes the chosen one goes first, since only a real one can still take a spring.
  const isChosenSpent = countOf(spent, turn.chosen) > countOf(move.springs, turn.chosen);
  return {
    board: view.board,
    pawns: capture ? withPawn(moved, capture.who, { where: 'cell', cell: capture.cell }) : moved,
    hand: without(view.hand, cardsSpent(move)),
    turn: {
      ...turn,
      dice: without(turn.dice, spent),
      chosen: isChosenSpent ? undefined : turn.chosen,
      moved: [...turn.moved, move.pawn],
    },
  };
}
