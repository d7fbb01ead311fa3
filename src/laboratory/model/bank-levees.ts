// Lays out a levee as an engineer might: around a bank's buildings, and up to high ground.
import { at, range } from '../../common/lists.ts';
import { depthAtFlow } from '../../town/model/flood-table.ts';
import {
  alongLine,
  densify,
  distance,
  hullOf,
  isOnGrid,
  lengthOf,
  middleOf,
  moved,
  nearestOn,
} from '../../town/model/geometry.ts';
import { landCellAt } from '../../town/model/readings.ts';
import type { Town } from '../../town/model/town.ts';
import type { Point } from '../../water/grid.ts';
import { WORKS } from './catalogue.ts';
import { LIMITS, type Work } from './experiment.ts';
import { floodLevels, riverOf } from './river.ts';

export interface Bank {
  /** 1 is the left bank. */
  side: 1 | -1;
  /** The middles of its largest group of buildings that the hundred-year flood reaches. */
  homes: Point[];
}

/** All in metres. Buildings this near to each other are one group. */
const NEIGHBOURLY = 90;
const CLEAR_OF_HOMES = 22;
const FARTHEST_HIGH_GROUND = 300;
/** For each metre of flood on the land: a levee squeezes the river, which then stands higher. */
const FREEBOARD = 0.35;

function largestGroup(points: readonly Point[]): Point[] {
  const left = new Set(points);
  let largest: Point[] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const member of group) {
      for (const other of left) {
        if (distance(member, other) < NEIGHBOURLY && left.delete(other)) group.push(other);
      }
    }
    if (group.length > largest.length) largest = group;
  }
  return largest;
}

/** The bank with more to lose comes first. One with nothing is left out. */
export function banksAtRisk(town: Town): Bank[] {
  const depths = depthAtFlow(town, town.q100);
  const wet = town.buildings
    .filter((_, index) => at(depths, index) > 0)
    .map(({ outline }) => middleOf(outline));
  const river = riverOf(town);
  return ([1, -1] as const)
    .map((side) => ({
      side,
      homes: largestGroup(wet.filter((home) => nearestOn(river, home).side === side)),
    }))
    .filter(({ homes }) => homes.length > 0)
    .sort((a, b) => b.homes.length - a.homes.length);
}

/** A ring around the homes that takes in the high ground behind them, and keeps to their bank. */
function ringAround(town: Town, { side, homes }: Bank, isHigh: (place: Point) => boolean): Point[] {
  const { grid } = town;
  const { line: river, width } = at(town.watercourses, 0);
  const corners = hullOf(
    hullOf(homes).flatMap((home) =>
      range(8).map((eighth) => {
        const angle = (eighth * Math.PI) / 4;
        return moved(home, [Math.cos(angle), Math.sin(angle)], CLEAR_OF_HOMES);
      }),
    ),
  );
  const { along } = nearestOn(river, middleOf(homes));
  const valley = [-250, 250].map((by) => alongLine(river, along + by).point);
  const { left } = alongLine(valley, 0);
  const anchors = corners.flatMap((corner) => {
    const inland = range(Math.ceil(FARTHEST_HIGH_GROUND / grid.cellSize) + 1).map((step) =>
      moved(corner, left, side * step * grid.cellSize),
    );
    const high = inland.find((place) => isOnGrid(grid, place) && isHigh(place));
    return high ? [moved(high, left, side * grid.cellSize)] : [];
  });
  const hull = hullOf([...corners, ...anchors]);
  const closed = [...hull, at(hull, 0)];
  const step = Math.max(2 * grid.cellSize, lengthOf(closed) / (LIMITS.points - closed.length));
  const offBank = width / 2 + grid.cellSize;
  return densify(closed, step).map((point) => {
    const near = nearestOn(river, point);
    if (near.side === side && near.distance >= offBank) return point;
    return moved(near.point, alongLine(river, near.along).left, side * offBank);
  });
}

/** The stretches of a ring that lie low, each with one point on high ground at either end. */
function lowStretches(ring: readonly Point[], isHigh: (place: Point) => boolean): Point[][] {
  const start = ring.findIndex(isHigh);
  if (start < 0) return [[...ring]];
  const stretches: Point[][] = [];
  let stretch: Point[] = [];
  for (const point of [...ring.slice(start, -1), ...ring.slice(0, start + 1)]) {
    stretch.push(point);
    if (!isHigh(point)) continue;
    if (stretch.length > 2) stretches.push(stretch);
    stretch = [point];
  }
  return stretches;
}

/** High enough for a flood of so many years, but not for one much greater. */
export function bankLevees(town: Town, bank: Bank, years: number): Work[] {
  const levelBy = floodLevels(town, years);
  const underWater = (place: Point): number =>
    levelBy(place) - at(town.ground, landCellAt(town, place)) || 0;
  const deepest = Math.max(0, ...bank.homes.map(underWater));
  const freeboard = FREEBOARD * Math.max(1, deepest);
  const isHigh = (place: Point): boolean => underWater(place) < -2 * freeboard;
  const { min = 0, max = Infinity } = WORKS.levee.size ?? {};
  return lowStretches(ringAround(town, bank, isHigh), isHigh)
    .filter((line) => line.some((point) => underWater(point) > -freeboard))
    .map((line) => {
      const height = Math.ceil(10 * (Math.max(...line.map(underWater)) + freeboard)) / 10;
      return { type: 'levee', line, size: Math.min(max, Math.max(min, height)) };
    });
}
