// Streaks that drift with the water, to show where it goes and how fast.
import { cellAt, centreOf, type Point } from '../../water/grid.ts';
import type { Site } from '../model/town.ts';
import { cached, stroke, type Pen } from './pen.ts';
import type { Water } from './scene.ts';
import { toMetres, toPixels, type View } from './view.ts';

const PIXELS_TO_A_STREAK = 420;
const LIFE_SECONDS = 1.4;
const LEAST_DEPTH = 0.06;
const PIXELS_A_SECOND = 26;

interface Streak {
  place: Point;
  age: number;
}

/** The direction of the nearest watercourse, found for a cell when it is first needed. */
const riverwardsOf = cached((watercourses: Site['watercourses']) => {
  const reaches = watercourses.flatMap(({ line }) =>
    line.slice(1).map(([x, y], index) => {
      const [fromX, fromY] = line[index] ?? [x, y];
      const length = Math.hypot(x - fromX, y - fromY) || 1;
      return { x, y, direction: [(x - fromX) / length, (y - fromY) / length] as const };
    }),
  );
  const known = new Map<number, Point>();
  return (cell: number, [x, y]: Point): Point => {
    let direction = known.get(cell);
    if (direction) return direction;
    let nearest = Infinity;
    for (const reach of reaches) {
      const distance = (reach.x - x) ** 2 + (reach.y - y) ** 2;
      if (distance < nearest) [nearest, direction] = [distance, reach.direction];
    }
    known.set(cell, (direction ??= [0, 0]));
    return direction;
  };
});

/** In m/s. Nothing where it is dry. */
export function velocityAt(town: Site, { depth, flow }: Water, place: Point): Point | undefined {
  const cell = cellAt(town.grid, place);
  const wet = depth[cell] ?? 0;
  if (!(wet > LEAST_DEPTH)) return undefined;
  if (!flow) {
    const [x, y] = riverwardsOf(town.watercourses)(cell, centreOf(town.grid, cell));
    const speed = 0.6 * Math.min(wet, 3);
    return [x * speed, y * speed];
  }
  const { columns } = town.grid;
  const mean = (faces: ArrayLike<number>, other: number): number =>
    ((faces[cell] ?? 0) + (faces[other] ?? faces[cell] ?? 0)) / 2 / wet;
  return [mean(flow.east, cell % columns > 0 ? cell - 1 : cell), mean(flow.south, cell - columns)];
}

export class Current {
  private streaks: Streak[] = [];

  /** Moves the streaks on by some seconds, and draws them in pixels. */
  draw(pen: Pen, view: View, town: Site, water: Water, seconds: number): void {
    // Every streak is tried at a random place, so their number follows the wet area.
    const count = Math.ceil((view.width * view.height) / PIXELS_TO_A_STREAK);
    const anywhere = (): Point =>
      toMetres(view, [Math.random() * view.width, Math.random() * view.height]);
    if (this.streaks.length !== count) {
      this.streaks = Array.from({ length: count }, () => ({
        place: anywhere(),
        age: Math.random() * LIFE_SECONDS,
      }));
    }
    const path = new Path2D();
    for (const streak of this.streaks) {
      streak.age += seconds;
      if (streak.age > LIFE_SECONDS)
        Object.assign(streak, { place: anywhere(), age: streak.age % LIFE_SECONDS });
      const velocity = velocityAt(town, water, streak.place);
      const speed = velocity ? Math.hypot(...velocity) : 0;
      if (!velocity || speed < 0.03) continue;
      // By the square root, so that slow water is seen to move too.
      const pace = Math.sqrt(Math.min(speed, 4)) / speed;
      const [east, south] = [velocity[0] * pace, velocity[1] * pace];
      const travel = (PIXELS_A_SECOND * seconds) / view.scale;
      streak.place = [streak.place[0] + east * travel, streak.place[1] + south * travel];
      const [x, y] = toPixels(view, streak.place);
      const length = 9 * Math.sin((Math.PI * streak.age) / LIFE_SECONDS);
      path.moveTo(x, y);
      path.lineTo(x - east * length, y - south * length);
    }
    // Only on the water, and hairlines, which are much cheaper than wider ones.
    pen.globalCompositeOperation = 'source-atop';
    stroke(pen, path, '#ffffffe0', 1 / pen.getTransform().a);
    pen.globalCompositeOperation = 'source-over';
  }
}

const PIXELS_TO_A_DROP = 3000;

/** On the water's canvas, since a moving layer of its own costs a slow laptop a third of its frames. */
export function drawRain(pen: Pen, { width, height }: View): void {
  const drops = new Path2D();
  for (let drop = 0; drop < (width * height) / PIXELS_TO_A_DROP; drop++) {
    const [x, y] = [Math.random() * width, Math.random() * height];
    drops.moveTo(x, y);
    drops.lineTo(x - 3, y + 14);
  }
  stroke(pen, drops, '#17568c99', 1 / pen.getTransform().a);
}
