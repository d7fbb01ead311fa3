import { missing, sortedBy } from '../../../common/lists.ts';
import { measureAt } from '../pack/pack.ts';
import { unwrap } from '../../../common/result.ts';
import { buildLimit, buildOne, hasInPlay } from '../rules/building.ts';
import type { Card } from '../rules/setup.ts';
import type { Forecast, Prospect } from './forecast.ts';
import { addGains, NO_GAIN, type Outlook } from './outlook.ts';

/** The most cards that are tried as a round's first, and that are weighed in a hand. */
const MAX_OPENINGS = 3;
const MAX_HELD = 6;
/** The share of a card's gain that is left if it has to wait in the hand. */
const WAITING_SHARE = 0.4;

export interface Plan {
  measures: readonly Card[];
  gain: Outlook;
  worth: number;
}

const NO_PLAN: Plan = { measures: [], gain: NO_GAIN, worth: 0 };

export function byWorth(a: { worth: number }, b: { worth: number }): number {
  return b.worth - a.worth;
}

export function buildableCards(forecast: Forecast): Card[] {
  const { moment, village } = forecast;
  return village.hand.filter(
    (card) => forecast.priceOf(card) <= village.gold && !hasInPlay(moment, village, card),
  );
}

/** Best first. */
export function prospectsOf(forecast: Forecast, cards: readonly Card[]): Prospect[] {
  const prospects: Prospect[] = [];
  for (const card of cards) {
    const prospect = forecast.prospectOf(card);
    if (!prospects.includes(prospect)) prospects.push(prospect);
  }
  return sortedBy(prospects, ({ worth }) => -worth);
}

function hasEffects({ moment }: Forecast, card: Card): boolean {
  return measureAt(moment.pack, card).effects.length > 0;
}

function bestSequel(forecast: Forecast, first: Card, builds: number): Plan {
  if (builds === 0) return NO_PLAN;
  const { moment, village } = forecast;
  const left = village.gold - forecast.priceOf(first);
  const isAffordable = (card: Card): boolean => card !== first && forecast.priceOf(card) <= left;
  if (forecast.isPlain(first) && !village.hand.some(isAffordable)) return NO_PLAN;
  const builder = unwrap(buildOne(moment, village, first));
  return bestPlan(forecast.given(builder), builds, 1);
}

/** What to build now, in order. Each promising first card is followed by the best next one. */
export function bestPlan(
  forecast: Forecast,
  builds = buildLimit(forecast.moment, forecast.village),
  openings = MAX_OPENINGS,
): Plan {
  if (builds === 0) return NO_PLAN;
  const prospects = prospectsOf(forecast, buildableCards(forecast));
  let best = NO_PLAN;
  for (const first of prospects.slice(0, openings)) {
    // Another order of the same cards changes nothing, unless this one helps to pay for the rest.
    if (best.measures.includes(first.measure) && !hasEffects(forecast, first.measure)) continue;
    const sequel = bestSequel(forecast, first.measure, builds - 1);
    const worth = first.worth + sequel.worth;
    if (worth <= best.worth) continue;
    const measures = [first.measure, ...sequel.measures];
    best = { measures, gain: addGains(first.gain, sequel.gain), worth };
  }
  return best;
}

/**
 * What a hand is worth with one more card, when the best of it is built now and the rest waits.
 * Gains just add up.
 */
export function handWorth(
  forecast: Forecast,
  held: readonly Prospect[],
  added: Prospect,
  limit: number,
): number {
  const useful = added.worth > 0 && !held.includes(added) ? [added] : [];
  for (const prospect of held)
    if (prospect.worth > 0 && useful.length < MAX_HELD) useful.push(prospect);
  const waitingShare = forecast.roundsLeft > 0 ? WAITING_SHARE : 0;
  const bestFrom = (index: number, gold: number, builds: number): number => {
    if (index === useful.length) return 0;
    const { worth, price } = useful[index] ?? missing(index);
    const kept = worth * waitingShare + bestFrom(index + 1, gold, builds);
    if (builds === 0 || price > gold) return kept;
    return Math.max(kept, worth + bestFrom(index + 1, gold - price, builds - 1));
  };
  return bestFrom(0, forecast.village.gold, limit);
}
