import type { Grid } from '../grid.ts';

/** The kernel takes four cells at a time. */
const LANES = 4;
/** One row takes the outflow, the next may be woken by it, and that one reads its neighbours. */
const MARGIN_ROWS = 4;

/**
 * A grid inside a margin of walls, so that no loop needs to test for an edge. A cell's place in
 * such an array is its slot. The margin that ends one row also begins the next.
 */
export interface Layout extends Grid {
  /** Slots from one row to the next. */
  stride: number;
  /** The slot of the north-west cell. */
  first: number;
  slots: number;
}

export function layOut({ columns, rows, cellSize }: Grid): Layout {
  const stride = Math.ceil((columns + 2) / LANES) * LANES;
  const slots = stride * (rows + 2 * MARGIN_ROWS);
  return { columns, rows, cellSize, stride, first: stride * MARGIN_ROWS, slots };
}

export function slotOf({ columns, stride, first }: Layout, cell: number): number {
  return first + Math.floor(cell / columns) * stride + (cell % columns);
}

export function copyOut(
  { columns, rows, stride, first }: Layout,
  slots: Float32Array,
): Float32Array {
  const cells = new Float32Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const start = first + row * stride;
    cells.set(slots.subarray(start, start + columns), row * columns);
  }
  return cells;
}
