import { range, sumBy } from '../../../common/lists.ts';
import { floodsOfYear, housesOfFlood } from '../pack/floods.ts';
import type { Pack } from '../pack/pack.ts';

/** Whether the year's floods reach more houses, on average, than those of the year before. */
export function floodsGrowIn(pack: Pack, year: number): boolean {
  const reachOf = (one: number): number =>
    sumBy(floodsOfYear(pack, one), (flood) => housesOfFlood(flood).length);
  return reachOf(year) > reachOf(year - 1);
}

/** Whether they grow in every year from the second to this one. A single year shows no growth. */
export function floodsGrowUntil(pack: Pack, lastYear: number): boolean {
  return lastYear > 1 && range(lastYear - 1).every((index) => floodsGrowIn(pack, index + 2));
}
