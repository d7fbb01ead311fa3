// What has happened to each building.
import { PAINT } from '../../art/paint.ts';
import type { Building } from '../model/town.ts';
import { blankPen, fill, ink, inMetres, stroke, type Pen, type Shape } from './pen.ts';
import { plotsOf, roofOf } from './roofs.ts';
import type { BuildingMark } from './scene.ts';
import { clamp, isSeen, toPixels, type View } from './view.ts';

/** A house from the front in a box of 24, where the door's two metres take 10. */
const BOX = 24;
const FLOOR = 22;
const UNITS_TO_A_METRE = 5;
const FRONT: readonly Shape[] = [
  ['M3 22V9h18v13z', PAINT.white],
  ['M1 9.5l11-8l11 8z', PAINT.brick],
  ['M13 22V12h5v10z', PAINT.wood],
  ['M6 17v-5h4v5z', PAINT.gold],
];
const SIGNS: Record<'better' | 'worse', readonly Shape[]> = {
  better: [['M4 6h16l-8 14z', '#2fae7f']],
  worse: [['M4 19h16l-8-14z', PAINT.red]],
};
const TINTS = { wet: '#123f70', better: '#2fae7f', worse: PAINT.red, chosen: PAINT.gold };

/** The water's height on the front, in steps that can be told apart. Zero is dry. */
export function stepOf(mark: BuildingMark): Exclude<BuildingMark, undefined> {
  if (typeof mark !== 'number') return mark ?? 0;
  return mark > 0 ? clamp(Math.round(mark * UNITS_TO_A_METRE), 1, FLOOR - 3) : 0;
}

const sprites = new Map<string, HTMLCanvasElement>();

function spriteOf(step: number | 'better' | 'worse', pixels: number): HTMLCanvasElement {
  const key = `${step}/${pixels}`;
  const known = sprites.get(key);
  if (known) return known;
  const pen = blankPen(pixels, pixels);
  pen.scale(pixels / BOX, pixels / BOX);
  ink(pen, typeof step === 'number' ? FRONT : SIGNS[step], 1.1);
  if (typeof step === 'number') {
    const surface = `M0.5 ${FLOOR - step}h23`;
    fill(pen, new Path2D(`${surface}V23.5h-23z`), '#1f7fd6d0');
    stroke(pen, new Path2D(surface), '#0c2f57', 1.1);
  }
  sprites.set(key, pen.canvas);
  return pen.canvas;
}

/** Every marked roof is tinted. As many as there is room for also get a picture. */
export function drawMarks(
  pen: Pen,
  view: View,
  buildings: readonly Building[],
  marks: ArrayLike<BuildingMark>,
): void {
  const plots = plotsOf(buildings);
  const marked = buildings.flatMap((building, index) => {
    const [step, plot] = [stepOf(marks[index]), plots[index]];
    return step && plot && isSeen(view, plot.centre, BOX) ? { building, plot, step } : [];
  });
  inMetres(pen, view, () => {
    for (const { building, plot, step } of marked) {
      fill(pen, roofOf(building, plot, view.scale), TINTS[typeof step === 'number' ? 'wet' : step]);
    }
  });
  const size = Math.round(clamp(Math.min(view.width / 16, 16 + 16 * view.scale), 13, 40));
  const pixels = Math.ceil(size * pen.getTransform().a);
  const taken: (readonly [number, number])[] = [];
  for (const { plot, step } of marked) {
    if (step === 'chosen') continue;
    const [x, y] = toPixels(view, plot.centre);
    const room = typeof step === 'number' ? 1.1 * size : 0.7 * size;
    if (taken.some((other) => Math.abs(other[0] - x) < room && Math.abs(other[1] - y) < room))
      continue;
    taken.push([x, y]);
    pen.drawImage(
      spriteOf(step, pixels),
      Math.round(x - size / 2),
      Math.round(y - 0.7 * size),
      size,
      size,
    );
  }
}
