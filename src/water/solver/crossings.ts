import type { Point } from '../grid.ts';
import type { Layout } from './layout.ts';

/** In cells. An odd shift keeps a line off the cells' centres, where its side would be in doubt. */
const SHIFT: Point = [Math.SQRT2 * 1e-6, Math.PI * 1e-6];
/** In cells. A line that ends at a cell's centre still crosses that row or column. */
const OVERHANG = 1e-3;

export interface Crossing {
  face: 'east' | 'south';
  slot: number;
  /** The part of the face's flow that crosses squarely to the line's left, from −1 to 1. */
  toLeft: number;
  /** Where on the line: 1.5 is halfway between its second point and its third. */
  position: number;
}

/**
 * The faces between cells whose centres lie on either side of a line. They form a connected
 * chain at any slant.
 */
export function crossingsOf(layout: Layout, line: readonly Point[]): Crossing[] {
  const { columns, rows, cellSize, stride, first } = layout;
  // Cell centres are at whole numbers.
  const points = line.map(([x, y]): Point => [
    x / cellSize - 0.5 + SHIFT[0],
    y / cellSize - 0.5 + SHIFT[1],
  ]);
  const overhang = String(line[0]) === String(line.at(-1)) ? 0 : OVERHANG;
  const crossings: Crossing[] = [];

  for (let index = 0; index + 1 < points.length; index++) {
    const [from, to] = [points[index] as Point, points[index + 1] as Point];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (length === 0) continue;
    for (const [face, axis, other] of [
      ['east', 1, 0],
      ['south', 0, 1],
    ] as const) {
      const run = to[axis] - from[axis];
      if (run === 0) continue;
      const start = from[axis] - (index === 0 ? (overhang * run) / length : 0);
      const end = to[axis] + (index === points.length - 2 ? (overhang * run) / length : 0);
      const [lanes, cellsInLane] = face === 'east' ? [rows, columns] : [columns, rows];
      const last = Math.min(lanes, Math.ceil(Math.max(start, end)));
      for (let lane = Math.max(0, Math.ceil(Math.min(start, end))); lane < last; lane++) {
        const part = (lane - from[axis]) / run;
        const before = Math.floor(from[other] + part * (to[other] - from[other]));
        if (before < -1 || before >= cellsInLane) continue;
        crossings.push({
          face,
          slot: first + (face === 'east' ? lane * stride + before : before * stride + lane),
          toLeft: (face === 'east' ? run : -run) / length,
          position: index + Math.min(1, Math.max(0, part)),
        });
      }
    }
  }
  return crossings;
}
