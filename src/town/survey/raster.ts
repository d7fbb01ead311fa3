import type { Point } from '../../water/grid.ts';

export const RASTER_LIMITS = { cells: 4_000_000, fileBytes: 100e6, highest: 9000 } as const;
/** What grids commonly hold where they have no data. */
export const NO_DATA = -9999;

/** A grid of values on a map, in the map's own coordinates. */
export interface Raster {
  columns: number;
  rows: number;
  /** The outer edges of the north-west cell. */
  west: number;
  north: number;
  cellWidth: number;
  cellHeight: number;
  /** Of the coordinates, where the file names it. */
  unit?: 'metres' | 'feet' | 'degrees';
  epsg?: number;
  /** In rows from north to south. NaN is no data. */
  values: Float32Array;
}

/** From a map's coordinates to a point on the raster's grid. */
export function pointOn({ west, north }: Raster, [x, y]: readonly [number, number]): Point {
  return [x - west, north - y];
}

/** A file that names no unit is in degrees if it fits on the globe in cells too small for metres. */
export function unitOf({ unit, west, north, cellWidth }: Raster): NonNullable<Raster['unit']> {
  const looksLikeDegrees = cellWidth < 0.01 && Math.abs(west) <= 360 && Math.abs(north) <= 90;
  return unit ?? (looksLikeDegrees ? 'degrees' : 'metres');
}

/** A file's number as a height. Files often fail to declare the extremes that mean no data. */
export function heightOf(value: number, noData: number | null | undefined): number {
  const isDeclared = typeof noData === 'number' && Math.fround(value) === Math.fround(noData);
  return isDeclared || value <= NO_DATA || value > 1e30 ? NaN : value;
}
