import { at, mapped, sumBy } from '../../../common/lists.ts';
import type { Effect } from '../pack/effects.ts';
import { floodOf, floodsOfYear, housesOfFlood } from '../pack/floods.ts';
import { HOUSE_COUNT, housesOutside, mergeHouses, type House } from '../pack/houses.ts';
import type { Flood } from '../pack/pack.ts';
import { activeEffects, totalAmount } from './effects.ts';
import { yearOfRound } from './setup.ts';
import type { Conditions, Damage, VillageState } from './state.ts';

function swollenBy(overflows: readonly Effect[], flood: Flood): Flood {
  return overflows.reduce((swollen, { source, houses = [] }) => {
    if (!source || flood.houses[source].length === 0) return swollen;
    const reached = mergeHouses(swollen.houses[source], houses);
    return { ...swollen, houses: { ...swollen.houses, [source]: reached } };
  }, flood);
}

function printedFloods({ pack, round }: Conditions): Flood[] {
  return floodsOfYear(pack, yearOfRound(pack, round));
}

/** The round's six floods in die order, as overflows make them for this village. */
function floodsFor(conditions: Conditions, village: VillageState): Flood[] {
  const overflows = activeEffects(conditions, village, 'overflow');
  return mapped(printedFloods(conditions), (flood) => swollenBy(overflows, flood));
}

export function floodFor(conditions: Conditions, village: VillageState, die: number): Flood {
  const overflows = activeEffects(conditions, village, 'overflow');
  const year = yearOfRound(conditions.pack, conditions.round);
  return swollenBy(overflows, floodOf(conditions.pack, year, die));
}

/** By house: how many of the round's six floods reach it. */
export function floodChances(conditions: Conditions, village: VillageState): number[] {
  const chances = new Array<number>(HOUSE_COUNT).fill(0);
  for (const flood of floodsFor(conditions, village)) {
    for (const house of housesOfFlood(flood)) chances[house] = at(chances, house) + 1;
  }
  return chances;
}

/** Every unmarked house floods. Cards add to that or take from it, but never below zero. */
export function countDamage(
  flood: Flood,
  marks: readonly House[],
  exposure = 0,
  mostRelief = 0,
): Damage {
  const reached = housesOfFlood(flood);
  const flooded = housesOutside(reached, marks);
  const harm = flooded.length + exposure;
  const relief = Math.min(harm, mostRelief);
  return { reached, flooded, exposure, relief, total: harm - relief };
}

/** Gathers the village's marks and effects once, to count the damage of any number of floods. */
function damageCounter(
  conditions: Conditions,
  village: VillageState,
  marks: readonly House[],
): (flood: Flood) => Damage {
  const exposures = activeEffects(conditions, village, 'exposure');
  const mostRelief = totalAmount(activeEffects(conditions, village, 'relief'));
  return (flood) => {
    const exposure = sumBy(exposures, ({ source, amount }) =>
      !source || flood.houses[source].length > 0 ? amount : 0,
    );
    return countDamage(flood, marks, exposure, mostRelief);
  };
}

export function damageOf(
  conditions: Conditions,
  village: VillageState,
  die: number,
  marks: readonly House[] = village.marks,
): Damage {
  return damageCounter(conditions, village, marks)(floodFor(conditions, village, die));
}

/** What each of the round's six floods would do, in die order. */
export function damageByDie(
  conditions: Conditions,
  village: VillageState,
  marks: readonly House[],
): Damage[] {
  return floodsFor(conditions, village).map(damageCounter(conditions, village, marks));
}

export function insurancePayout(
  conditions: Conditions,
  village: VillageState,
  damage: number,
): number {
  return sumBy(activeEffects(conditions, village, 'insurance'), ({ amount }) =>
    Math.floor(damage / amount),
  );
}
