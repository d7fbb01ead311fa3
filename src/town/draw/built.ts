// All that stands above the water.
import { PAINT } from '../../art/paint.ts';
import { inLanguage, type Language } from '../../common/language.ts';
import type { Site } from '../model/town.ts';
import { streetsOf, withinTown } from './land.ts';
import { drawOverlays } from './overlays.ts';
import { ink, inMetres, label, stroke, type Pen } from './pen.ts';
import { drawRoofs } from './roofs.ts';
import type { Scene } from './scene.ts';
import { isSeen, toPixels, type View } from './view.ts';

/** A narrower picture has no room for words. */
export const THUMBNAIL_WIDTH = 280;

function drawBridges(pen: Pen, town: Site, pixel: number): void {
  const bridges = streetsOf(town, 'bridge');
  const width = Math.max(9, 5 * pixel);
  const whole = [Number.MAX_SAFE_INTEGER / 1e9, 0];
  stroke(pen, bridges, PAINT.ink, width + 3.5 * pixel, whole);
  stroke(pen, bridges, PAINT.stone, width, whole);
}

/** A staff in the colours of the three alert stages. */
function drawGauge(pen: Pen, view: View, { gauge }: Site): void {
  pen.save();
  pen.translate(...toPixels(view, gauge));
  const bands = [PAINT.white, PAINT.leaf, PAINT.gold, PAINT.red];
  ink(
    pen,
    bands.map((colour, band) => [`M-3 ${-6 * band}v-6h6v6z`, colour]),
    1,
  );
  pen.restore();
}

export function drawBuilt(pen: Pen, view: View, { town, overlays = [] }: Scene): void {
  withinTown(pen, view, town, () => {
    inMetres(pen, view, (pixel) => drawBridges(pen, town, pixel));
    drawOverlays(
      pen,
      view,
      town.levees.map(({ line }) => ({ kind: 'levee', line })),
    );
    drawRoofs(pen, view, town.buildings);
    drawOverlays(pen, view, overlays);
    if (view.width >= THUMBNAIL_WIDTH) drawGauge(pen, view, town);
  });
}

/** A name that would run into another waits for a closer look. */
export function drawLandmarks(pen: Pen, view: View, town: Site, language: Language): void {
  if (view.width < THUMBNAIL_WIDTH) return;
  const taken: [x: number, y: number, half: number][] = [];
  for (const { at, name } of town.landmarks) {
    const text = inLanguage(name, language);
    const [x, y] = toPixels(view, at);
    const half = 4 * text.length;
    const isCrowded = taken.some(
      (other) => Math.abs(other[0] - x) < other[2] + half && Math.abs(other[1] - y) < 18,
    );
    if (isCrowded || !isSeen(view, at)) continue;
    taken.push([x, y, half]);
    label(pen, view, text, [x, y + 17]);
  }
}
