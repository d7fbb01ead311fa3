import { at } from '../../../common/lists.ts';
import type { Board, Direction, PawnId, Point } from '../rules/board.ts';
import { outcomeOf, type Outcome } from '../rules/outcome.ts';
import type { Move, Pawns, View } from '../rules/state.ts';
import { waysFrom } from '../rules/walking.ts';

/** A pawn as the board draws it. */
export interface Figure extends PawnId, Point {
  scale: number;
  ways: readonly Direction[];
  hasSlipped?: boolean;
}

/** A move as the board draws it. */
export interface Trail {
  move: Move;
  outcome: Outcome;
  /** From where the pawn stands to where it lands. */
  points: readonly Point[];
  end: Point;
  /** The cell that somebody is sent to. */
  cell?: Point;
}

/** Cellmates shrink and stand in a ring. */
function inCrowd({ x, y }: Point, index: number, count: number): Point & { scale: number } {
  if (count === 1) return { x, y, scale: 0.85 };
  const angle = 2 * Math.PI * (index / count - 0.375);
  const radius = count > 4 ? 0.38 : 0.27;
  return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle), scale: 0.62 };
}

export function figuresOf(board: Board, pawns: Pawns): Figure[] {
  const all = pawns.flatMap((team, seat) => team.map((state, pawn) => ({ seat, pawn, state })));
  return all.flatMap((one): Figure[] => {
    const { seat, pawn, state } = one;
    if (state.where === 'out') return [];
    if (state.where === 'corridor') {
      const { x, y } = at(board.spaces, state.space);
      const { hasSlipped } = state;
      return [{ seat, pawn, x, y, scale: 1, ways: waysFrom(board, state), hasSlipped }];
    }
    const mates = all.filter(
      (mate) => mate.state.where === 'cell' && mate.state.cell === state.cell,
    );
    const spot = inCrowd(at(board.cells, state.cell), mates.indexOf(one), mates.length);
    return [{ seat, pawn, ...spot, ways: [] }];
  });
}

export function trailOf(view: View, move: Move): Trail {
  const { spaces, cells } = view.board;
  const outcome = outcomeOf(view, move);
  const before = at(at(view.pawns, view.turn.seat), move.pawn);
  const exit = move.sideExit && at(spaces, outcome.route.space).sideExit;
  const points: Point[] = [
    ...(before.where === 'cell' ? [at(cells, before.cell)] : []),
    ...[outcome.origin, ...outcome.route.path].map((space) => at(spaces, space)),
    ...(exit ? [exit] : []),
  ];
  const cell = outcome.pawn.where === 'cell' ? outcome.pawn.cell : outcome.capture?.cell;
  const end = at(points, points.length - 1);
  return { move, outcome, points, end, cell: cell === undefined ? undefined : at(cells, cell) };
}
