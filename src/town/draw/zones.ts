// Shaded ground: flood zones, and where one flood differs from another.
import type { Site } from '../model/town.ts';
import { outlineAt, soften } from './outlines.ts';
import { blankPen, cached, fill, inMetres, straight, stroke, type Pen } from './pen.ts';
import type { Zone, ZoneLook } from './scene.ts';
import { levelAboveGround } from './shore.ts';
import type { View } from './view.ts';

export const TILE = 8;
const DOTS = 'M2 2h.1M6 6h.1';
const RISING = 'M-2 2l4-4M0 8l8-8M6 10l4-4';
const FALLING = 'M-2 6l4 4M0 0l8 8M6-2l4 4';

/** A wash, and a pattern on a tile in the colour of the outline. */
export const ZONE_LOOKS: Record<ZoneLook, { wash: string; line: string; pattern: string }> = {
  q5: { wash: '#2a6fb4d8', line: '#123f70', pattern: RISING + FALLING },
  q20: { wash: '#6fb6e4c8', line: '#1f64a0', pattern: RISING },
  q100: { wash: '#cdeafac0', line: '#2f7fbd', pattern: DOTS },
  better: { wash: '#e6fbf0c8', line: '#12705a', pattern: DOTS },
  worse: { wash: '#f7a58fc8', line: '#a32417', pattern: RISING },
  official: { wash: '#ffffff00', line: '#7b2c91', pattern: FALLING },
};

const depthOutline = cached((depth: ArrayLike<number>, town: Site) =>
  outlineAt(town.grid, soften(town.grid, levelAboveGround(town, depth)), 0),
);

function outlineOf(zone: Zone, town: Site): Path2D {
  if ('depth' in zone) return depthOutline(zone.depth, town);
  return zone.rings.reduce((path, ring) => straight(ring, true, path), new Path2D());
}

function patternOf(pen: Pen, look: ZoneLook, view: View, density: number): CanvasPattern | string {
  const { wash, line, pattern } = ZONE_LOOKS[look];
  const tile = blankPen(TILE * density, TILE * density);
  const grown = tile.canvas.width / TILE;
  tile.scale(grown, grown);
  tile.fillStyle = wash;
  tile.fillRect(0, 0, TILE, TILE);
  stroke(tile, new Path2D(pattern), line, pattern === DOTS ? 1.7 : 0.8);
  const made = pen.createPattern(tile.canvas, 'repeat');
  made?.setTransform(new DOMMatrix().scale(1 / (view.scale * grown)));
  return made ?? wash;
}

export function drawZones(pen: Pen, view: View, town: Site, zones: readonly Zone[]): void {
  if (zones.length === 0) return;
  const density = pen.getTransform().a;
  const sheet = blankPen(view.width * density, view.height * density);
  sheet.scale(density, density);
  inMetres(sheet, view, (pixel) => {
    for (const zone of zones) {
      const outline = outlineOf(zone, town);
      // An official zone is there to be compared with what lies under it.
      if (zone.look !== 'official') {
        sheet.globalCompositeOperation = 'destination-out';
        fill(sheet, outline, 'black');
        sheet.globalCompositeOperation = 'source-over';
      }
      fill(sheet, outline, patternOf(sheet, zone.look, view, density));
      stroke(sheet, outline, ZONE_LOOKS[zone.look].line, 1.4 * pixel);
    }
  });
  pen.drawImage(sheet.canvas, 0, 0, sheet.canvas.width / density, sheet.canvas.height / density);
}
