// The shape of the ground: light and shade, and contours.
import type { Grid } from '../../water/grid.ts';
import type { Site } from '../model/town.ts';
import { outlineAt, soften } from './outlines.ts';
import { blankPen, cached, stroke, type Pen } from './pen.ts';
import { extentOf } from './view.ts';

const INTERVALS = [0.5, 1, 2, 5, 10, 20, 50, 100];
const MOST_CONTOURS = 24;
/** More cells than this make contours slow and restless. */
const MOST_CONTOUR_CELLS = 45_000;

interface Relief {
  shade: HTMLCanvasElement;
  interval: number;
  contours: { path: Path2D; isBold: boolean }[];
}

/** Lit from the north-west, as maps are, and stronger where the land is flat. */
function shadeOf({ columns, rows }: Grid, ground: Float32Array): HTMLCanvasElement {
  const height = (column: number, row: number): number =>
    ground[
      Math.min(rows - 1, Math.max(0, row)) * columns + Math.min(columns - 1, Math.max(0, column))
    ] ?? 0;
  const rises = ground.map((_, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const east = height(column + 1, row) - height(column - 1, row);
    return east + height(column, row + 1) - height(column, row - 1);
  });
  const usual = Math.max(
    0.3,
    rises.reduce((total, rise) => total + Math.abs(rise), 0) / rises.length,
  );
  const pen = blankPen(columns, rows);
  const image = pen.createImageData(columns, rows);
  rises.forEach((rise, cell) => {
    const strength = Math.abs(rise) / (Math.abs(rise) + 2 * usual);
    image.data.set(
      rise > 0 ? [255, 253, 230, 130 * strength] : [45, 62, 60, 105 * strength],
      cell * 4,
    );
  });
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

function thinned(grid: Grid, ground: Float32Array): [Grid, Float32Array] {
  const step = Math.ceil(Math.sqrt(ground.length / MOST_CONTOUR_CELLS));
  const [columns, rows] = [Math.ceil(grid.columns / step), Math.ceil(grid.rows / step)];
  const middle = (index: number, count: number): number =>
    Math.min(count - 1, index * step + (step >> 1));
  const values = new Float32Array(columns * rows).map((_, cell) => {
    const row = middle(Math.floor(cell / columns), grid.rows);
    return ground[row * grid.columns + middle(cell % columns, grid.columns)] ?? 0;
  });
  return [{ columns, rows, cellSize: grid.cellSize * step }, values];
}

const reliefOf = cached((measured: Float32Array, grid: Grid): Relief => {
  const known = measured.filter(Number.isFinite);
  const lowest = known.reduce((least, height) => Math.min(least, height), known[0] ?? 0);
  const highest = known.reduce((most, height) => Math.max(most, height), lowest);
  const ground = soften(
    grid,
    measured.map((height) => (Number.isFinite(height) ? height : highest)),
  );
  const interval = INTERVALS.find((each) => (highest - lowest) / each <= MOST_CONTOURS) ?? 200;
  const coarse = thinned(grid, ground);
  const contours = [];
  for (let step = Math.floor(lowest / interval) + 1; step * interval < highest; step++) {
    contours.push({ path: outlineAt(...coarse, step * interval), isBold: step % 5 === 0 });
  }
  return { shade: shadeOf(grid, ground), interval, contours };
});

/** The metres of height between two contours. */
export function contourInterval({ ground, grid }: Site): number {
  return reliefOf(ground, grid).interval;
}

export function drawRelief(pen: Pen, { ground, grid }: Site, pixel: number): void {
  const { shade, contours } = reliefOf(ground, grid);
  pen.drawImage(shade, 0, 0, ...extentOf(grid));
  for (const { path, isBold } of contours) {
    stroke(pen, path, isBold ? '#84562f70' : '#84562f48', (isBold ? 1 : 0.7) * pixel);
  }
}
