import type { Edge, Grid, Point } from './grid.ts';

/** Straight lines between the points, and level before and after them. */
export type Series = readonly (readonly [minute: number, value: number])[];

export interface Inflow {
  /** The cells that share it equally. */
  cells: readonly number[];
  /** In m³/s. */
  flow: Series;
}

/** Cells whose depth is imposed, as by a lake or the sea beyond them. */
export interface HeldDepth {
  cells: readonly number[];
  /** In metres. */
  depth: Series;
}

export interface Levee {
  line: readonly Point[];
  /** Metres above the sea: one height for the whole line, or one for each of its points. */
  crest: number | readonly number[];
}

/** All that the grid solver needs. It is plain data, so it can be sent to a worker. */
export interface FloodCase {
  grid: Grid;
  /** Metres above the sea. NaN is a cell with no data, which water cannot enter. */
  ground: Float32Array;
  /** Manning's n, for all cells or for each. */
  roughness: number | Float32Array;
  inflows?: readonly Inflow[];
  heldDepths?: readonly HeldDepth[];
  /** In mm/h: what runs off, by kind of ground. */
  rain?: readonly Series[];
  /** For each cell, its series of `rain`. Without it, all take the first. */
  rainKind?: Uint8Array;
  /** Where water leaves at the ground's slope. The other edges are walls. */
  open?: readonly Edge[];
  levees?: readonly Levee[];
  /** The depth of each cell at the start; else dry. */
  startDepth?: Float32Array;
}

/** In m³. */
export interface Volumes {
  start: number;
  in: number;
  out: number;
  end: number;
}

/** A flood under way. The arrays that it gives are copies, with one value for each cell. */
export interface Solver {
  readonly seconds: number;
  readonly steps: number;
  advanceTo(seconds: number): void;
  /** Takes one time step, which ends at that time or before it. */
  stepTowards(seconds: number): void;
  depth(): Float32Array;
  depthAt(cell: number): number;
  /** The greatest depth so far, at any step. */
  maxDepth(): Float32Array;
  /** In m²/s, through each cell's east face and its south face. */
  flow(): { east: Float32Array; south: Float32Array };
  /** In m³/s, positive towards the left of someone who walks along the line. */
  flowAcross(line: readonly Point[]): number;
  volumes(): Volumes;
}
