import { at, range, sumBy } from '../../common/lists.ts';
import { cellAt, centreOf, type Grid, type Point } from '../../water/grid.ts';

export type Line = readonly Point[];

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by));
}

export function between([ax, ay]: Point, [bx, by]: Point, part: number): Point {
  return [ax + (bx - ax) * part, ay + (by - ay) * part];
}

export function moved([x, y]: Point, [dx, dy]: Point, times = 1): Point {
  return [x + dx * times, y + dy * times];
}

export function middleOf(points: Line): Point {
  return [sumBy(points, ([x]) => x) / points.length, sumBy(points, ([, y]) => y) / points.length];
}

export function lengthOf(line: Line): number {
  return sumBy(range(line.length - 1), (index) => distance(at(line, index), at(line, index + 1)));
}

/** In m². */
export function areaOf(outline: Line): number {
  const twice = sumBy(range(outline.length), (index) => {
    const [[ax, ay], [bx, by]] = [at(outline, index), at(outline, (index + 1) % outline.length)];
    return ax * by - bx * ay;
  });
  return Math.abs(twice) / 2;
}

/** The same line through its own points and others, at most `step` metres apart. */
export function densify(line: Line, step: number): Point[] {
  return line.flatMap((point, index) => {
    const next = line[index + 1];
    if (!next) return [point];
    const parts = Math.ceil(distance(point, next) / step);
    return range(parts).map((part) => between(point, next, part / parts));
  });
}

/** The point so many metres along a line, and the unit vector to the left of it there. */
export function alongLine(line: Line, metres: number): { point: Point; left: Point } {
  let rest = Math.max(0, metres);
  for (let index = 1; ; index++) {
    const [from, to] = [at(line, index - 1), at(line, index)];
    const length = distance(from, to) || Number.MIN_VALUE;
    if (rest < length || index === line.length - 1) {
      return {
        point: between(from, to, Math.min(1, rest / length)),
        left: [(to[1] - from[1]) / length, (from[0] - to[0]) / length],
      };
    }
    rest -= length;
  }
}

export interface Nearest {
  point: Point;
  distance: number;
  /** Metres from the line's start. */
  along: number;
  /** 1 on the left of someone who walks along the line, −1 on the right. */
  side: 1 | -1;
}

export function nearestOn(line: Line, to: Point): Nearest {
  const first = at(line, 0);
  let best: Nearest = { point: first, distance: Infinity, along: 0, side: 1 };
  let walked = 0;
  for (let index = 1; index < line.length; index++) {
    const [a, b] = [at(line, index - 1), at(line, index)];
    const [dx, dy, length] = [b[0] - a[0], b[1] - a[1], distance(a, b)];
    const [px, py] = [to[0] - a[0], to[1] - a[1]];
    const part = Math.min(1, Math.max(0, (px * dx + py * dy) / (length * length || 1)));
    const point = between(a, b, part);
    const away = distance(point, to);
    if (away < best.distance) {
      const side = px * dy - py * dx >= 0 ? 1 : -1;
      best = { point, distance: away, along: walked + part * length, side };
    }
    walked += length;
  }
  return best;
}

export function isInside(outline: Line, [x, y]: Point): boolean {
  let inside = false;
  outline.forEach(([ax, ay], index) => {
    const [bx, by] = at(outline, (index + 1) % outline.length);
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
  });
  return inside;
}

export function isOnGrid({ columns, rows, cellSize }: Grid, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x <= columns * cellSize && y <= rows * cellSize;
}

/** The cell that holds the point, and all whose centres are within the radius. */
export function cellsNear(grid: Grid, point: Point, radius: number): number[] {
  const own = cellAt(grid, point);
  const first = cellAt(grid, moved(point, [-radius, -radius]));
  const last = cellAt(grid, moved(point, [radius, radius]));
  const across = (last % grid.columns) - (first % grid.columns);
  const cells = [own];
  for (let start = first; start <= last; start += grid.columns) {
    for (let cell = start; cell <= start + across; cell++) {
      if (cell !== own && distance(centreOf(grid, cell), point) <= radius) cells.push(cell);
    }
  }
  return cells;
}

/** The cells that share a side with this one. */
export function neighboursOf({ columns, rows }: Grid, cell: number): number[] {
  const column = cell % columns;
  return [
    column > 0 ? cell - 1 : -1,
    column < columns - 1 ? cell + 1 : -1,
    cell - columns,
    cell + columns,
  ].filter((other) => other >= 0 && other < columns * rows);
}

/** The corners of the smallest convex outline around the points. */
export function hullOf(points: Line): Point[] {
  if (points.length < 3) return [...points];
  const sorted = [...points].sort(([ax, ay], [bx, by]) => ax - bx || ay - by);
  const half = (inOrder: Line): Point[] => {
    const chain: Point[] = [];
    for (const [x, y] of inOrder) {
      while (chain.length > 1) {
        const [[ax, ay], [bx, by]] = [at(chain, chain.length - 2), at(chain, chain.length - 1)];
        if ((bx - ax) * (y - ay) > (by - ay) * (x - ax)) break;
        chain.pop();
      }
      chain.push([x, y]);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half([...sorted].reverse())];
}
