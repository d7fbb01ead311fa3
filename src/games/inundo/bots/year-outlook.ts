import { at, mapped, range, sumBy } from '../../../common/lists.ts';
import { housesOfFlood } from '../pack/floods.ts';
import { ALL_HOUSES, HOUSE_COUNT, type House } from '../pack/houses.ts';
import type { Flood } from '../pack/pack.ts';
import type { Source } from '../pack/vocabulary.ts';
import { byFloodChance } from '../rules/protection.ts';
import {
  cutsOf,
  leastCut,
  packed,
  type Area,
  type Cut,
  type Cuts,
  type Footprint,
  type Shelter,
} from './cuts.ts';

/**
 * For each n from 1: the most marks that fit on houses that at least n of the floods reach. Their
 * sum is the houses kept dry over the six floods.
 */
export type Marks = readonly number[];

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
