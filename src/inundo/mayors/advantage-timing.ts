import { at } from '../../common/lists.ts';
import type { EffectType } from '../pack/effects.ts';
import type { AdvantageCard } from '../pack/pack.ts';
import { withAdvantage } from '../rules/advantages.ts';
import type { Card } from '../rules/setup.ts';
import type { VillageState } from '../rules/state.ts';
import { floodLimit } from '../rules/villages.ts';
import { gainOf, worthOf, type Forecaster, type Outlook } from './outlook.ts';
import { bestPlan, planOf, type Plan } from './plans.ts';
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

function gainFrom(forecaster: Forecaster, village: VillageState, advantage: Card): Outlook {
  const player = withAdvantage(forecaster.now, village, advantage);
  return gainOf(forecaster.outlookOf(village), forecaster.outlookOf(player));
}

/** An advantage that makes this round's best plan better. */
export function advantageForBuilding(
  turn: Turn,
  forecaster: Forecaster,
  plan: Plan,
): Choice | null {
  const { view, village } = turn;
  for (const advantage of village.advantages) {
    if (!helpsBuilding(at(view.pack.advantages, advantage))) continue;
    const start = planOf(forecaster, withAdvantage(view, village, advantage));
    const gain = gainOf(plan.outlook, bestPlan(forecaster, start).outlook);
    if (worthOf(gain) > TRIFLE) return play(turn, advantage, gain);
  }
  return null;
}

/** An advantage that helps now, unless it would help more against the last flood. */
export function advantageForFlood(turn: Turn, forecaster: Forecaster): Choice | null {
  const { view, village } = turn;
  const isInDanger = (): boolean =>
    village.flooded + WORST_TO_MEAN * forecaster.expectedDamage(forecaster.now, village) >=
    floodLimit(view);

  for (const advantage of village.advantages) {
    const card = at(view.pack.advantages, advantage);
    const gain = gainFrom(forecaster, village, advantage);
    if (worthOf(gain) <= TRIFLE) continue;
    const canWait =
      card.duration === 'once' && forecaster.roundsLeft > 0 && !(gain.houses > 0 && isInDanger());
    const isBetterLater =
      canWait &&
      (growsWithTime(card) ||
        worthOf(gainFrom(forecaster.atLastRound(), village, advantage)) > worthOf(gain) + TRIFLE);
    if (!isBetterLater) return play(turn, advantage, gain);
  }
  return null;
}
