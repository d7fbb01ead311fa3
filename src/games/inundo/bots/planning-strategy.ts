import { at, mapped, sumBy } from '../../../common/lists.ts';
import { unwrap } from '../../../common/result.ts';
import { buildLimit } from '../rules/building.ts';
import type { Card } from '../rules/setup.ts';
import { offerOf } from '../rules/swaps.ts';
import { payUpkeep, upkeepDue, type Bill } from '../rules/upkeep.ts';
import { advantageForBuilding, advantageForFlood } from './advantage-timing.ts';
import { Forecast } from './forecast.ts';
import { bestPlan, buildableCards, byWorth, handWorth, prospectsOf } from './plans.ts';
import { motiveOf, type Choice, type Reason } from './reason.ts';
import { markLikeliest, openSlots, voteByRecord, type Strategy, type Turn } from './strategy.ts';

/** Between picks that add the same to the hand, the better card is taken, to deny it to rivals. */
const DENIAL_SHARE = 0.01;

/** By village card: the last forecast made, from which the next can start. */
const latest: Forecast[] = [];

function forecastOf({ view, likes, village }: Turn): Forecast {
  return (latest[village.card] = new Forecast(view, likes, village, latest[village.card]));
}

/** Pays the bills that are worth their cost, the best value first. */
function upkeep(turn: Turn): Choice {
  const { view, seat, village } = turn;
  const forecast = forecastOf(turn);
  const paying = (pay: readonly Card[]): Forecast =>
    forecast.given(unwrap(payUpkeep(view, village, pay)));
  const bills = upkeepDue(view, village);
  const idle = paying([]);
  const affordable = bills.filter(({ cost }) => cost <= village.gold);
  const weighed = mapped(affordable, (bill) => ({
    bill,
    worth: (idle.worthOfPaying(bill) ?? paying([bill.measure]).worth - idle.worth) / bill.cost,
  })).sort(byWorth);

  const paid: Bill[] = [];
  for (const { bill, worth } of weighed) {
    const canPay = bill.cost + sumBy(paid, ({ cost }) => cost) <= village.gold;
    if (worth > 0 && canPay) paid.push(bill);
  }
  const cardsOf = (list: readonly Bill[]): Card[] => mapped(list, ({ measure }) => measure);
  const unpaid = bills.filter((bill) => !paid.includes(bill));
  const wasteful = weighed.filter(({ worth }) => worth <= 0);
  let reason: Reason = { code: 'payUpkeep' };
  if (wasteful.length > 0)
    reason = { code: 'notWorthUpkeep', measures: mapped(wasteful, ({ bill }) => bill.measure) };
  else if (unpaid.length > 0) reason = { code: 'cannotPayUpkeep', measures: cardsOf(unpaid) };
  return { move: { type: 'upkeep', seat, pay: cardsOf(paid) }, reason };
}

function pick(turn: Turn): Choice {
  const { view, seat, village } = turn;
  const forecast = forecastOf(turn);
  const held = prospectsOf(forecast, village.hand);
  const limit = buildLimit(view, village);
  let slot = -1;
  let most = -Infinity;
  for (const open of openSlots(view)) {
    const option = forecast.prospectOf(at(view.draft, open).measure);
    const worth = handWorth(forecast, held, option, limit) + DENIAL_SHARE * option.worth;
    if (worth <= most) continue;
    slot = open;
    most = worth;
  }
  const prospect = forecast.prospectOf(at(view.draft, slot).measure);
  const isWanted = prospect.worth > 0 && !village.hand.includes(prospect.measure);
  return {
    move: { type: 'pick', seat, slot },
    reason: {
      code: 'pick',
      measures: [prospect.measure],
      motive: isWanted ? motiveOf(prospect.gain) : { type: 'nothingBetter' },
    },
  };
}

function offer(turn: Turn): Choice {
  const { measure } = at(prospectsOf(forecastOf(turn), turn.village.hand).reverse(), 0);
  return {
    move: { type: 'offer', seat: turn.seat, measure },
    reason: { code: 'offer', measures: [measure] },
  };
}

function accept(turn: Turn): Choice {
  const { view, seat, village } = turn;
  const forecast = forecastOf(turn);
  const own = offerOf(view, seat);
  const toBeat = Math.max(0, own ? forecast.prospectOf(own.measure).worth : 0);
  const better = view.offers
    .filter(({ measure }) => !village.hand.includes(measure))
    .map((offered) => ({ from: offered.seat, ...forecast.prospectOf(offered.measure) }))
    .filter(({ worth }) => worth > toBeat)
    .sort(byWorth);
  const [best] = better;
  return {
    move: { type: 'accept', seat, from: mapped(better, ({ from }) => from) },
    reason: best
      ? { code: 'accept', measures: [best.measure], motive: motiveOf(best.gain) }
      : { code: 'noSwap' },
  };
}

function whyNotBuild(forecast: Forecast): Reason {
  const { moment, village, roundsLeft } = forecast;
  if (buildLimit(moment, village) === 0 || buildableCards(forecast).length === 0) {
    return { code: 'cannotBuild' };
  }
  return { code: roundsLeft > 0 ? 'saveGold' : 'notWorthBuilding' };
}

function build(turn: Turn): Choice {
  const forecast = forecastOf(turn);
  const plan = bestPlan(forecast);
  const { measures, gain } = plan;
  return (
    advantageForBuilding(turn, forecast, plan) ?? {
      move: { type: 'build', seat: turn.seat, measures },
      reason:
        measures.length > 0
          ? { code: 'build', measures, motive: motiveOf(gain) }
          : whyNotBuild(forecast),
    }
  );
}

function protect(turn: Turn): Choice {
  const advantage = turn.village.advantages.length > 0 && advantageForFlood(turn, forecastOf(turn));
  return advantage || markLikeliest(turn);
}

export const planningStrategy: Strategy = {
  upkeep,
  pick,
  offer,
  accept,
  build,
  protect,
  ballot: voteByRecord,
};
