import { range, sum, sumBy } from '../../../common/lists.ts';
import { DIE_FACES } from '../pack/floods.ts';
import type { Measure, Pack } from '../pack/pack.ts';
import { capacityAtAge } from '../rules/covers.ts';
import { printedPoints } from '../rules/points.ts';
import { addCover } from './cuts.ts';
import { terrainOf } from './terrain.ts';

/** In houses. Both rankings count the same, and points differ less between villages. */
export const POINT_WORTH = 1.3;

/** Prices are lumpy and the best cards go first, so spare gold buys less than the average card. */
const SPENDING_EFFICIENCY = 0.55;

/** What gold buys as the game goes on, judged from the printed sets. */
export interface Market {
  /** By round: the worth in houses of 1 gold in hand at its draft. Nothing after the last. */
  goldWorth: readonly number[];
  meanPrice: number;
}

function worthAlone(pack: Pack, measure: Measure, built: number, lastRound: number): number {
  const terrain = terrainOf(pack);
  const footprint = terrain.footprintOf(measure.reach);
  const inSixFloods = sumBy(range(lastRound - built + 1), (index) => {
    const shelter = terrain.noShelter();
    addCover(shelter, footprint, capacityAtAge(measure, index + 1));
    return sum(terrain.inRound(built + index).marksUnder(shelter));
  });
  const saved = inSixFloods / DIE_FACES.length;
  return saved + POINT_WORTH * printedPoints(pack, measure);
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
