import { at, mapped, missing, range, sumBy } from '../../../common/lists.ts';
import { floodsOfYear, housesInReach, housesOfFlood } from '../pack/floods.ts';
import { ALL_HOUSES, HOUSE_COUNT, mergeHouses, type House } from '../pack/houses.ts';
import type { Flood, Pack, Reach } from '../pack/pack.ts';
import type { Source } from '../pack/vocabulary.ts';
import { reachOf, type Cover } from '../rules/covers.ts';
import { byFloodChance, legalMarks } from '../rules/protection.ts';
import { yearOfRound } from '../rules/setup.ts';

// A mayor weighs thousands of possible villages, too many to place the marks for each. By the
// max-flow min-cut theorem, the most marks that fit on some houses is the least, over all areas,
// of those houses inside the area plus the capacity of the covers that reach outside it. Only
// unions of reaches need trying, and a pack has few of them.

/** With more unions than this, the estimate may be a little hopeful, but it stays fast. */
const MAX_AREAS = 128;
/** The empty area. */
const NOWHERE = 0;

type Area = readonly House[];
/** Of one reach: the areas that it goes outside. */
export interface Footprint {
  id: number;
  outside: readonly number[];
}
/** Of a village's covers, by area: the capacity of those that reach outside it. */
export type Shelter = number[];
/** For each n from 1: the most marks that fit on houses that at least n of the floods reach. */
export type Marks = readonly number[];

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

interface Cut {
  area: number;
  /** How many in it are at risk. */
  houses: number;
}
/** Cuts as pairs of numbers, which are read faster. */
type Cuts = Uint8Array;

function packed(cuts: readonly Cut[]): Cuts {
  return Uint8Array.from(cuts.flatMap(({ area, houses }) => [area, houses]));
}

/** An area is left out if a larger one has no more houses at risk, as that one cuts no worse. */
function cutsOf(areas: readonly Area[], isAtRisk: (house: House) => boolean): Cut[] {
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

function leastCut(cuts: Cuts, shelter: Shelter, most: number): number {
  let least = most;
  for (let index = 0; index < cuts.length; index += 2) {
    // The lesser of the two with no branch, which a processor could not predict.
    const excess = (shelter[cuts[index] ?? 0] ?? 0) + (cuts[index + 1] ?? 0) - least;
    least += excess & (excess >> 31);
  }
  return least;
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
  /** For each n from 1: the cuts for the houses that at least n of the floods reach. */
  private readonly cuts: Cut[][];
  private readonly levels: Cuts[];
  private readonly bySource: Partial<Record<Source, number>> = {};
  /** By footprint, and then by level: those of the cuts whose area holds it. */
  private readonly within: Cuts[][] = [];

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
    this.cuts = range(Math.max(...hits)).map((level) =>
      cutsOf(areas, (house) => at(hits, house) > level),
    );
    this.levels = mapped(this.cuts, packed);
  }

  /** How many of the six floods come from the source; with no source, all. */
  floodsFrom(source: Source | undefined): number {
    if (!source) return this.floods.length;
    return (this.bySource[source] ??= sumBy(this.floods, ({ houses }) =>
      Math.sign(houses[source].length),
    ));
  }

  marksUnder(shelter: Shelter): Marks {
    const marks: number[] = [];
    for (const cuts of this.levels) marks.push(leastCut(cuts, shelter, HOUSE_COUNT));
    return marks;
  }

  /** `marksUnder` with one more cover, which only the areas that hold it can limit. */
  marksWith(shelter: Shelter, marks: Marks, footprint: Footprint, capacity: number): Marks {
    const levels = (this.within[footprint.id] ??= this.cutsWithin(footprint));
    const more: number[] = [];
    for (const cuts of levels)
      more.push(leastCut(cuts, shelter, (marks[more.length] ?? 0) + capacity));
    return more;
  }

  private cutsWithin({ outside }: Footprint): Cuts[] {
    return mapped(this.cuts, (cuts) => packed(cuts.filter(({ area }) => !outside.includes(area))));
  }
}

/** The houses that the marks keep dry, added up over the six floods. */
export function savedBy(marks: Marks): number {
  let saved = 0;
  for (const count of marks) saved += count;
  return saved;
}

export function addCover(shelter: Shelter, { outside }: Footprint, capacity: number): void {
  if (capacity === 0) return;
  for (let index = 0; index < outside.length; index++) {
    const area = outside[index] ?? 0;
    shelter[area] = (shelter[area] ?? 0) + capacity;
  }
}

/** What a mayor reads from the flood-zone map. */
export class Terrain {
  private readonly areas: Area[];
  private readonly years: YearOutlook[];
  private readonly footprints = new Map<Area, Footprint>();
  /** By house. */
  private readonly spots: Footprint[];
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
    this.spots = ALL_HOUSES.map((house) => this.footprintOn([house]));
    this.years = range(Math.max(...pack.floods.map(({ year }) => year))).map(
      (index) => new YearOutlook(floodsOfYear(pack, index + 1), this.areas),
    );
  }

  inRound(round: number): YearOutlook {
    return this.years[yearOfRound(this.pack, round) - 1] ?? missing(round);
  }

  noShelter(): Shelter {
    return this.bare.slice();
  }

  footprintOf(reach: Reach): Footprint {
    return this.footprintOn(housesInReach(this.pack, reach));
  }

  /** Equals `legalMarks`: outside any area, only so many marks fit as reach out of it. */
  legalMarks(covers: readonly Cover[], wishes: readonly House[]): House[] {
    if (this.areas.length === MAX_AREAS) return legalMarks(covers, wishes);
    const room = this.noShelter();
    for (const { houses, capacity } of covers) addCover(room, this.footprintOn(houses), capacity);
    const marks: House[] = [];
    for (const house of wishes) {
      if (room[NOWHERE] === 0) break;
      const spot = this.spots[house] ?? missing(house);
      if (spot.outside.some((area) => room[area] === 0)) continue;
      addCover(room, spot, -1);
      marks.push(house);
    }
    return mergeHouses(marks);
  }

  private footprintOn(houses: Area): Footprint {
    let footprint = this.footprints.get(houses);
    if (!footprint) {
      const holds = (area: number): boolean =>
        houses.every((house) => at(this.areas, area).includes(house));
      const outside = range(this.areas.length).filter((area) => !holds(area));
      this.footprints.set(houses, (footprint = { id: this.footprints.size, outside }));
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
