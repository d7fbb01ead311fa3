import { at } from '../../common/lists.ts';
import { mapAtFlow } from '../../town/model/flood-table.ts';
import { nearestOn, type Line } from '../../town/model/geometry.ts';
import { lowestCellNear } from '../../town/model/readings.ts';
import type { Site, Town } from '../../town/model/town.ts';
import { flowOfYears } from '../../water/catchment/return-periods.ts';
import type { Point } from '../../water/grid.ts';

export function riverOf({ watercourses }: Site): Line {
  return at(watercourses, 0).line;
}

/** The cell of the river's bed that is nearest to a place. */
export function bedCellBy(site: Site, place: Point): number {
  return lowestCellNear(site, nearestOn(riverOf(site), place).point, site.grid.cellSize);
}

/** How high above the sea an N-year flood stands in the river beside any place, with no works. */
export function floodLevels(town: Town, years: number): (place: Point) => number {
  const depth = mapAtFlow(town, flowOfYears(years, town.q100));
  return (place) => {
    const cell = bedCellBy(town, place);
    return at(town.ground, cell) + at(depth, cell);
  };
}
