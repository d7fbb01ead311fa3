import { at } from '../../../common/lists.ts';

/** Clockwise, as seen from above. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** In seat order. */
export const COLOURS = ['red', 'blue', 'green', 'yellow'] as const;
export const MAX_PAWNS = 4;

export type Tool = 'rope' | 'pickaxe';

export interface Point {
  x: number;
  y: number;
}

export interface SideExit extends Point {
  tool: Tool;
  direction: Direction;
}

export interface Space extends Point {
  /** `freedom` is the goal one step beyond a gate lane. */
  kind: 'plain' | 'card' | 'guard' | 'freedom';
  /** The neighbouring spaces. */
  links: Partial<Record<Direction, number>>;
  arms: readonly Direction[];
  sideExit?: SideExit;
}

export interface Cell extends Point {
  kind: 'start' | 'ordinary' | 'bones';
  /** The space in front of the door. */
  door: number;
  facing: Direction;
  owner?: PawnId;
}

export interface PawnId {
  seat: number;
  pawn: number;
}

/** Spaces and cells are listed in reading order, and known by their index. */
export interface Board {
  width: number;
  height: number;
  spaces: readonly Space[];
  cells: readonly Cell[];
  masonry: readonly Point[];
}

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export function turnRight(direction: Direction, quarters = 1): Direction {
  return at(DIRECTIONS, (DIRECTIONS.indexOf(direction) + quarters) % DIRECTIONS.length);
}

export function opposite(direction: Direction): Direction {
  return turnRight(direction, 2);
}

export function isJunction(space: Space): boolean {
  return space.arms.length === 3;
}

/** The index of a pawn's starting cell, or −1. */
export function startingCell(board: Board, { seat, pawn }: PawnId): number {
  return board.cells.findIndex(({ owner }) => owner?.seat === seat && owner.pawn === pawn);
}

/** Remembers what is worked out from a board, which never changes. */
export function perBoard<Value>(compute: (board: Board) => Value): (board: Board) => Value {
  const known = new WeakMap<Board, Value>();
  return (board) => {
    const value = known.get(board) ?? compute(board);
    known.set(board, value);
    return value;
  };
}

const distanceRows = perBoard(() => new Map<number, number[]>());

/** The steps from one space to every other, whatever the headings. */
export function distancesFrom(board: Board, origin: number): readonly number[] {
  const known = distanceRows(board).get(origin);
  if (known) return known;
  const distances = board.spaces.map((_, space) => (space === origin ? 0 : Infinity));
  const queue = [origin];
  for (const space of queue) {
    for (const next of Object.values(at(board.spaces, space).links)) {
      if (distances[next] !== Infinity) continue;
      distances[next] = at(distances, space) + 1;
      queue.push(next);
    }
  }
  distanceRows(board).set(origin, distances);
  return distances;
}
