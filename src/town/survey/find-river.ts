// Finds the main watercourse from the ground, with the map's streams as hints.
import FlatQueue from 'flatqueue';
import { at, range, sumBy } from '../../common/lists.ts';
import { cellAt, centreOf, type Grid, type Point } from '../../water/grid.ts';
import { channelCells } from '../model/channel.ts';
import {
  alongLine,
  distance,
  lengthOf,
  middleOf,
  moved,
  neighboursOf,
  type Line,
} from '../model/geometry.ts';
import type { Survey } from './survey.ts';

/** In metres. A mapped stream counts as this much lower, which leads the search under roads. */
const HINT_DEPTH = 4;
/** A valley's sides must rise by this many metres on average, this far from its line. */
const VALLEY = { depth: 0.2, reach: 120 };
const SMOOTHING_CELLS = 2;

interface Drainage {
  /** The cell that each one drains to; −1 for a seed, and for a cell that is not reached. */
  next: Int32Array;
  /** Seeds first, and every cell after the one that it drains to. */
  order: number[];
}

/** Grows from the seeds over the lowest cell first, so it crosses a dam at its lowest place. */
function drain(grid: Grid, heights: Float32Array, seeds: readonly number[]): Drainage {
  const next = new Int32Array(heights.length).fill(-1);
  const isReached = new Uint8Array(heights.length);
  const queue = new FlatQueue<number>();
  const order: number[] = [];
  const reach = (cell: number): void => {
    isReached[cell] = 1;
    queue.push(cell, at(heights, cell));
  };
  seeds.forEach(reach);
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    order.push(cell);
    for (const other of neighboursOf(grid, cell)) {
      if (isReached[other] || Number.isNaN(heights[other])) continue;
      next[other] = cell;
      reach(other);
    }
  }
  return { next, order };
}

/** How many cells drain through each. */
function catchments({ next, order }: Drainage): Float32Array {
  const sizes = new Float32Array(next.length).fill(1);
  for (const cell of [...order].reverse()) {
    const to = at(next, cell);
    if (to >= 0) sizes[to] = at(sizes, to) + at(sizes, cell);
  }
  return sizes;
}

function pathFrom({ next }: Drainage, start: number): number[] {
  const cells = [];
  for (let cell = start; cell >= 0; cell = at(next, cell)) cells.push(cell);
  return cells;
}

function smoothed(grid: Grid, cells: readonly number[]): Point[] {
  const points = cells.map((cell) => centreOf(grid, cell));
  const last = points.length - 1;
  return points
    .map((_, index) => {
      const reach = Math.min(SMOOTHING_CELLS, index, last - index);
      return middleOf(points.slice(index - reach, index + reach + 1));
    })
    .filter((_, index) => index % 2 === 0 || index === last);
}

/** By how many metres the lower of its two sides stands above it, on average. */
function valleyDepth({ grid, ground }: Survey, line: Line): number {
  const heightAt = (point: Point): number => at(ground, cellAt(grid, point));
  const reach = Math.min(VALLEY.reach, (grid.cellSize * Math.min(grid.columns, grid.rows)) / 4);
  const depths = range(20)
    .map((step) => {
      const { point, left } = alongLine(line, ((step + 0.5) * lengthOf(line)) / 20);
      return (
        Math.min(...[reach, -reach].map((by) => heightAt(moved(point, left, by)))) - heightAt(point)
      );
    })
    .filter(Number.isFinite);
  return sumBy(depths, (depth) => depth) / depths.length;
}

/** From its higher end to its lower. */
export function downhill({ grid, ground }: Pick<Survey, 'grid' | 'ground'>, line: Line): Line {
  const heights = range(12)
    .map((step) => at(ground, cellAt(grid, alongLine(line, (step * lengthOf(line)) / 11).point)))
    .filter(Number.isFinite);
  const third = Math.ceil(heights.length / 3);
  return Math.min(...heights.slice(0, third)) < Math.min(...heights.slice(-third))
    ? [...line].reverse()
    : line;
}

/** From upstream down, or undefined on ground with no valley. */
export function findRiver(survey: Survey): Line | undefined {
  const { grid, ground, streams } = survey;
  const heights = ground.slice();
  for (const line of streams) {
    for (const cell of channelCells(grid, line, 0).keys())
      heights[cell] = at(ground, cell) - HINT_DEPTH;
  }
  const known = range(ground.length).filter((cell) => !Number.isNaN(ground[cell]));
  const rim = known.filter(
    (cell) => neighboursOf(grid, cell).filter((other) => !Number.isNaN(ground[other])).length < 4,
  );
  const sizes = catchments(drain(grid, heights, rim));
  const outlet = rim.reduce((most, cell) => (at(sizes, cell) > at(sizes, most) ? cell : most));

  // A river that comes from outside climbs least for its length. A brook may rise on the map.
  const drainage = drain(grid, heights, [outlet]);
  const through = catchments(drainage);
  const away = (cell: number): number => distance(centreOf(grid, cell), centreOf(grid, outlet));
  const far = (grid.cellSize * Math.min(grid.columns, grid.rows)) / 2;
  const isReached = (cell: number): boolean => at(drainage.next, cell) >= 0 && away(cell) > far;
  const springs = known.filter((cell) => at(through, cell) > known.length / 40 && isReached(cell));
  const climb = (cell: number): number => (at(heights, cell) - at(heights, outlet)) / away(cell);
  const candidates = [
    ...rim
      .filter(isReached)
      .sort((a, b) => climb(a) - climb(b))
      .slice(0, 1),
    ...springs.sort((a, b) => away(b) - away(a)).slice(0, 1),
  ];
  const line = candidates
    .map((cell) => smoothed(grid, pathFrom(drainage, cell)))
    .find((one) => streams.length > 0 || valleyDepth(survey, one) >= VALLEY.depth);
  return line && downhill(survey, line);
}
