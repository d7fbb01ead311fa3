// A mayor weighs thousands of possible villages, too many to place the marks for each. By the
// max-flow min-cut theorem, the most marks that fit on some houses is the least, over all areas,
// of those houses inside the area plus the capacity of the covers that reach outside it. Only
// unions of reaches need trying, and a pack has few of them.
import { at } from '../../../common/lists.ts';
import { ALL_HOUSES, mergeHouses, type House } from '../pack/houses.ts';

/** With more unions than this, the estimate may be a little hopeful, but it stays fast. */
export const MAX_AREAS = 128;
/** The empty area. */
export const NOWHERE = 0;

export type Area = readonly House[];
/** Of one reach: the areas that it goes outside. */
export interface Footprint {
  id: number;
  outside: readonly number[];
}
/** Of a village's covers, by area: the capacity of those that reach outside it. */
export type Shelter = number[];

export function unionsOf(reaches: readonly Area[]): Area[] {
  const areas = new Map<string, Area>([[], ALL_HOUSES].map((area) => [area.join(), area]));
  // The loop also visits the areas that it adds, so the simplest unions come first.
  for (const area of areas.values()) {
    for (const reach of reaches) {
      const union = mergeHouses(area, reach);
      if (areas.size < MAX_AREAS) areas.set(union.join(), union);
    }
  }
  return [...areas.values()];
}

export interface Cut {
  area: number;
  /** How many in it are at risk. */
  houses: number;
}
/** Cuts as pairs of numbers, which are read faster. */
export type Cuts = Uint8Array;

export function packed(cuts: readonly Cut[]): Cuts {
  return Uint8Array.from(cuts.flatMap(({ area, houses }) => [area, houses]));
}

/** An area is left out if a larger one has no more houses at risk, as that one cuts no worse. */
export function cutsOf(areas: readonly Area[], isAtRisk: (house: House) => boolean): Cut[] {
  const cuts = areas.map((all, area) => ({ area, houses: all.filter(isAtRisk).length }));
  const isWithin = (inner: Area, outer: Area): boolean =>
    inner.length < outer.length && inner.every((house) => outer.includes(house));
  return cuts.filter(
    ({ area, houses }) =>
      !cuts.some(
        (other) => other.houses === houses && isWithin(at(areas, area), at(areas, other.area)),
      ),
  );
}

export function leastCut(cuts: Cuts, shelter: Shelter, most: number): number {
  let least = most;
  for (let index = 0; index < cuts.length; index += 2) {
    // The lesser of the two with no branch, which a processor could not predict.
    const excess = (shelter[cuts[index] ?? 0] ?? 0) + (cuts[index + 1] ?? 0) - least;
    least += excess & (excess >> 31);
  }
  return least;
}

export function addCover(shelter: Shelter, { outside }: Footprint, capacity: number): void {
  if (capacity === 0) return;
  for (let index = 0; index < outside.length; index++) {
    const area = outside[index] ?? 0;
    shelter[area] = (shelter[area] ?? 0) + capacity;
  }
}
