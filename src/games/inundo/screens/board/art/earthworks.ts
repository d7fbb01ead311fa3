// Measures that follow a bank or cross a field, and so are drawn to the map's own shape.
import { range } from '../../../../../common/lists.ts';
import type { Measure } from '../../../pack/pack.ts';
import type { Picture } from '../../../pack/vocabulary.ts';
import { COURSES, shifted, smoothPath, straightPath, type Point } from '../layout.ts';
import { bridge } from './landscape.ts';
import {
  band,
  group,
  line,
  PAINT,
  put,
  scatter,
  shape,
  type Drawing,
  type Spot,
} from '../../../../../art/paint.ts';
import { bush, fruitTree, reeds, tree } from '../../../../../art/props.ts';

type Site = Measure['site'];
/** `growth` runs from about 0.7 when new to 1 when mature. */
type Earthwork = (site: Site, growth: number) => Drawing | undefined;

function banks(from: number, to: number, offset: number): string {
  const course = COURSES.river.slice(from, to);
  return smoothPath(shifted(course, -offset)) + smoothPath(shifted(course, offset));
}

function onlyAt(only: Site, draw: (growth: number) => Drawing): Earthwork {
  return (site, growth) => (site === only ? draw(growth) : undefined);
}

/** Draws across either field, along the contour that lies this many steps above the houses. */
function alongContour(step: number, draw: (points: Point[], growth: number) => Drawing): Earthwork {
  return (site, growth) => {
    const west = range(7).map((index): Point => [
      10 + index * 36,
      556 + step * 70 + (index % 2) * 5,
    ]);
    const east = range(10).map((index): Point => [
      896 + step * 37 + (index % 2) * 5,
      50 + index * 38,
    ]);
    if (site === 'westField') return draw(west, growth);
    return site === 'eastField' ? draw(east, growth) : undefined;
  };
}

function planted(plant: Drawing, points: readonly Point[], scale: number): Drawing {
  return scatter(plant, ...points.map(([x, y]): Spot => [x, y, scale]));
}

/** A water's course again, swinging from side to side. */
function meander(course: readonly Point[], [dx, dy]: Point, width: number): Drawing {
  const swung = course.map(([x, y], index): Point => {
    const side = index === 0 || index === course.length - 1 ? 0 : (index % 2) * 2 - 1;
    return [x + side * dx, y + side * dy];
  });
  const path = smoothPath(swung);
  return group(
    line(smoothPath(course), PAINT.grass, width + 22),
    line(path, '#3d89b8', width + 5),
    line(path, PAINT.water, width),
  );
}

/** In the order that they are drawn, the lowest first. */
export const EARTHWORKS: Partial<Record<Picture, Earthwork>> = {
  riverBends: onlyAt('river', (growth) =>
    group(
      meander(COURSES.river, [44 * growth, 0], 36),
      line('M440 532L400 542', PAINT.water, 15),
      planted(
        tree,
        [
          [386, 56],
          [432, 128],
          [386, 196],
          [384, 334],
          [434, 410],
          [370, 610],
          [402, 690],
        ],
        1.3 * growth,
      ),
      bridge,
    ),
  ),
  streamBends: onlyAt('stream', (growth) =>
    group(
      meander(COURSES.stream.slice(0, -1), [8 * growth, 20 * growth], 13),
      line(straightPath(COURSES.stream.slice(-2)), PAINT.water, 15),
      planted(
        reeds,
        [
          [846, 466],
          [786, 500],
          [726, 484],
          [546, 532],
          [486, 516],
        ],
        1.4 * growth,
      ),
    ),
  ),
  dredging: onlyAt('river', () =>
    line(smoothPath(COURSES.river.slice(7)), PAINT.deep, 18, '34 26'),
  ),
  culvert: onlyAt('stream', () => {
    const pipe = smoothPath(COURSES.stream.slice(7, 12));
    return group(band(pipe, PAINT.stone, 24), line(pipe, PAINT.slate, 12, '0 26'));
  }),
  levee: onlyAt('river', () => {
    const path = banks(0, 8, 38) + banks(9, 13, 37);
    return group(band(path, PAINT.leaf, 13), line(path, PAINT.sand, 3.5));
  }),
  floodWall: onlyAt('river', () => {
    const path = banks(1, 8, 27) + banks(9, 12, 27);
    return group(band(path, PAINT.stone, 8), line(path, PAINT.slate, 5, '0 18'));
  }),
  mobileBarrier: onlyAt('river', () => {
    const path = banks(1, 8, 19);
    return group(band(path, PAINT.white, 5), line(path, PAINT.red, 5, '9 18'));
  }),
  raisedBridge: onlyAt('river', () =>
    group(
      shape('M360 266v-30q51-40 102 0v30h-22q-29-40-58 0z', PAINT.stone),
      band(
        'M360 226q51-40 102 0M360 226v10M385 212v9M411 206v10M437 212v9M462 226v10',
        PAINT.red,
        3,
      ),
    ),
  ),
  ditch: alongContour(0, (points) =>
    group(band(straightPath(points), PAINT.stone, 13), line(straightPath(points), PAINT.flood, 6)),
  ),
  swale: alongContour(1, (points, growth) =>
    group(
      line(smoothPath(points), PAINT.leaf, 28 * growth),
      line(smoothPath(points), PAINT.shallows, 7),
    ),
  ),
  contourBank: alongContour(2, (points, growth) =>
    group(
      band(smoothPath(points), PAINT.leaf, 9),
      planted(
        fruitTree,
        points.filter((_, index) => index % 3 === 1),
        1.3 * growth,
      ),
    ),
  ),
  hedges: alongContour(3, (points, growth) =>
    group(
      ...points.map(([x, y], index) => put(index % 3 === 1 ? tree : bush, x, y + 6, 1.8 * growth)),
    ),
  ),
};
