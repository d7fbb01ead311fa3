// Small things that every layer of the map draws with.
import { TEXT_FONT } from '../../ui/text-font.ts';
import { PAINT } from '../../art/paint.ts';
import type { Point } from '../../water/grid.ts';
import type { View } from './view.ts';

export type Pen = CanvasRenderingContext2D;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The canvas is in other use');
  return pen;
}

export function blankPen(width: number, height: number): Pen {
  const size = { width: Math.max(1, Math.ceil(width)), height: Math.max(1, Math.ceil(height)) };
  return penOf(Object.assign(document.createElement('canvas'), size));
}

/** Draws in the town's metres. `pixel` is how many of them a pixel takes. */
export function inMetres(pen: Pen, view: View, draw: (pixel: number) => void): void {
  pen.save();
  pen.scale(view.scale, view.scale);
  pen.translate(-view.left, -view.top);
  draw(1 / view.scale);
  pen.restore();
}

export function straight(line: readonly Point[], isClosed = false, path = new Path2D()): Path2D {
  line.forEach(([x, y], index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  if (isClosed) path.closePath();
  return path;
}

/** Rounds every corner, and keeps both ends. */
export function rounded(line: readonly Point[], path = new Path2D()): Path2D {
  line.forEach(([x, y], index) => {
    const next = line[index + 1];
    if (index === 0) path.moveTo(x, y);
    else if (next) path.quadraticCurveTo(x, y, (x + next[0]) / 2, (y + next[1]) / 2);
    else path.lineTo(x, y);
  });
  return path;
}

export function stroke(
  pen: Pen,
  path: Path2D,
  colour: string,
  width: number,
  dashes: number[] = [],
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.lineCap = dashes.length > 0 ? 'butt' : 'round';
  pen.setLineDash(dashes);
  pen.stroke(path);
}

export function fill(pen: Pen, path: Path2D, colour: string | CanvasPattern): void {
  pen.fillStyle = colour;
  pen.fill(path, 'evenodd');
}

/** Filled shapes with the hand-inked outline, from SVG paths. */
export function ink(pen: Pen, shapes: readonly Shape[], width = 1.3): void {
  for (const [outline, colour] of shapes) {
    const path = new Path2D(outline);
    fill(pen, path, colour);
    stroke(pen, path, PAINT.ink, width);
  }
}

export type Shape = readonly [path: string, colour: string];

export function labelFont(size = 14): string {
  return `600 ${size}px ${TEXT_FONT}`;
}

/** Text with a halo, centred on a pixel but kept inside the picture. */
export function label(pen: Pen, view: View, text: string, [x, y]: Point): void {
  pen.font = labelFont();
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const half = pen.measureText(text).width / 2 + 4;
  const place = [Math.max(half, Math.min(view.width - half, x)), Math.max(10, y)] as const;
  pen.setLineDash([]);
  pen.lineJoin = 'round';
  pen.lineWidth = 4;
  pen.strokeStyle = PAINT.white;
  pen.strokeText(text, ...place);
  pen.fillStyle = PAINT.ink;
  pen.fillText(text, ...place);
}

/** The same number from 0 to 1 for the same place, so that a wood never changes. */
export function chance(column: number, row: number, salt = 0): number {
  let hash = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1) ^ (salt * 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Works a thing out once for as long as its source is kept. */
export function cached<Source extends object, Rest extends unknown[], Value>(
  make: (source: Source, ...rest: Rest) => Value,
): (source: Source, ...rest: Rest) => Value {
  const made = new WeakMap<Source, Value>();
  return (source, ...rest) => {
    if (!made.has(source)) made.set(source, make(source, ...rest));
    return made.get(source) as Value;
  };
}
