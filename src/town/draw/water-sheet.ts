// Water as one sheet of pixels, finer than the grid.
import type { Site } from '../model/town.ts';
import { levelAboveGround } from './shore.ts';
import { clamp, type View } from './view.ts';

/** Metres of depth, with red, green, blue and opacity. */
export const DEPTH_COLOURS = [
  [0, 160, 214, 242, 175],
  [0.5, 98, 178, 224, 215],
  [1, 58, 143, 208, 230],
  [2, 32, 106, 172, 242],
  [4, 18, 66, 118, 250],
] as const;
const SHADES_TO_A_METRE = 64;
const DEEPEST_SHADE = 4 * SHADES_TO_A_METRE;
const SHORE_COLOUR = (176 << 16) | (116 << 8) | 40;

const SHADES = new Uint32Array(
  Uint8Array.from({ length: 4 * (DEEPEST_SHADE + 1) }, (_, index) => {
    const [depth, channel] = [(index >> 2) / SHADES_TO_A_METRE, 1 + (index & 3)];
    const deeper = Math.max(
      1,
      DEPTH_COLOURS.findIndex(([metres]) => metres >= depth),
    );
    const [from = [0], to = [1]] = [DEPTH_COLOURS[deeper - 1], DEPTH_COLOURS[deeper]];
    const part = (depth - from[0]) / (to[0] - from[0]);
    return (from[channel] ?? 0) * (1 - part) + (to[channel] ?? 0) * part;
  }).buffer,
);

/** For each pixel of a row or column: its cell, or −1 off the map, and how far from its centre. */
function placesAlong(pixels: number, start: number, step: number, cells: number): Places {
  const places = { cell: new Int32Array(pixels), offset: new Float32Array(pixels) };
  for (let pixel = 0; pixel < pixels; pixel++) {
    const place = start + (pixel + 0.5) * step;
    places.cell[pixel] = place < 0 || place >= cells ? -1 : Math.floor(place);
    places.offset[pixel] = place - Math.floor(place) - 0.5;
  }
  return places;
}

interface Places {
  cell: Int32Array;
  offset: Float32Array;
}

/** A quadratic spline through the cells, whose slope gives the shore an even line at any zoom. */
export class WaterSheet {
  readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private readonly across: Places;
  private readonly down: Places;
  private readonly cellsToAPixel: number;
  private readonly above: Float32Array<ArrayBuffer>;
  /** One row of pixels, by cell, with one more at each end: the values, and their slope southwards. */
  private readonly values: Float32Array;
  private readonly slopes: Float32Array;

  /** @param density - the sheet's pixels to one of the view */
  constructor(
    private readonly town: Site,
    view: View,
    private readonly density: number,
  ) {
    const { columns, rows, cellSize } = town.grid;
    const [width, height] = [Math.ceil(view.width * density), Math.ceil(view.height * density)];
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.cellsToAPixel = 1 / (view.scale * density * cellSize);
    this.across = placesAlong(width, view.left / cellSize, this.cellsToAPixel, columns);
    this.down = placesAlong(height, view.top / cellSize, this.cellsToAPixel, rows);
    this.above = new Float32Array(columns * rows);
    this.values = new Float32Array(columns + 2);
    this.slopes = new Float32Array(columns + 2);
  }

  paint(depth: ArrayLike<number>): void {
    levelAboveGround(this.town, depth, this.above);
    this.pixels.fill(0);
    this.down.cell.forEach((row, y) => {
      if (row >= 0 && this.blendRows(row, this.down.offset[y] ?? 0)) this.paintRow(y);
    });
  }

  /** False when the row is dry. */
  private blendRows(row: number, offset: number): boolean {
    const { above, values, slopes } = this;
    const { columns, rows } = this.town.grid;
    const [north, south] = [row > 0 ? -columns : 0, row < rows - 1 ? columns : 0];
    let isWet = false;
    for (let column = -1; column <= columns; column++) {
      const cell = row * columns + clamp(column, 0, columns - 1);
      const before = above[cell + north] ?? 0;
      const here = above[cell] ?? 0;
      const after = above[cell + south] ?? 0;
      const bend = before - 2 * here + after;
      const value = here + bend / 8 + (offset * (after - before + offset * bend)) / 2;
      values[column + 1] = value;
      slopes[column + 1] = (after - before) / 2 + offset * bend;
      if (value > 0) isWet = true;
    }
    return isWet;
  }

  private paintRow(y: number): void {
    const { pixels, values, slopes, cellsToAPixel } = this;
    const { cell: columns, offset: offsets } = this.across;
    const start = y * columns.length;
    const shoreWidth = Math.max(1.6, 1.4 * this.density);
    for (let x = 0; x < columns.length; x++) {
      const column = columns[x] ?? -1;
      if (column < 0) continue;
      const before = values[column] ?? 0;
      const here = values[column + 1] ?? 0;
      const after = values[column + 2] ?? 0;
      if (here <= 0 && before <= 0 && after <= 0) continue;
      const offset = offsets[x] ?? 0;
      const bend = before - 2 * here + after;
      const depth = here + bend / 8 + (offset * (after - before + offset * bend)) / 2;
      if (depth <= 0) continue;
      const east = (after - before) / 2 + offset * bend;
      const south = slopes[column + 1] ?? 0;
      const inside = depth / (Math.sqrt(east * east + south * south) * cellsToAPixel);
      pixels[start + x] =
        inside < shoreWidth && depth < 0.6
          ? SHORE_COLOUR | (Math.min(200, 210 * inside) << 24)
          : (SHADES[Math.min(DEEPEST_SHADE, (depth * SHADES_TO_A_METRE) | 0)] ?? 0);
    }
  }
}
