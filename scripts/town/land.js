import { hashText } from '../../src/common/random.ts';
import { cutChannel } from '../../src/town/model/channel.ts';
import {
  between,
  cellsNear,
  densify,
  distance,
  isInside,
  middleOf,
  nearestOn,
} from '../../src/town/model/geometry.ts';
import { COVERS } from '../../src/town/model/town.ts';
import { centreOf } from '../../src/water/grid.ts';
import {
  DRY_VALLEY,
  GRID,
  NORTH_EDGE,
  OLD_POND,
  Q100,
  RIVER,
  SOUTH_EDGE,
  STREAM,
  WOODS,
} from './plan.js';

const VALLEY_SLOPE = 0.0012;
/** The river falls through narrows above the town, so the town's levees do not back it up far. */
const NARROWS = { from: 780, to: 1010, fall: 1.5 };

/** Rises smoothly from 0 to 1 between two values. */
function ramp(value, from, to) {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

/** Smooth chance between −1 and 1, with bumps of about this size. */
function noise([x, y], size) {
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const corner = (dx, dy) => hashText(`${column + dx},${row + dy}`, size) / 2 ** 31;
  const [north, south] = between(
    [corner(0, 0), corner(0, 1)],
    [corner(1, 0), corner(1, 1)],
    ramp(x / size, column, column + 1),
  );
  return north + (south - north) * ramp(y / size, row, row + 1);
}

/** The lower of two slopes, with the ridge between them rounded. */
function lower(a, b) {
  const rounding = 0.01 + 0.35 * Math.max(0, Math.min(a, b) - 2);
  return Math.min(a, b) - Math.max(0, rounding - Math.abs(a - b)) ** 2 / (4 * rounding);
}

/** Metres outside the floodplain; negative within it. */
function outside(point) {
  const [north, south] = [nearestOn(NORTH_EDGE, point), nearestOn(SOUTH_EDGE, point)];
  return Math.max(north.side * north.distance, -south.side * south.distance);
}

/** A side valley as heights above its mouth, with a flat floor and straight sides. */
function sideValley(line, { mouth, fall, floor, sides }) {
  const steps = densify(line, 5).reverse();
  let height = mouth;
  const heights = steps.map((step, index) => {
    const before = steps[Math.max(0, index - 1)];
    return (height += distance(step, before) * (outside(step) > 0 ? fall : 0.004));
  });
  return (point) =>
    Math.min(
      ...steps.map(
        (step, index) =>
          heights[index] +
          sides * (Math.hypot(Math.max(0, distance(step, point) - floor), 12) - 12),
      ),
    );
}

const dryValley = sideValley(DRY_VALLEY, { mouth: 1.7, fall: 0.016, floor: 17, sides: 0.065 });
const streamValley = sideValley(STREAM.line, { mouth: 0, fall: 0.015, floor: 14, sides: 0.13 });

/** A drained pond behind a low rim. It fills only as a great flood peaks, like a natural polder. */
function withOldPond(point, height, fromRiver) {
  const { at, radii, rim, depth } = OLD_POND;
  const [x, y] = [0, 1].map((axis) => (point[axis] - at[axis]) / radii[axis]);
  const out = Math.hypot(x, y) + 0.12 * noise(point, 80);
  const onRim = (1 - ramp(out, 1.15, 1.6)) * ramp(fromRiver, 20, 60);
  return height + (rim - height) * onRim - depth * (1 - ramp(out, 0.7, 1));
}

/** Metres above the river's banks. The town stands on a low rise. */
function floodplainAt(point, inTown) {
  const fromRiver = nearestOn(RIVER.line, point).distance;
  const meadow = 0.5 * ramp(fromRiver, 0, 250);
  const rise = 0.62 * ramp(fromRiver, 15, 55) + fromRiver / 190;
  const bumps = 0.1 * noise(point, 70) * ramp(fromRiver, 20, 80);
  return withOldPond(point, meadow + (rise - meadow) * inTown + bumps, fromRiver);
}

function heightAt(point) {
  const [x] = point;
  const out = outside(point);
  const inTown = ramp(x, 900, 1030) - ramp(x, 1450, 1700);
  const floodplain = floodplainAt(point, inTown);
  const tread = 50 + 110 * inTown;
  const terrace = 3 * ramp(out, -10, 50) + 0.02 * Math.max(0, out);
  const hill = 62 * (1 - Math.exp(-(Math.hypot(Math.max(0, out - tread), 40) - 40) / 330));
  const height = lower(lower(floodplain + terrace + hill, dryValley(point)), streamValley(point));
  const folds = 1 + (0.13 * noise(point, 290) + 0.035 * noise(point, 110)) * ramp(height, 6, 30);
  const fall = VALLEY_SLOPE * x + NARROWS.fall * ramp(x, NARROWS.from, NARROWS.to);
  return 312 - fall + height * folds;
}

function coverAt(point) {
  const ragged = [point[0] + 28 * noise(point, 90), point[1] + 28 * noise(point, 75)];
  if (WOODS.some((wood) => isInside(wood, ragged))) return 'forest';
  const isOutOfTown = point[0] < 950 || point[0] > 1500;
  const alders =
    Math.min(...[RIVER, STREAM].map(({ line }) => nearestOn(line, point).distance)) < 32;
  if (alders && isOutOfTown && noise(point, 85) > 0.15) return 'forest';
  return outside(ragged) < 45 || nearestOn(STREAM.line, ragged).distance < 70 ? 'grass' : 'field';
}

export function makeLand(buildings) {
  const centres = Array.from({ length: GRID.columns * GRID.rows }, (_, cell) =>
    centreOf(GRID, cell),
  );
  let land = {
    grid: GRID,
    ground: Float32Array.from(centres, heightAt),
    cover: Uint8Array.from(centres, (point) => COVERS.indexOf(coverAt(point))),
  };
  for (const { outline } of buildings) {
    for (const cell of cellsNear(GRID, middleOf(outline), 24))
      land.cover[cell] = COVERS.indexOf('built');
  }
  for (const course of [RIVER, STREAM])
    land = { ...land, ...cutChannel(land, course, Q100 * course.share) };
  return land;
}
