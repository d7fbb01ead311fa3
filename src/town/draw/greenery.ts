// What grows on the ground: fields, woods and gardens.
import { PAINT } from '../../art/paint.ts';
import { cellAt, type Grid, type Point } from '../../water/grid.ts';
import { COVERS, type Cover, type Site } from '../model/town.ts';
import { outlineAt, soften } from './outlines.ts';
import {
  blankPen,
  cached,
  chance,
  fill,
  ink,
  straight,
  stroke,
  type Pen,
  type Shape,
} from './pen.ts';
import { clamp, extentOf, isSeen, toMetres, toPixels, type View } from './view.ts';

const CROPS = [PAINT.wheat, '#ead08f', '#f5e0a0', '#e3c67c', '#e6dc92'];
const PARCEL = 170;

const regionsOf = cached((cover: Uint8Array, grid: Grid) => {
  const region = (kind: Cover): Path2D => {
    const index = COVERS.indexOf(kind);
    const mask = cover.map((each) => Number(each === index));
    return outlineAt(grid, soften(grid, soften(grid, mask)), 0.5);
  };
  return {
    field: region('field'),
    forest: region('forest'),
    built: region('built'),
    water: region('water'),
  };
});

function parcelCorner(column: number, row: number): Point {
  const x = column + 0.5 * chance(column, row, 1) + 0.18 * (row % 2);
  return [(x - 0.75) * PARCEL, (row + 0.5 * chance(column, row, 2) - 0.5) * PARCEL];
}

function between([ax, ay]: Point, [bx, by]: Point, part: number): Point {
  return [ax + (bx - ax) * part, ay + (by - ay) * part];
}

function drawParcel(pen: Pen, view: View, column: number, row: number): void {
  const [a, c] = [parcelCorner(column, row), parcelCorner(column + 1, row + 1)];
  if (!isSeen(view, between(a, c, 0.5), 1.2 * PARCEL * view.scale)) return;
  const sides = [parcelCorner(column + 1, row), parcelCorner(column, row + 1)] as const;
  const [b, d] = chance(column, row, 3) < 0.5 ? sides : [sides[1], sides[0]];
  const outline = straight([a, b, c, d], true);
  fill(pen, outline, CROPS[Math.floor(chance(column, row, 4) * CROPS.length)] ?? PAINT.wheat);
  const count = Math.round(clamp((PARCEL * view.scale) / 7, 4, 30));
  const furrows = new Path2D();
  for (let furrow = 1; furrow < count; furrow++) {
    const [from, to] = [between(a, b, furrow / count), between(d, c, furrow / count)];
    straight([between(from, to, 0.05), between(from, to, 0.95)], false, furrows);
  }
  stroke(pen, furrows, '#c99f4a66', 1 / view.scale);
  stroke(pen, outline, '#a9b86a', 1.6 / view.scale);
}

/** The flat colours, in metres. */
export function drawCover(pen: Pen, view: View, { cover, grid }: Site): void {
  const { field, forest, built, water } = regionsOf(cover, grid);
  const [east, south] = extentOf(grid);
  pen.fillStyle = PAINT.meadow;
  pen.fillRect(0, 0, east, south);
  pen.save();
  pen.clip(field, 'evenodd');
  for (let row = 0; row <= south / PARCEL + 1; row++) {
    for (let column = 0; column <= east / PARCEL + 1; column++) drawParcel(pen, view, column, row);
  }
  pen.restore();
  stroke(pen, field, '#b98a5599', 1.2 / view.scale);
  fill(pen, built, '#e4e8bd');
  fill(pen, forest, '#8dbd6c');
  fill(pen, water, PAINT.water);
}

const TRUNK: Shape = ['M-1.5 0v-9h3v9z', PAINT.wood];
const SPRUCE = 'M-10-4l6-9h-4l5-8h-2l5-9l5 9h-2l5 8h-4l6 9z';
const CROWN = 'M-6-7a6 6 0 0 1-3-11a9 9 0 0 1 18 0a6 6 0 0 1-3 11z';
const TREES: readonly Shape[] = [
  [SPRUCE, PAINT.pine],
  [SPRUCE, '#3f8a52'],
  [CROWN, '#559c48'],
  [CROWN, '#7cb956'],
];
const TREE_BOX = 32;

function treeSprites(pixels: number): HTMLCanvasElement[] {
  return TREES.map((crown) => {
    const pen = blankPen(pixels, pixels);
    pen.scale(pen.canvas.width / TREE_BOX, pen.canvas.width / TREE_BOX);
    pen.translate(TREE_BOX / 2, TREE_BOX - 1);
    ink(pen, [TRUNK, crown], 1.1);
    return pen.canvas;
  });
}

/** In pixels. A closer look shows more trees, and not only larger ones. */
export function drawTrees(pen: Pen, view: View, { cover, grid }: Site): void {
  const wanted = clamp(view.width / 45, 9, 17);
  const spacing = 2 ** (Math.round(2 * Math.log2(wanted / view.scale)) / 2);
  const size = 1.25 * spacing * view.scale;
  const sprites = treeSprites(size * pen.getTransform().a);
  const [east, south] = extentOf(grid);
  const [right, bottom] = toMetres(view, [view.width, view.height + size]);
  const first = (metres: number): number => Math.max(0, Math.floor(metres / spacing) - 1);
  for (let row = first(view.top); row * spacing < Math.min(south, bottom); row++) {
    for (let column = first(view.left); column * spacing < Math.min(east, right); column++) {
      const place: Point = [
        (column + 0.5 * (row % 2) + 0.6 * chance(column, row, 5)) * spacing,
        (row + 0.7 * chance(column, row, 6)) * spacing,
      ];
      const kind = COVERS[cover[cellAt(grid, place)] ?? 0];
      const lot = chance(column, row, 7);
      const isLone = kind === 'grass' && lot > 0.975;
      const sprite = sprites[Math.floor(lot * sprites.length)];
      if (!sprite || !(kind === 'forest' || isLone)) continue;
      const [x, y] = toPixels(view, place);
      const side = isLone ? 0.75 * size : size;
      pen.drawImage(sprite, x - side / 2, y - 0.8 * side, side, side);
    }
  }
}
