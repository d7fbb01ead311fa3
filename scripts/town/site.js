import { randomStream } from '../../src/common/random.ts';
import { alongLine, densify, isInside, moved, nearestOn } from '../../src/town/model/geometry.ts';
import { makeLand } from './land.js';
import { GAUGE, NAME, NOTABLE, PLACES, Q100, RIVER, STREAM, STREETS } from './plan.js';

/** Corners given along and across a building, set at its place. */
function placed(corners, middle, [dx, dy]) {
  return corners.map(([along, across]) => moved(moved(middle, [dx, dy], along), [-dy, dx], across));
}

function box(length, depth) {
  const [x, y] = [length / 2, depth / 2];
  return [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ];
}

function notable({ kind, at, size: [length, depth], turn, tower }) {
  const x = -length / 2;
  const towerCorners = tower
    ? [
        [x, 4],
        [x - 8, 4],
        [x - 8, -4],
        [x, -4],
      ]
    : [];
  const corners = [...box(length, depth), ...towerCorners];
  return { kind, outline: placed(corners, at, [Math.cos(turn), Math.sin(turn)]) };
}

function hasRoom(outline, buildings) {
  const around = (corners) => densify([...corners, corners[0]], 2);
  const wall = around(outline);
  const keepsOff = (line, metres) =>
    wall.every((point) => nearestOn(line, point).distance > metres);
  return (
    keepsOff(RIVER.line, 32) &&
    STREETS.every(({ line }) => keepsOff(line, 4.5)) &&
    buildings.every(
      ({ outline: other }) => !isInside(other, wall[0]) && keepsOff([...other, other[0]], 1),
    )
  );
}

function makeBuildings() {
  const random = randomStream('town', 'houses');
  const buildings = NOTABLE.map(notable);
  for (const { line, built, sides = [1, -1], gap = 22 } of STREETS.filter(({ built }) => built)) {
    const isTerraced = gap < 20;
    for (const side of sides) {
      for (
        let metres = built[0];
        metres < built[1];
        metres += gap + (isTerraced ? 0 : random.int(-3, 4))
      ) {
        const { point, left } = alongLine(line, metres);
        const [length, depth] = isTerraced
          ? [13.5, random.int(12, 16)]
          : [random.int(12, 17), random.int(9, 12)];
        const middle = moved(point, left, side * (depth / 2 + (isTerraced ? 6 : random.int(6, 9))));
        const outline = placed(box(length, depth), middle, [-left[1], left[0]]);
        if (hasRoom(outline, buildings)) buildings.push({ kind: 'house', outline });
      }
    }
  }
  return buildings;
}

export function makeSite() {
  const buildings = makeBuildings();
  return {
    name: NAME,
    ...makeLand(buildings),
    buildings,
    streets: STREETS.map(({ line, kind }) => ({ line, kind })),
    watercourses: [RIVER, STREAM],
    levees: [],
    landmarks: [...NOTABLE.filter(({ name }) => name), ...PLACES].map(({ at, name }) => ({
      at,
      name,
    })),
    gauge: GAUGE,
    q100: Q100,
  };
}
