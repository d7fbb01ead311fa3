/** Square cells in rows from north to south, each row from west to east. */
export interface Grid {
  columns: number;
  rows: number;
  /** A cell's side in metres. */
  cellSize: number;
}

/** Metres east and south of a grid's north-west corner. */
export type Point = readonly [x: number, y: number];

export type Edge = 'north' | 'east' | 'south' | 'west';

/** The index of the cell that holds a point, or of the nearest one. */
export function cellAt({ columns, rows, cellSize }: Grid, [x, y]: Point): number {
  const along = (metres: number, count: number): number =>
    Math.min(count - 1, Math.max(0, Math.floor(metres / cellSize)));
  return along(y, rows) * columns + along(x, columns);
}

export function centreOf({ columns, cellSize }: Grid, cell: number): Point {
  return [((cell % columns) + 0.5) * cellSize, (Math.floor(cell / columns) + 0.5) * cellSize];
}
