import { range } from '../../src/common/lists.ts';
import { cutChannel } from '../../src/town/model/channel.ts';
import { computeFloods } from '../../src/town/model/compute-floods.ts';
import { COVERS } from '../../src/town/model/town.ts';
import { centreOf } from '../../src/water/grid.ts';

const GRID = { columns: 40, rows: 60, cellSize: 15 };
const Q100 = 45;
const riverAt = (y) => 300 + 30 * Math.sin(y / 90);

function heightAt([x, y]) {
  if (x > 520 && y < 90) return NaN;
  const away = Math.abs(x - 300);
  return 540 + 0.003 * y + 0.003 * away + 0.06 * Math.max(0, away - 150);
}

function house(x, y) {
  const corners = [-1, 1, 1, -1].map((east, index) => [x + 6 * east, y + (index < 2 ? -4 : 4)]);
  return { kind: 'house', outline: corners };
}

/** Unlike the shipped town: a brook that flows north, a hole in the data, and no side stream. */
export function smallSite() {
  const centres = range(GRID.columns * GRID.rows).map((cell) => centreOf(GRID, cell));
  const line = range(31).map((step) => [riverAt(900 - 30 * step), 900 - 30 * step]);
  const river = { line, width: 10, share: 1 };
  const land = {
    grid: GRID,
    ground: Float32Array.from(centres, heightAt),
    cover: Uint8Array.from(centres, ([x]) => COVERS.indexOf(x < 140 ? 'field' : 'grass')),
  };
  const street = (x) => range(6).map((index) => house(x, 370 + 25 * index));
  return {
    name: { cs: 'Lhota', en: 'Lhota' },
    grid: GRID,
    ...cutChannel(land, river, Q100),
    buildings: [215, 350, 380, 520].flatMap(street),
    streets: [],
    watercourses: [river],
    levees: [],
    landmarks: [],
    gauge: [riverAt(430), 430],
    q100: Q100,
  };
}

let town;
export const smallTown = () => (town ??= computeFloods(smallSite()));
