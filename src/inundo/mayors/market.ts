import { range, sum, sumBy } from '../../common/lists.ts';
import { housesInReach } from '../pack/floods.ts';
import type { Measure, Pack } from '../pack/pack.ts';
import { capacityAtAge } from '../rules/covers.ts';
import { yearOfRound } from '../rules/setup.ts';
import { terrainOf } from './terrain.ts';

/** In houses. Both rankings count the same, and points differ less between villages. */
export const POINT_WORTH = 1.2;

/** Prices are lumpy and the best cards go first, so spare gold buys less than the average card. */
const SPENDING_EFFICIENCY = 0.6;

/** What gold buys as the game goes on, judged from the printed sets. */
export interface Market {
  /** By round: the worth in houses of 1 gold in hand at its draft. Nothing after the last. */
  goldWorth: readonly number[];
  meanPrice: number;
}

function worthAlone(pack: Pack, measure: Measure, built: number, lastRound: number): number {
  const houses = housesInReach(pack, measure.reach);
  const saved = range(lastRound - built + 1).map((index) =>
    terrainOf(pack).housesSaved(yearOfRound(pack, built + index), [
      { measure: null, capacity: capacityAtAge(measure, index + 1), houses },
    ]),
  );
  const beauty = measure.beautiful ? pack.rules.beautyPoints : 0;
  return sum(saved) + POINT_WORTH * (measure.green + beauty - measure.black);
}

function goldWorthIn(pack: Pack, round: number, lastRound: number): number {
  if (round < 1 || round > lastRound) return 0;
  const offered = pack.measures.filter(
    ({ sets, capacity }) => sets.includes(round) && capacity.length > 0,
  );
  const cost = sumBy(offered, ({ price, upkeep }) => price + (upkeep * (lastRound - round)) / 2);
  const worth = sumBy(offered, (measure) => worthAlone(pack, measure, round, lastRound));
  return (SPENDING_EFFICIENCY * Math.max(0, worth)) / Math.max(1, cost);
}

const markets = new WeakMap<Pack, Market[]>();

export function marketOf(pack: Pack, lastRound: number): Market {
  const byLastRound = markets.get(pack) ?? [];
  markets.set(pack, byLastRound);
  return (byLastRound[lastRound] ??= {
    goldWorth: range(lastRound + 2).map((round) => goldWorthIn(pack, round, lastRound)),
    meanPrice: sumBy(pack.measures, ({ price }) => price) / Math.max(1, pack.measures.length),
  });
}
