import { at, unique } from '../../common/lists.ts';
import { buildLimit, buildMeasures, priceOf } from '../rules/building.ts';
import type { Card } from '../rules/setup.ts';
import type { VillageState } from '../rules/state.ts';
import { gainOf, worthOf, type Forecaster, type Outlook } from './outlook.ts';

/** How many plans of each length are tried further, and how many held cards are weighed. */
const BEAM_WIDTH = 3;
const MAX_HELD = 6;
/** The share of a card's gain that is left if it has to wait in the hand. */
const WAITING_SHARE = 0.4;

export interface Plan {
  measures: readonly Card[];
  village: VillageState;
  outlook: Outlook;
  worth: number;
}

/** What building one measure would bring, whether or not the village can afford it yet. */
export interface Prospect {
  measure: Card;
  price: number;
  gain: Outlook;
  worth: number;
}

const NO_GAIN: Outlook = { houses: 0, points: 0, allKinds: 0, gold: 0, liking: 0 };

export function byWorth(a: { worth: number }, b: { worth: number }): number {
  return b.worth - a.worth;
}

export function planOf(
  forecaster: Forecaster,
  village: VillageState,
  measures: readonly Card[] = [],
): Plan {
  const outlook = forecaster.outlookOf(village);
  return { measures, village, outlook, worth: worthOf(outlook) };
}

function longerPlans(forecaster: Forecaster, plans: readonly Plan[]): Plan[] {
  const longer: Plan[] = [];
  for (const plan of plans) {
    for (const measure of unique(plan.village.hand)) {
      const measures = [...plan.measures, measure];
      const built = buildMeasures(forecaster.now, plan.village, [measure]);
      if (!built.ok) continue;
      const isKnown = longer.some(
        (other) =>
          other.village.gold >= built.value.gold &&
          other.measures.every((card) => measures.includes(card)),
      );
      if (!isKnown) longer.push(planOf(forecaster, built.value, measures));
    }
  }
  return longer.sort(byWorth).slice(0, BEAM_WIDTH);
}

/** The best legal list of measures to add to a plan that builds nothing. */
export function bestPlan(forecaster: Forecaster, start: Plan): Plan {
  let best = start;
  let plans = [start];
  for (let left = buildLimit(forecaster.now, start.village); left > 0; left--) {
    plans = longerPlans(forecaster, plans);
    if (plans[0] && plans[0].worth > best.worth) best = plans[0];
  }
  return best;
}

export function prospectOf(forecaster: Forecaster, start: Plan, measure: Card): Prospect {
  const { village } = start;
  const price = priceOf(forecaster.now, village, measure);
  const loan = Math.max(0, price - village.gold);
  const builder = { ...village, hand: [measure], gold: village.gold + loan };
  const built = buildMeasures(forecaster.now, builder, [measure]);
  if (!built.ok) return { measure, price, gain: NO_GAIN, worth: 0 };
  const repaid = loan > 0 ? { ...built.value, gold: built.value.gold - loan } : built.value;
  const gain = gainOf(start.outlook, forecaster.outlookOf(repaid));
  return { measure, price, gain, worth: worthOf(gain) };
}

/** The best prospects of the hand, best first. */
export function prospectsInHand(forecaster: Forecaster, start: Plan): Prospect[] {
  return unique(start.village.hand)
    .map((measure) => prospectOf(forecaster, start, measure))
    .sort(byWorth);
}

/** What a hand is worth when the best of it is built now and the rest waits. Gains just add up. */
export function handWorth(
  forecaster: Forecaster,
  village: VillageState,
  prospects: readonly Prospect[],
): number {
  const useful = prospects.filter(({ worth }) => worth > 0).slice(0, MAX_HELD);
  const waitingShare = forecaster.roundsLeft > 0 ? WAITING_SHARE : 0;
  const bestFrom = (index: number, gold: number, builds: number): number => {
    if (index === useful.length) return 0;
    const { worth, price } = at(useful, index);
    const held = worth * waitingShare + bestFrom(index + 1, gold, builds);
    if (builds === 0 || price > gold) return held;
    return Math.max(held, worth + bestFrom(index + 1, gold - price, builds - 1));
  };
  return bestFrom(0, village.gold, buildLimit(forecaster.now, village));
}
