import { at } from '../../../common/lists.ts';
import { mergeHouses, ALL_HOUSES, type House } from './houses.ts';
import type { Flood, Pack, Reach } from './pack.ts';
import { SOURCES, type Source } from './vocabulary.ts';

export const DIE_FACES = [1, 2, 3, 4, 5, 6] as const;

const housesByFlood = new WeakMap<Flood, readonly House[]>();
const housesByReach = new WeakMap<readonly Flood[], WeakMap<Reach, readonly House[]>>();

/** The year's six floods, in die order. */
export function floodsOfYear(pack: Pick<Pack, 'floods'>, year: number): Flood[] {
  return pack.floods.filter((flood) => flood.year === year);
}

export function floodOf({ floods }: Pick<Pack, 'floods'>, year: number, die: number): Flood {
  return at(floods, (year - 1) * DIE_FACES.length + die - 1);
}

/** A house floods once, however many sources reach it. */
export function housesOfFlood(flood: Flood): readonly House[] {
  let houses = housesByFlood.get(flood);
  if (!houses) housesByFlood.set(flood, (houses = mergeHouses(...Object.values(flood.houses))));
  return houses;
}

export function sourcesOfFlood(flood: Flood): Source[] {
  return SOURCES.filter((source) => flood.houses[source].length > 0);
}

export function housesInReach(pack: Pick<Pack, 'floods'>, reach: Reach): readonly House[] {
  if (reach.sources.length === 0) return reach.houses.length > 0 ? reach.houses : ALL_HOUSES;
  let known = housesByReach.get(pack.floods);
  if (!known) housesByReach.set(pack.floods, (known = new WeakMap()));
  let houses = known.get(reach);
  if (!houses) {
    const reached = reach.sources.flatMap((source) =>
      pack.floods.map((flood) => flood.houses[source]),
    );
    known.set(reach, (houses = mergeHouses(reach.houses, ...reached)));
  }
  return houses;
}
