import { at, missing, range } from '../../../common/lists.ts';
import { floodsOfYear, housesInReach } from '../pack/floods.ts';
import { ALL_HOUSES, mergeHouses, type House } from '../pack/houses.ts';
import type { Pack, Reach } from '../pack/pack.ts';
import { reachOf, type Cover } from '../rules/covers.ts';
import { legalMarks } from '../rules/protection.ts';
import { yearOfRound } from '../rules/setup.ts';
import {
  addCover,
  MAX_AREAS,
  NOWHERE,
  unionsOf,
  type Area,
  type Footprint,
  type Shelter,
} from './cuts.ts';
import { YearOutlook } from './year-outlook.ts';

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
