// Buildings, seen from above.
import { PAINT } from '../../art/paint.ts';
import type { Point } from '../../water/grid.ts';
import type { Building } from '../model/town.ts';
import { cached, chance, fill, inMetres, straight, stroke, type Pen } from './pen.ts';
import { clamp, isSeen, type View } from './view.ts';

/** A house true to scale would be a speck on a map of the whole town. */
const WANTED_PIXELS = 12;
const MOST_GROWTH = 2.2;
const NEIGHBOURHOOD = 40;
const ROOFS: Record<Building['kind'], readonly string[]> = {
  house: [PAINT.brick, '#dc7448', '#bd4d38'],
  school: [PAINT.gold],
  public: ['#a8608a'],
  works: [PAINT.slate],
  shed: [PAINT.soil],
};

export interface Plot {
  centre: Point;
  /** Its longest wall, as a vector. */
  wall: Point;
  size: number;
  /** How many times larger it can be drawn before it meets a neighbour. */
  room: number;
}

export const plotsOf = cached((buildings: readonly Building[]): Plot[] => {
  const blocks = new Map<number, Plot[]>();
  const blockOf = ([x, y]: Point): number =>
    Math.floor(y / NEIGHBOURHOOD) * 4096 + Math.floor(x / NEIGHBOURHOOD);
  const plots = buildings.map(({ outline }): Plot => {
    const mean = (axis: 0 | 1): number =>
      outline.reduce((total, corner) => total + corner[axis], 0) / outline.length;
    const wall = outline
      .map(([x, y], index): Point => {
        const [fromX, fromY] = outline.at(index - 1) ?? [x, y];
        return [x - fromX, y - fromY];
      })
      .reduce((a, b) => (Math.hypot(...b) > Math.hypot(...a) ? b : a), [1, 0]);
    return { centre: [mean(0), mean(1)], wall, size: Math.hypot(...wall), room: MOST_GROWTH };
  });
  for (const plot of plots) {
    const [x, y] = plot.centre;
    const block = blockOf(plot.centre);
    for (const step of [-4097, -4096, -4095, -1, 0, 1, 4095, 4096, 4097]) {
      for (const other of blocks.get(block + step) ?? []) {
        const apart = Math.hypot(other.centre[0] - x, other.centre[1] - y);
        const room = Math.max(1, (1.8 * apart) / (plot.size + other.size));
        for (const each of [plot, other]) each.room = Math.min(each.room, room);
      }
    }
    blocks.set(block, [...(blocks.get(block) ?? []), plot]);
  }
  return plots;
});

/** In metres, as it is drawn at a scale. */
export function roofOf({ outline }: Building, plot: Plot, scale: number, path?: Path2D): Path2D {
  const growth = clamp(WANTED_PIXELS / (Math.min(plot.size, 14) * scale), 1, plot.room);
  const [x, y] = plot.centre;
  const corners = outline.map(([east, south]): Point => [
    x + (east - x) * growth,
    y + (south - y) * growth,
  ]);
  return straight(corners, true, path);
}

/** The half of a roof that faces away from the sun. */
function shadeRoof(pen: Pen, roof: Path2D, { centre: [x, y], wall: [east, south] }: Plot): void {
  const side = east - south > 0 ? 1 : -1;
  const ridge = pen.createLinearGradient(x, y, x - south * side * 0.02, y + east * side * 0.02);
  ridge.addColorStop(0, '#ffffff28');
  ridge.addColorStop(1, '#3b1a1040');
  pen.fillStyle = ridge;
  pen.fill(roof);
}

export function drawRoofs(pen: Pen, view: View, buildings: readonly Building[]): void {
  const plots = plotsOf(buildings);
  inMetres(pen, view, (pixel) => {
    buildings.forEach((building, index) => {
      const plot = plots[index];
      if (!plot || !isSeen(view, plot.centre, 20 + plot.size * view.scale)) return;
      const roof = roofOf(building, plot, view.scale);
      const colours = ROOFS[building.kind];
      const lot = chance(Math.round(plot.centre[0]), Math.round(plot.centre[1]));
      const pixels = plot.size * plot.room * view.scale;
      fill(pen, roof, colours[Math.floor(lot * colours.length)] ?? PAINT.brick);
      if (pixels > 7) shadeRoof(pen, roof, plot);
      stroke(pen, roof, PAINT.ink, clamp(pixels / 12, 0.3, 1) * pixel);
    });
  });
}
