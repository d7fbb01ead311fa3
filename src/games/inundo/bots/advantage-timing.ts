import { at } from '../../../common/lists.ts';
import type { EffectType } from '../pack/effects.ts';
import type { AdvantageCard } from '../pack/pack.ts';
import { withAdvantage } from '../rules/advantages.ts';
import type { Card } from '../rules/setup.ts';
import { floodLimit } from '../rules/villages.ts';
import type { Forecast } from './forecast.ts';
import { addGains, gainOf, worthOf, type Outlook } from './outlook.ts';
import { bestPlan, type Plan } from './plans.ts';
import { motiveOf, type Choice } from './reason.ts';
import type { Turn } from './strategy.ts';

const BUILDING_EFFECTS: readonly EffectType[] = ['gold', 'price', 'builds'];
/** In houses: smaller differences are rounding. */
const TRIFLE = 0.01;
/** The worst of a year's floods does about this many times the mean damage. */
const WORST_TO_MEAN = 1.6;

function helpsBuilding({ effects }: AdvantageCard): boolean {
  return effects.some(({ type }) => BUILDING_EFFECTS.includes(type));
}

/** It counts measures or takes back tokens, and the village may yet get more of those. */
function growsWithTime({ effects }: AdvantageCard): boolean {
  return effects.some(
    ({ type, amount, condition }) => condition?.type === 'per' || (type === 'tokens' && amount < 0),
  );
}

function play({ seat }: Turn, advantage: Card, gain: Outlook): Choice {
  return {
    move: { type: 'advantage', seat, advantage },
    reason: { code: 'advantage', advantage, motive: motiveOf(gain) },
  };
}

function afterPlaying(forecast: Forecast, advantage: Card): Forecast {
  return forecast.given(withAdvantage(forecast.moment, forecast.village, advantage));
}

/** An advantage that makes this round's best plan better. */
export function advantageForBuilding(turn: Turn, forecast: Forecast, plan: Plan): Choice | null {
  for (const advantage of turn.village.advantages) {
    if (!helpsBuilding(at(turn.view.pack.advantages, advantage))) continue;
    const played = afterPlaying(forecast, advantage);
    const gain = gainOf(
      addGains(forecast.outlook, plan.gain),
      addGains(played.outlook, bestPlan(played).gain),
    );
    if (worthOf(gain) > TRIFLE) return play(turn, advantage, gain);
  }
  return null;
}

function worthInLastRound(forecast: Forecast, advantage: Card): number {
  const { pack, lastRound, phase } = forecast.moment;
  const moment = { pack, round: lastRound, event: null, hardTime: null, lastRound, phase };
  const last = forecast.given(forecast.village, moment);
  return afterPlaying(last, advantage).worth - last.worth;
}

/** An advantage that helps now, unless it would help more against the last flood. */
export function advantageForFlood(turn: Turn, forecast: Forecast): Choice | null {
  const { view, village } = turn;
  const isInDanger = village.flooded + WORST_TO_MEAN * forecast.damageNow >= floodLimit(view);
  for (const advantage of village.advantages) {
    const card = at(view.pack.advantages, advantage);
    const canWait = card.duration === 'once' && forecast.roundsLeft > 0 && !isInDanger;
    if (canWait && growsWithTime(card)) continue;
    const gain = gainOf(forecast.outlook, afterPlaying(forecast, advantage).outlook);
    const worth = worthOf(gain);
    if (worth <= TRIFLE) continue;
    if (!canWait || worthInLastRound(forecast, advantage) <= worth + TRIFLE) {
      return play(turn, advantage, gain);
    }
  }
  return null;
}
