// Works, and whatever else is drawn over a town.
import { PAINT } from '../../art/paint.ts';
import type { Point } from '../../water/grid.ts';
import { fill, ink, label, straight, stroke, type Pen } from './pen.ts';
import type { Overlay } from './scene.ts';
import { clamp, toPixels, type View } from './view.ts';

/** Colour, width and dashes, from the bottom up. */
type Coat = readonly [colour: string, width: number, dashes?: number[]];

// prettier-ignore
const LOOKS: Record<Overlay['kind'], { coats: readonly Coat[]; wash?: string }> = {
  levee: { coats: [[PAINT.ink, 8], [PAINT.leaf, 6], [PAINT.wood, 6, [1, 3]], [PAINT.sand, 2]] },
  dam: { coats: [[PAINT.ink, 12], [PAINT.stone, 10], [PAINT.slate, 10, [1.5, 5]], [PAINT.white, 3]] },
  dredging: { coats: [[PAINT.white, 6], [PAINT.wood, 4, [3, 3]]] },
  course: { coats: [[PAINT.white, 6], [PAINT.deep, 3]] },
  section: { coats: [[PAINT.white, 4], [PAINT.ink, 2, [7, 4]]] },
  polder: { coats: [[PAINT.ink, 6], [PAINT.soil, 4], [PAINT.sand, 1.5]], wash: '#8fd0c040' },
  floodplain: { coats: [[PAINT.white, 4], [PAINT.pine, 2.5, [2.5, 3]]], wash: '#63a84c38' },
  planting: { coats: [[PAINT.pine, 1.5, [6, 4]]], wash: '#63a84c18' },
  frame: { coats: [[PAINT.white, 5], [PAINT.red, 2.5]], wash: '#ffffff20' },
  pin: { coats: [] },
};

function drawPin(pen: Pen, [x, y]: Point): void {
  pen.save();
  pen.translate(x, y);
  ink(pen, [
    ['M0 0l-7-13a8 8 0 1 1 14 0z', PAINT.gold],
    ['M-3-17a3 3 0 1 0 6 0a3 3 0 1 0-6 0', PAINT.white],
  ]);
  pen.restore();
}

export function drawOverlays(pen: Pen, view: View, overlays: readonly Overlay[]): void {
  const weight = clamp(Math.sqrt(view.scale / 0.45), 0.55, 2);
  for (const { kind, line, label: text, isChosen } of overlays) {
    const points = line.map((place) => toPixels(view, place));
    const [first] = points;
    if (!first) continue;
    const { coats, wash } = LOOKS[kind];
    const path = straight(points.length > 1 ? points : [first, first], Boolean(wash));
    if (wash) fill(pen, path, wash);
    if (isChosen) stroke(pen, path, PAINT.gold, (coats[0]?.[1] ?? 0) * weight + 7);
    for (const [colour, width, dashes = []] of coats) {
      stroke(
        pen,
        path,
        colour,
        width * weight,
        dashes.map((dash) => dash * weight),
      );
    }
    if (kind === 'pin') drawPin(pen, first);
    const [x, y] = (kind === 'section' ? first : points[points.length >> 1]) ?? first;
    if (text) label(pen, view, text, [x, y - (kind === 'pin' ? 36 : 16)]);
  }
}
