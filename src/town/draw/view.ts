import type { Grid, Point } from '../../water/grid.ts';

/** The part of a town that a picture shows. */
export interface View {
  /** The picture's size in CSS pixels. */
  width: number;
  height: number;
  /** Its north-west corner, in metres. */
  left: number;
  top: number;
  /** Pixels to a metre. */
  scale: number;
}

/** The place in the middle, and how many times larger than the whole town it is drawn. */
export interface Focus {
  centre: Point;
  zoom: number;
}

const MOST_PIXELS_TO_A_METRE = 4;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function extentOf({ columns, rows, cellSize }: Grid): Point {
  return [columns * cellSize, rows * cellSize];
}

export function keepInside(grid: Grid, [x, y]: Point): Point {
  const [east, south] = extentOf(grid);
  return [clamp(x, 0, east), clamp(y, 0, south)];
}

export function wholeScale(grid: Grid, width: number, height: number): number {
  const [east, south] = extentOf(grid);
  return Math.min(width / east, height / south);
}

/** The zoom at which the town leaves no margin. */
export function fillingZoom(grid: Grid, width: number, height: number): number {
  const [east, south] = extentOf(grid);
  return Math.max(width / east, height / south) / wholeScale(grid, width, height);
}

/** As near to the focus as can be without leaving the town. With none, the whole town. */
export function viewOf(grid: Grid, width: number, height: number, focus?: Focus): View {
  const [east, south] = extentOf(grid);
  const whole = wholeScale(grid, width, height);
  const scale = clamp(whole * (focus?.zoom ?? 1), whole, Math.max(whole, MOST_PIXELS_TO_A_METRE));
  const start = (centre: number, seen: number, extent: number): number =>
    seen >= extent ? (extent - seen) / 2 : clamp(centre - seen / 2, 0, extent - seen);
  const [x, y] = focus?.centre ?? [east / 2, south / 2];
  const [left, top] = [start(x, width / scale, east), start(y, height / scale, south)];
  return { width, height, scale, left, top };
}

export function toPixels({ left, top, scale }: View, [x, y]: Point): Point {
  return [(x - left) * scale, (y - top) * scale];
}

export function toMetres({ left, top, scale }: View, [x, y]: Point): Point {
  return [left + x / scale, top + y / scale];
}

/** Whether a place is in the picture, or within a margin of pixels around it. */
export function isSeen(view: View, place: Point, margin = 0): boolean {
  const [x, y] = toPixels(view, place);
  return x >= -margin && y >= -margin && x <= view.width + margin && y <= view.height + margin;
}
