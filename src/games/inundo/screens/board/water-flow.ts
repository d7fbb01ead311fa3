import { at } from '../../../../common/lists.ts';
import type { House } from '../../pack/houses.ts';
import type { Flood } from '../../pack/pack.ts';
import { SOURCES } from '../../pack/vocabulary.ts';
import { COURSES, distance, housePoint, type Point } from './layout.ts';

/** Water leaves its source at time 0 and gets to the last house at 1. It swells before and after. */
export const FIRST_TIME = -0.3;
export const LAST_TIME = 1.2;

/** One stretch of flood water. Times run from 0, at the source, to 1, at the last house. */
export interface Flow {
  from: Point;
  house: House;
  start: number;
  end: number;
}

/** A little weight on the way already run keeps the water from snaking down one street. */
function effort({ start, end }: Flow): number {
  return end - start + start / 3;
}

/** Grows a tree from the source, always to the nearest dry house. Times are distances as yet. */
function flowsFrom(course: readonly Point[], houses: readonly House[]): Flow[] {
  const nearestWater = (house: House): Point => {
    const gaps = course.map((point) => distance(point, housePoint(house)));
    return at(course, gaps.indexOf(Math.min(...gaps)));
  };
  const flowTo = (house: House, from: Point, start: number): Flow => ({
    from,
    house,
    start,
    end: start + distance(from, housePoint(house)),
  });

  const flows: Flow[] = [];
  let waiting = houses.map((house) => flowTo(house, nearestWater(house), 0));
  while (waiting.length > 0) {
    const costs = waiting.map(effort);
    const next = at(waiting, costs.indexOf(Math.min(...costs)));
    flows.push(next);
    waiting = waiting
      .filter((flow) => flow !== next)
      .map((flow) => {
        const onward = flowTo(flow.house, housePoint(next.house), next.end);
        return effort(onward) < effort(flow) ? onward : flow;
      });
  }
  return flows;
}

/** How water gets from each source to the houses that it lists, whichever those are. */
export function waterFlows(water: Flood['houses']): Flow[] {
  const flows = SOURCES.flatMap((source) => flowsFrom(COURSES[source], water[source]));
  const longest = Math.max(1, ...flows.map(({ end }) => end));
  return flows.map((flow) => ({ ...flow, start: flow.start / longest, end: flow.end / longest }));
}

/** When water first gets to each house that it reaches. */
export function arrivalTimes(flows: readonly Flow[]): Map<House, number> {
  const latestFirst = [...flows].sort((a, b) => b.end - a.end);
  return new Map(latestFirst.map(({ house, end }) => [house, end]));
}
