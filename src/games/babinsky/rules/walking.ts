import { at } from '../../../common/lists.ts';
import {
  isJunction,
  perBoard,
  turnRight,
  type Board,
  type Direction,
  type Space,
} from './board.ts';

/** Where a pawn stands, and the way that it faces. At a door it has not chosen yet. */
export interface Stance {
  space: number;
  heading?: Direction;
}

export interface Walk extends Stance {
  /** Every space stepped on, the last included. */
  path: readonly number[];
}

/** Straight on along the bar of a T, to the right from its stem, and round a bend either way. */
function onward({ links }: Space, arrival: Direction): Direction {
  if (links[arrival] !== undefined) return arrival;
  const right = turnRight(arrival);
  return links[right] === undefined ? turnRight(arrival, 3) : right;
}

/** A pawn moves once a turn, so one that sets off from a junction has always stood on it. */
export function waysFrom(board: Board, { space, heading }: Stance): readonly Direction[] {
  const here = at(board.spaces, space);
  return heading && !isJunction(here) ? [heading] : here.arms;
}

/** Gives nothing when the walk would overshoot the end of a gate lane. */
export function walk(board: Board, from: number, way: Direction, steps: number): Walk | undefined {
  const path: number[] = [];
  let space = from;
  let heading = way;
  while (path.length < steps) {
    const here = at(board.spaces, space);
    const next = here.links[heading];
    if (next === undefined || here.kind === 'freedom') return undefined;
    space = next;
    heading = onward(at(board.spaces, next), heading);
    path.push(next);
  }
  return { space, heading, path };
}

/** Every space with every way of leaving it. */
export function allStances(board: Board): Required<Stance>[] {
  return board.spaces.flatMap(({ kind, arms }, space) =>
    kind === 'freedom' ? [] : arms.map((heading) => ({ space, heading })),
  );
}

const gateDistances = perBoard((board) => {
  const distances = board.spaces.map((): Partial<Record<Direction, number>> => ({}));
  const stances = allStances(board);
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const { space, heading } of stances) {
      const step = walk(board, space, heading, 1);
      const distance = step ? 1 + shortest(board, distances, step) : Infinity;
      if (distance >= (at(distances, space)[heading] ?? Infinity)) continue;
      at(distances, space)[heading] = distance;
      isSettled = false;
    }
  }
  return distances;
});

function shortest(
  board: Board,
  distances: readonly Partial<Record<Direction, number>>[],
  stance: Stance,
): number {
  if (at(board.spaces, stance.space).kind === 'freedom') return 0;
  const known = at(distances, stance.space);
  return Math.min(...waysFrom(board, stance).map((way) => known[way] ?? Infinity));
}

/** The fewest steps out through a gate, for a pawn that stops on every junction that it needs. */
export function stepsToFreedom(board: Board, stance: Stance): number {
  return shortest(board, gateDistances(board), stance);
}
