import { DIRECTIONS, type Direction, type Point } from '../../rules/board.ts';

/** The side of one map tile, in the drawings' units. */
export const TILE = 40;
export const INK = '#26211d';

/** Puts the origin in the middle of a tile, with "up" turned to the direction. */
export function place({ x, y }: Point, direction: Direction = 'up'): string {
  return `translate(${x * TILE} ${y * TILE}) rotate(${90 * DIRECTIONS.indexOf(direction)})`;
}

export function lineThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x * TILE} ${y * TILE}`).join('L')}`;
}
