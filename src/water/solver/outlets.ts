import type { FloodCase } from '../flood-case.ts';
import type { Edge } from '../grid.ts';
import { FILM } from './constants.ts';
import { WALL, type Faces, type Kernel } from './kernel.ts';
import { slotOf, type Layout } from './layout.ts';

/** In cells. The gentlest fall over these counts, so that a bump or a bank does not set it. */
const SLOPE_SPANS = [1, 2, 4, 8];
/** In cells: an inflow this close to an edge shuts it this far to each side. */
const INLET = { depth: 2, width: 8 };

/** A cell on an open edge. */
export interface Outlet {
  isEast: boolean;
  slot: number;
  /** From its slot to the one outside. */
  outward: number;
  /** √slope / n, or 0 where the ground does not fall. */
  conveyance: number;
}

/** An edge's cells, each as the first of a lane that leads inward. */
function lanesOf(
  { columns, rows, stride }: Layout,
  edge: Edge,
): { cells: number[]; outward: number; inward: number; length: number } {
  const column = (start: number): number[] =>
    Array.from({ length: rows }, (_, row) => start + row * columns);
  const row = (start: number): number[] =>
    Array.from({ length: columns }, (_, index) => start + index);
  switch (edge) {
    case 'north':
      return { cells: row(0), outward: -stride, inward: columns, length: rows };
    case 'south':
      return { cells: row((rows - 1) * columns), outward: stride, inward: -columns, length: rows };
    case 'west':
      return { cells: column(0), outward: -1, inward: 1, length: columns };
    case 'east':
      return { cells: column(columns - 1), outward: 1, inward: -1, length: columns };
  }
}

export function findOutlets({ layout, fields }: Kernel, floodCase: FloodCase): Outlet[] {
  const { ground, roughness, inflows = [], open } = floodCase;
  const fed = new Set(inflows.flatMap(({ cells }) => cells));
  return [...new Set(open)].flatMap((edge) => {
    const { cells, outward, inward, length } = lanesOf(layout, edge);
    // In a short lane, the far end's inflow is not at this edge.
    const nearEdge = Array.from(
      { length: Math.min(INLET.depth, Math.floor(length / 2)) },
      (_, step) => step * inward,
    );
    const isFed = cells.map((cell) => nearEdge.some((offset) => fed.has(cell + offset)));
    return cells.flatMap((cell, lane) => {
      const slot = slotOf(layout, cell);
      const isInlet = isFed
        .slice(Math.max(0, lane - INLET.width), lane + INLET.width + 1)
        .includes(true);
      if (isInlet || fields.ground[slot] === WALL) return [];
      const slopes = SLOPE_SPANS.filter((span) => span < length)
        .map(
          (span) =>
            ((ground[cell + span * inward] as number) - (ground[cell] as number)) /
            (span * layout.cellSize),
        )
        .filter((slope) => slope > 0);
      const n = typeof roughness === 'number' ? roughness : (roughness[cell] as number);
      const conveyance = slopes.length > 0 ? Math.sqrt(Math.min(...slopes)) / n : 0;
      return [{ isEast: Math.abs(outward) === 1, slot, outward, conveyance }];
    });
  });
}

/** Sets the flows out of the grid: Manning's, or on level ground at the speed that water comes. */
export function release(outlets: readonly Outlet[], depth: Float32Array, to: Faces): void {
  for (const { isEast, slot, outward, conveyance } of outlets) {
    const held = depth[slot] as number;
    if (held <= FILM) continue;
    const flow = isEast ? to.east : to.south;
    const face = Math.min(slot, slot + outward);
    const sign = Math.sign(outward);
    const speed =
      conveyance > 0
        ? conveyance * Math.cbrt(held * held)
        : Math.max(0, sign * (flow[face - outward] as number)) /
          Math.max(held, depth[slot - outward] as number);
    flow[face] = sign * speed * held;
  }
}

/** Takes away what has flowed into the margin, and returns the sum of its depths. */
export function drain(outlets: readonly Outlet[], depth: Float32Array): number {
  let sum = 0;
  for (const { slot, outward } of outlets) {
    sum += depth[slot + outward] as number;
    depth[slot + outward] = 0;
  }
  return sum;
}
