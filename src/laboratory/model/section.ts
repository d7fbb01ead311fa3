import { at, range } from '../../common/lists.ts';
import {
  between,
  distance,
  isOnGrid,
  middleOf,
  moved,
  nearestOn,
  alongLine,
} from '../../town/model/geometry.ts';
import type { Site, Town } from '../../town/model/town.ts';
import { cellAt, type Point } from '../../water/grid.ts';
import { floodLevels, riverOf } from './river.ts';

export type Cut = readonly [from: Point, to: Point];

/** Lengths are metres from the cut's start, and heights metres above the sea. */
export interface Section {
  length: number;
  /** The water over a point is that cell's depth in any frame or map. */
  points: { along: number; cell: number; ground: number }[];
  levees: { along: number; ground: number; crest: number }[];
  buildings: { along: number; ground: number; index: number }[];
}

/** A section climbs this many metres above the greatest flood, or ends this far from the river. */
const ABOVE_FLOOD = 4;
const FARTHEST = 700;
/** The valley's direction is the river's over this many metres to each side, whatever its bends. */
const VALLEY_SPAN = 250;
/** Buildings within so many metres of the cut are shown on it. */
const BESIDE = 18;

/** Across the valley through a place, from the left bank to the right. */
export function cutAcross(town: Town, place: Point = town.gauge): Cut {
  const { grid, ground } = town;
  const river = riverOf(town);
  const { along, distance: away } = nearestOn(river, place);
  const [above, below] = [-1, 1].map((by) => alongLine(river, along + by * VALLEY_SPAN).point);
  const { left } = alongLine([above ?? place, below ?? place], 0);
  const top = floodLevels(town, 500)(place) + ABOVE_FLOOD;
  const end = (side: number): Point => {
    let [reach, point] = [0, place];
    const isLow = (): boolean => at(ground, cellAt(grid, point)) < top;
    while (reach < FARTHEST + away && (reach <= away || isLow())) {
      const next = moved(place, left, side * (reach += grid.cellSize));
      if (!isOnGrid(grid, next)) break;
      point = next;
    }
    return point;
  };
  return [end(1), end(-1)];
}

/** How far along each of two stretches they cross, from 0 to 1. */
function crossing([[ax, ay], [bx, by]]: Cut, [[cx, cy], [dx, dy]]: Cut): Point | undefined {
  const turn = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  const first = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / turn;
  const second = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / turn;
  return first >= 0 && first <= 1 && second >= 0 && second < 1 ? [first, second] : undefined;
}

/** @param site - with its works, as `build` gives it */
export function sectionOf(site: Site, cut: Cut): Section {
  const length = distance(...cut);
  const steps = Math.max(1, Math.ceil(length / site.grid.cellSize));
  const pointAt = (part: number): Section['points'][number] => {
    const cell = cellAt(site.grid, between(...cut, part));
    return { along: part * length, cell, ground: at(site.ground, cell) };
  };
  const levees = site.levees.flatMap(({ line, crest }) =>
    range(line.length - 1).flatMap((index) => {
      const parts = crossing(cut, [at(line, index), at(line, index + 1)]);
      if (!parts) return [];
      const { along, ground } = pointAt(parts[0]);
      const top = typeof crest === 'number' ? crest : at(crest, index + Math.round(parts[1]));
      return top > ground ? { along, ground, crest: top } : [];
    }),
  );
  const buildings = site.buildings.flatMap(({ outline }, index) => {
    const middle = middleOf(outline);
    const { along, distance: away } = nearestOn(cut, middle);
    const ground = at(site.ground, cellAt(site.grid, middle));
    return away < BESIDE && Number.isFinite(ground) ? { along, ground, index } : [];
  });
  const points = range(steps + 1).map((step) => pointAt(step / steps));
  return {
    length,
    points: points.filter(({ ground }) => Number.isFinite(ground)),
    levees,
    buildings,
  };
}
