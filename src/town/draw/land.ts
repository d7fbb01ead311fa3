// All that lies under the water.
import { PAINT } from '../../art/paint.ts';
import type { Site, Street } from '../model/town.ts';
import { drawCover, drawTrees } from './greenery.ts';
import { inMetres, rounded, straight, stroke, type Pen } from './pen.ts';
import { drawRelief } from './relief.ts';
import { extentOf, toPixels, type View } from './view.ts';

function drawRivers(pen: Pen, { watercourses }: Site, pixel: number): void {
  const coats = [
    [PAINT.sand, 6],
    ['#3d89b8', 2],
    [PAINT.water, 0],
  ] as const;
  for (const [colour, margin] of coats) {
    for (const { line, width } of watercourses) {
      stroke(pen, rounded(line), colour, Math.max(width, 2 * pixel) + margin * pixel);
    }
  }
}

export function streetsOf({ streets }: Site, kind: Street['kind']): Path2D {
  const path = new Path2D();
  for (const street of streets) if (street.kind === kind) straight(street.line, false, path);
  return path;
}

function drawStreets(pen: Pen, town: Site, pixel: number): void {
  stroke(pen, streetsOf(town, 'path'), '#84562fb0', pixel, [4 * pixel, 3 * pixel]);
  const paved = [
    [streetsOf(town, 'street'), Math.max(5, 2 * pixel), PAINT.white],
    [streetsOf(town, 'road'), Math.max(8, 3.5 * pixel), '#fbefc8'],
  ] as const;
  for (const [path, width] of paved) stroke(pen, path, '#a8976a', width + 1.6 * pixel);
  for (const [path, width, colour] of paved) stroke(pen, path, colour, width);
  const rails = streetsOf(town, 'rail');
  stroke(pen, rails, PAINT.ink, 3.5 * pixel);
  stroke(pen, rails, PAINT.white, 2 * pixel, [7 * pixel, 7 * pixel]);
}

/** Keeps what is drawn off the margins beside the town. */
export function withinTown(pen: Pen, view: View, { grid }: Site, draw: () => void): void {
  const [east, south] = extentOf(grid);
  pen.save();
  pen.beginPath();
  pen.rect(...toPixels(view, [0, 0]), east * view.scale, south * view.scale);
  pen.clip();
  draw();
  pen.restore();
}

export function drawLand(pen: Pen, view: View, town: Site): void {
  withinTown(pen, view, town, () => {
    inMetres(pen, view, (pixel) => {
      drawCover(pen, view, town);
      drawRelief(pen, town, pixel);
    });
    drawTrees(pen, view, town);
    inMetres(pen, view, (pixel) => {
      drawStreets(pen, town, pixel);
      drawRivers(pen, town, pixel);
    });
  });
}
