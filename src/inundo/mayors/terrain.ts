import { at, range, sumBy } from '../../common/lists.ts';
import { DIE_FACES, floodsOfYear, housesInReach, housesOfFlood } from '../pack/floods.ts';
import { ALL_HOUSES, mergeHouses, type House } from '../pack/houses.ts';
import type { Flood, Pack } from '../pack/pack.ts';
import { SOURCES, type Source } from '../pack/vocabulary.ts';
import type { Cover } from '../rules/covers.ts';

// A mayor weighs thousands of possible villages, too many to place the marks for each. By the
// max-flow min-cut theorem, the most marks that fit on some houses is the least, over all areas,
// of those houses inside the area plus the capacity of the covers that reach outside it. Only
// unions of reaches need trying, and a pack has few of them.

/** With more unions than this, the estimate may be a little hopeful, but it stays fast. */
const MAX_AREAS = 128;

type Area = readonly House[];

function unionsOf(reaches: readonly Area[]): Area[] {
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

/** One year of the flood-zone map. */
export class YearOutlook {
  /** The mean number of houses that a flood reaches. */
  readonly reached: number;
  /** For each n from 1, and each area: its houses that at least n of the floods reach. */
  private readonly atRisk: number[][];

  constructor(
    private readonly floods: readonly Flood[],
    areas: readonly Area[],
  ) {
    const hits = ALL_HOUSES.map(
      (house) => floods.filter((flood) => housesOfFlood(flood).includes(house)).length,
    );
    this.reached = sumBy(floods, (flood) => housesOfFlood(flood).length) / DIE_FACES.length;
    this.atRisk = range(Math.max(...hits)).map((level) =>
      areas.map((area) => area.filter((house) => at(hits, house) > level).length),
    );
  }

  /** The chance that the flood comes from the source; with no source, 1. */
  chanceOf(source: Source | undefined): number {
    if (!source) return 1;
    return sumBy(this.floods, ({ houses }) => Math.sign(houses[source].length)) / DIE_FACES.length;
  }

  saved(capacityOutside: Int32Array): number {
    let marks = 0;
    for (const houses of this.atRisk) {
      let least = Infinity;
      for (let area = 0; area < houses.length; area++) {
        least = Math.min(least, (houses[area] ?? 0) + (capacityOutside[area] ?? 0));
      }
      marks += least;
    }
    return marks / DIE_FACES.length;
  }
}

/** What a mayor reads from the flood-zone map. */
export class Terrain {
  private readonly areas: Area[];
  private readonly years: YearOutlook[];
  private readonly leftAreas = new WeakMap<Area, number[]>();
  private readonly capacityOutside: Int32Array;

  constructor(pack: Pack) {
    const reaches = [
      ...SOURCES.map((source) => ({ sources: [source], houses: [] })),
      ...pack.measures.map(({ reach }) => reach),
    ];
    this.areas = unionsOf(reaches.map((reach) => housesInReach(pack, reach)));
    this.capacityOutside = new Int32Array(this.areas.length);
    this.years = range(Math.max(...pack.floods.map(({ year }) => year))).map(
      (index) => new YearOutlook(floodsOfYear(pack, index + 1), this.areas),
    );
  }

  year(year: number): YearOutlook {
    return at(this.years, year - 1);
  }

  /** The mean number of houses that the covers keep dry in a flood, with the marks best placed. */
  housesSaved(year: number, covers: readonly Cover[]): number {
    const outside = this.capacityOutside.fill(0);
    for (const { capacity, houses } of covers) {
      if (capacity === 0) continue;
      const usable = Math.min(capacity, houses.length);
      for (const area of this.areasLeftBy(houses)) outside[area] = (outside[area] ?? 0) + usable;
    }
    return this.year(year).saved(outside);
  }

  private areasLeftBy(reach: Area): number[] {
    let left = this.leftAreas.get(reach);
    if (!left) {
      left = this.areas.flatMap((area, index) =>
        reach.every((house) => area.includes(house)) ? [] : [index],
      );
      this.leftAreas.set(reach, left);
    }
    return left;
  }
}

const terrains = new WeakMap<Pack, Terrain>();

export function terrainOf(pack: Pack): Terrain {
  const terrain = terrains.get(pack) ?? new Terrain(pack);
  terrains.set(pack, terrain);
  return terrain;
}
