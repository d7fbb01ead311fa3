import { at } from '../../common/lists.ts';
import { cellAt, centreOf, type Point } from '../../water/grid.ts';
import { WATER } from './channel.ts';
import { cellsNear, distance, middleOf } from './geometry.ts';
import type { Site } from './town.ts';

/** A floor lies this many metres above the ground, so shallower water stays outside. */
export const DOORSTEP = 0.1;

type Land = Pick<Site, 'grid' | 'cover'>;

/** The cell whose water stands at a place. A house on the bank must not read the channel. */
export function landCellAt({ grid, cover }: Land, point: Point): number {
  const away = (cell: number): number => distance(centreOf(grid, cell), point);
  const land = cellsNear(grid, point, 3 * grid.cellSize).filter((cell) => cover[cell] !== WATER);
  return land.sort((a, b) => away(a) - away(b))[0] ?? cellAt(grid, point);
}

export function buildingCells(site: Land & Pick<Site, 'buildings'>): number[] {
  return site.buildings.map(({ outline }) => landCellAt(site, middleOf(outline)));
}

/** Metres above each building's floor, to a centimetre. */
export function depthsInside(cells: readonly number[], depth: Float32Array): Float32Array {
  return Float32Array.from(cells, (cell) =>
    Math.max(0, Math.round((at(depth, cell) - DOORSTEP) * 100) / 100),
  );
}

export function lowestCellNear(
  { grid, ground }: Pick<Site, 'grid' | 'ground'>,
  point: Point,
  radius: number,
): number {
  const height = (cell: number): number =>
    Number.isNaN(ground[cell]) ? Infinity : at(ground, cell);
  return cellsNear(grid, point, radius).reduce((a, b) => (height(b) < height(a) ? b : a));
}

/** The lowest cell by the gauge, which is the bed. */
export function gaugeCell(site: Site): number {
  return lowestCellNear(site, site.gauge, 2 * site.grid.cellSize);
}
