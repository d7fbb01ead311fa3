import { at, range, sumBy } from '../../../common/lists.ts';
import { floodsOfYear, housesInReach, housesOfFlood } from '../pack/floods.ts';
import { ALL_HOUSES, HOUSE_COUNT, mergeHouses, type House } from '../pack/houses.ts';
import type { Flood, Pack, Reach } from '../pack/pack.ts';
import type { Source } from '../pack/vocabulary.ts';
import { reachOf } from '../rules/covers.ts';
import { byFloodChance } from '../rules/protection.ts';
import { yearOfRound } from '../rules/setup.ts';

// A mayor weighs thousands of possible villages, too many to place the marks for each. By the
// max-flow min-cut theorem, the most marks that fit on some houses is the least, over all areas,
// of those houses inside the area plus the capacity of the covers that reach outside it. Only
// unions of reaches need trying, and a pack has few of them.

/** With more unions than this, the estimate may be a little hopeful, but it stays fast. */
const MAX_AREAS = 128;

type Area = readonly House[];
/** Of one reach: the areas that hold it, and those that it goes outside. */
export interface Footprint {
  inside: readonly number[];
  outside: readonly number[];
}
/** Of a village's covers, by area: the capacity of those that reach outside it. */
export type Shelter = number[];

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

export interface FloodZones {
  /** By house: how many of the six floods reach it. */
  chances: readonly number[];
  /** All houses, most often flooded first. */
  likeliest: readonly House[];
}

/** One year of the flood-zone map. */
export class YearOutlook implements FloodZones {
  readonly chances: readonly number[];
  readonly likeliest: readonly House[];
  /** The houses that the six floods reach, added up. */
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
    this.chances = hits;
    this.likeliest = byFloodChance(hits);
    this.reached = sumBy(floods, (flood) => housesOfFlood(flood).length);
    this.atRisk = range(Math.max(...hits)).map((level) =>
      areas.map((area) => area.filter((house) => at(hits, house) > level).length),
    );
  }

  /** How many of the six floods come from the source; with no source, all. */
  floodsFrom(source: Source | undefined): number {
    if (!source) return this.floods.length;
    return sumBy(this.floods, ({ houses }) => Math.sign(houses[source].length));
  }

  /** For each n from 1: the most marks that fit on houses that at least n of the floods reach. */
  marksUnder(shelter: Shelter): number[] {
    const marks: number[] = [];
    for (const houses of this.atRisk) {
      let least = HOUSE_COUNT;
      for (let area = 0; area < houses.length; area++) {
        const cut = (houses[area] ?? 0) + (shelter[area] ?? 0);
        if (cut < least) least = cut;
      }
      marks.push(least);
    }
    return marks;
  }

  /** The sum of `marksUnder` with one more cover, which only the areas that hold it can limit. */
  savedWith(shelter: Shelter, marks: number[], { inside }: Footprint, capacity: number): number {
    let saved = 0;
    let level = 0;
    for (const houses of this.atRisk) {
      let least = (marks[level++] ?? 0) + capacity;
      for (const area of inside) {
        const cut = (houses[area] ?? 0) + (shelter[area] ?? 0);
        if (cut < least) least = cut;
      }
      saved += least;
    }
    return saved;
  }
}

export function addCover(shelter: Shelter, { outside }: Footprint, capacity: number): void {
  for (const area of outside) shelter[area] = (shelter[area] ?? 0) + capacity;
}

/** What a mayor reads from the flood-zone map. */
export class Terrain {
  private readonly areas: Area[];
  private readonly years: YearOutlook[];
  private readonly footprints = new WeakMap<Reach, Footprint>();
  private readonly bare: Shelter;

  constructor(private readonly pack: Pack) {
    const effects = [pack.villages, pack.measures, pack.events, pack.advantages, pack.hardTimes]
      .flat()
      .flatMap((card) => card.effects);
    const reaches = [
      ...pack.measures.map(({ reach }) => reach),
      ...effects.filter(({ type }) => type === 'protect').map(reachOf),
    ];
    this.areas = unionsOf(reaches.map((reach) => housesInReach(pack, reach)));
    this.bare = this.areas.map(() => 0);
    this.years = range(Math.max(...pack.floods.map(({ year }) => year))).map(
      (index) => new YearOutlook(floodsOfYear(pack, index + 1), this.areas),
    );
  }

  inRound(round: number): YearOutlook {
    return at(this.years, yearOfRound(this.pack, round) - 1);
  }

  noShelter(): Shelter {
    return this.bare.slice();
  }

  footprintOf(reach: Reach): Footprint {
    let footprint = this.footprints.get(reach);
    if (!footprint) {
      const houses = housesInReach(this.pack, reach);
      const holds = (area: number): boolean =>
        houses.every((house) => at(this.areas, area).includes(house));
      const all = range(this.areas.length);
      footprint = { inside: all.filter(holds), outside: all.filter((area) => !holds(area)) };
      this.footprints.set(reach, footprint);
    }
    return footprint;
  }
}

const terrains = new WeakMap<Pack, Terrain>();

export function terrainOf(pack: Pack): Terrain {
  const terrain = terrains.get(pack) ?? new Terrain(pack);
  terrains.set(pack, terrain);
  return terrain;
}
