import { at, sumBy } from '../../common/lists.ts';
import { unwrap } from '../../common/result.ts';
import { buildMeasures } from '../rules/building.ts';
import type { Card } from '../rules/setup.ts';
import { offerOf } from '../rules/swaps.ts';
import { payUpkeep, upkeepDue, type Bill } from '../rules/upkeep.ts';
import { advantageForBuilding, advantageForFlood } from './advantage-timing.ts';
import { Forecaster, gainOf } from './outlook.ts';
import { bestPlan, byWorth, handWorth, planOf, prospectOf, prospectsInHand } from './plans.ts';
import { motiveOf, type Choice, type Reason } from './reason.ts';
import { markLikeliest, openSlots, voteByRecord, type Strategy, type Turn } from './strategy.ts';

/** Between picks that add the same to the hand, the better card is taken, to deny it to rivals. */
const DENIAL_SHARE = 0.01;

/** Pays the bills that are worth their cost, the best value first. */
function upkeep({ view, seat, village, likes }: Turn): Choice {
  const forecaster = new Forecaster(view, likes);
  const worthAfter = (pay: readonly Card[]): number =>
    planOf(forecaster, unwrap(payUpkeep(view, village, pay))).worth;
  const bills = upkeepDue(view, village);
  const unpaidWorth = worthAfter([]);
  const weighed = bills
    .filter(({ cost }) => cost <= village.gold)
    .map((bill) => ({ bill, worth: (worthAfter([bill.measure]) - unpaidWorth) / bill.cost }))
    .sort(byWorth);

  const paid: Bill[] = [];
  for (const { bill, worth } of weighed) {
    const canPay = bill.cost + sumBy(paid, ({ cost }) => cost) <= village.gold;
    if (worth > 0 && canPay) paid.push(bill);
  }
  const cardsOf = (list: readonly Bill[]): Card[] => list.map(({ measure }) => measure);
  const unpaid = bills.filter((bill) => !paid.includes(bill));
  const wasteful = weighed.filter(({ worth }) => worth <= 0).map(({ bill }) => bill);
  let reason: Reason = { code: 'payUpkeep' };
  if (wasteful.length > 0) reason = { code: 'notWorthUpkeep', measures: cardsOf(wasteful) };
  else if (unpaid.length > 0) reason = { code: 'cannotPayUpkeep', measures: cardsOf(unpaid) };
  return { move: { type: 'upkeep', seat, pay: cardsOf(paid) }, reason };
}

function pick({ view, seat, village, likes }: Turn): Choice {
  const forecaster = new Forecaster(view, likes);
  const start = planOf(forecaster, village);
  const held = prospectsInHand(forecaster, start);
  const options = openSlots(view).map((slot) => {
    const prospect = prospectOf(forecaster, start, at(view.draft, slot).measure);
    const hand = village.hand.includes(prospect.measure) ? held : [prospect, ...held];
    const worth = handWorth(forecaster, village, hand) + DENIAL_SHARE * prospect.worth;
    return { slot, prospect, worth };
  });
  const { slot, prospect } = at(options.sort(byWorth), 0);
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

function offer({ view, seat, village, likes }: Turn): Choice {
  const forecaster = new Forecaster(view, likes);
  const { measure } = at(prospectsInHand(forecaster, planOf(forecaster, village)).reverse(), 0);
  return { move: { type: 'offer', seat, measure }, reason: { code: 'offer', measures: [measure] } };
}

function accept({ view, seat, village, likes }: Turn): Choice {
  const forecaster = new Forecaster(view, likes);
  const start = planOf(forecaster, village);
  const own = offerOf(view, seat);
  const toBeat = Math.max(0, own ? prospectOf(forecaster, start, own.measure).worth : 0);
  const better = view.offers
    .filter(({ measure }) => !village.hand.includes(measure))
    .map((offered) => ({ from: offered.seat, ...prospectOf(forecaster, start, offered.measure) }))
    .filter(({ worth }) => worth > toBeat)
    .sort(byWorth);
  const [best] = better;
  return {
    move: { type: 'accept', seat, from: better.map(({ from }) => from) },
    reason: best
      ? { code: 'accept', measures: [best.measure], motive: motiveOf(best.gain) }
      : { code: 'noSwap' },
  };
}

function whyNotBuild({ view, village }: Turn, forecaster: Forecaster): Reason {
  const canBuild = village.hand.some((measure) => buildMeasures(view, village, [measure]).ok);
  if (!canBuild) return { code: 'cannotBuild' };
  return { code: forecaster.roundsLeft > 0 ? 'saveGold' : 'notWorthBuilding' };
}

function build(turn: Turn): Choice {
  const forecaster = new Forecaster(turn.view, turn.likes);
  const start = planOf(forecaster, turn.village);
  const plan = bestPlan(forecaster, start);
  const { measures, outlook } = plan;
  return (
    advantageForBuilding(turn, forecaster, plan) ?? {
      move: { type: 'build', seat: turn.seat, measures },
      reason:
        measures.length > 0
          ? { code: 'build', measures, motive: motiveOf(gainOf(start.outlook, outlook)) }
          : whyNotBuild(turn, forecaster),
    }
  );
}

function protect(turn: Turn): Choice {
  return advantageForFlood(turn, new Forecaster(turn.view, turn.likes)) ?? markLikeliest(turn);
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
