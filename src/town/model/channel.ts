import { at } from '../../common/lists.ts';
import { cellAt, centreOf, type Grid } from '../../water/grid.ts';
import { alongLine, cellsNear, lengthOf, moved, nearestOn, type Line } from './geometry.ts';
import { COVERS, type Cover, type Site, type Watercourse } from './town.ts';

/** Manning's n. Houses and fences are smaller than a cell, so they count as rough ground. */
export const ROUGHNESS: Readonly<Record<Cover, number>> = {
  grass: 0.055,
  field: 0.05,
  forest: 0.11,
  built: 0.1,
  water: 0.033,
};
export const WATER = COVERS.indexOf('water');

/** A channel is full at this part of the hundred-year flow: between Q1 and Q2. */
const BANKFULL = 0.22;
const LEAST_SLOPE = 0.0005;
/** A channel's slope is taken over this many metres to each side. */
const SLOPE_SPAN = 250;
/** Water that zigzags through square cells needs more depth than in a straight channel. */
const ZIGZAG = 1.15;

/** A believable width in metres for a channel with this hundred-year flow. */
export function channelWidth(q100: number): number {
  return 3.5 * Math.sqrt(BANKFULL * q100);
}

/**
 * The cells of a channel, each with its metres from the start. They always join by their sides,
 * since water cannot pass a corner.
 */
export function channelCells(grid: Grid, line: Line, width: number): Map<number, number> {
  const cells = new Map<number, number>();
  const length = lengthOf(line);
  const step = grid.cellSize / 3;
  let last = cellAt(grid, at(line, 0));
  for (let metres = 0; metres < length + step; metres += step) {
    const { point } = alongLine(line, metres);
    const near = cellsNear(grid, point, width / 2);
    const cell = at(near, 0);
    const sideways = (cell % grid.columns) - (last % grid.columns);
    if (sideways !== 0 && cell !== last + sideways) near.push(last + sideways);
    for (const each of near) {
      if (!cells.has(each)) cells.set(each, nearestOn(line, centreOf(grid, each)).along);
    }
    last = cell;
  }
  return cells;
}

/** How wide a channel of so many cells is, in metres. */
export function widthOfCells({ cellSize }: Grid, line: Line, cells: number): number {
  return Math.max(cellSize, (cells * cellSize ** 2) / lengthOf(line) / ZIGZAG);
}

/** The depth of a steady flow in a channel, by Manning's formula. */
export function normalDepth(width: number, slope: number, flow: number): number {
  const pull = Math.sqrt(Math.max(LEAST_SLOPE, slope));
  return ZIGZAG * (((flow / width) * ROUGHNESS.water) / pull) ** 0.6;
}

type Land = Pick<Site, 'grid' | 'ground' | 'cover'>;

/** The lower bank at every cell's length. It never rises, which opens false dams such as roads. */
function bankLevels({ grid, ground }: Land, line: Line, width: number): number[] {
  const levels: number[] = [];
  const offset = width / 2 + grid.cellSize;
  for (let metres = 0; metres < lengthOf(line) + 2 * grid.cellSize; metres += grid.cellSize) {
    const { point, left } = alongLine(line, metres);
    const banks = [offset, -offset].map((by) => at(ground, cellAt(grid, moved(point, left, by))));
    levels.push(Math.min(...banks.filter(Number.isFinite)));
  }
  // The median keeps one pit from deepening all that lies below it.
  const medians = levels.map((_, index) => {
    const near = levels.slice(Math.max(0, index - 3), index + 4).sort((a, b) => a - b);
    return at(near, near.length >> 1);
  });
  let lowest = medians.find(Number.isFinite) ?? NaN;
  return medians.map((level) => (lowest = Math.min(lowest, level)));
}

/**
 * Cuts a bed that falls all the way and holds about Q1 to Q2, and marks it as water.
 * Cut the main river first.
 * @param q100 - of this watercourse alone, in m³/s
 */
export function cutChannel(
  land: Land,
  { line, width }: Pick<Watercourse, 'line' | 'width'>,
  q100: number,
): Pick<Site, 'ground' | 'cover'> {
  const { cellSize } = land.grid;
  const [ground, cover] = [land.ground.slice(), land.cover.slice()];
  const cells = channelCells(land.grid, line, width);
  const banks = bankLevels(land, line, width);
  const across = widthOfCells(land.grid, line, cells.size);
  const span = Math.ceil(SLOPE_SPAN / cellSize);
  let lowest = Infinity;
  const beds = banks.map((bank, index) => {
    const [from, to] = [Math.max(0, index - span), Math.min(banks.length - 1, index + span)];
    const slope = (at(banks, from) - at(banks, to)) / ((to - from) * cellSize);
    const depth = normalDepth(across, slope, BANKFULL * q100);
    return (lowest = Math.min(lowest, bank - Math.max(0.3, depth)));
  });
  for (const [cell, along] of cells) {
    const index = Math.floor(along / cellSize);
    const [above, below] = [at(beds, index), at(beds, index + 1)];
    const bed = above + (below - above) * (along / cellSize - index);
    // A hole in the data must not dam the river.
    if (!(at(ground, cell) < bed)) ground[cell] = bed;
    cover[cell] = WATER;
  }
  return { ground, cover };
}
