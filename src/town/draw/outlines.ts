// Smooth outlines from a value on each cell.
import { contours } from 'd3-contour';
import type { Grid } from '../../water/grid.ts';

/** Evens each value out with its neighbours, which rounds the steps of the grid away. */
export function soften({ columns, rows }: Grid, values: ArrayLike<number>): Float32Array {
  const pass = (from: ArrayLike<number>, step: number, count: number): Float32Array => {
    const to = new Float32Array(columns * rows);
    for (let cell = 0; cell < to.length; cell++) {
      const place = Math.floor(cell / step) % count;
      const before = from[place > 0 ? cell - step : cell] ?? 0;
      const after = from[place < count - 1 ? cell + step : cell] ?? 0;
      to[cell] = (before + 2 * (from[cell] ?? 0) + after) / 4;
    }
    return to;
  };
  return pass(pass(values, 1, columns), columns, rows);
}

/** In metres, around all that is at or above a level. It is filled by the even-odd rule. */
export function outlineAt(grid: Grid, values: Float32Array, level: number): Path2D {
  const { columns, rows, cellSize } = grid;
  const { coordinates } = contours()
    .size([columns, rows])
    .contour(values as unknown as number[], level);
  // What lies on the map's edge goes past it, so that the edge gets no line.
  const metres = (cells: number, count: number): number =>
    (cells <= 0 ? -2 : cells >= count ? count + 2 : cells) * cellSize;
  const path = new Path2D();
  for (const ring of coordinates.flat()) {
    const points = ring.map(([x = 0, y = 0]) => [metres(x, columns), metres(y, rows)] as const);
    points.forEach(([x, y], index) => {
      const [nextX, nextY] = points[index + 1] ?? points[1] ?? [x, y];
      const middle = [(x + nextX) / 2, (y + nextY) / 2] as const;
      if (index === 0) path.moveTo(...middle);
      else path.quadraticCurveTo(x, y, ...middle);
    });
    path.closePath();
  }
  return path;
}
