import { at, sumBy } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import type { Effect } from '../pack/effects.ts';
import { kindOf, type Measure } from '../pack/pack.ts';
import {
  activeEffects,
  applyInstantEffects,
  isInPlay,
  measuresInPlay,
  totalAmount,
} from './effects.ts';
import type { Refusal } from './moves.ts';
import type { Card } from './setup.ts';
import type { BuiltMeasure, Conditions, VillageState } from './state.ts';
import { addGold, villageCard } from './villages.ts';

export interface Bill {
  measure: Card;
  cost: number;
}

/** Pays the subsidy and yields. A measure that idled last round has earned nothing. */
export function collectIncome(conditions: Conditions, village: VillageState): VillageState {
  const { round, pack } = conditions;
  const subsidy = round === 1 ? pack.rules.firstSubsidy : pack.rules.subsidy;
  const subsidised = addGold(village, { round, reason: 'subsidy', amount: subsidy });
  if (round === 1) {
    return applyInstantEffects(
      conditions,
      subsidised,
      villageCard(pack, village).effects,
      'village',
    );
  }
  const income = totalAmount(activeEffects(conditions, village, 'income'));
  return {
    ...addGold(subsidised, { round, reason: 'income', amount: income }),
    built: village.built.map((built) => (built.isUnpaid ? { ...built, isUnpaid: false } : built)),
  };
}

/** What a measure costs in each round after its first, under the village's active effects. */
export function upkeepOf(measure: Measure, effects: readonly Effect[]): number {
  const { upkeep } = measure;
  if (upkeep === 0) return 0;
  const changes = effects.filter(({ type }) => type === 'upkeep');
  return Math.max(0, upkeep + totalAmount(changes, kindOf(measure)));
}

export function upkeepDue(conditions: Conditions, village: VillageState): Bill[] {
  const { pack, round } = conditions;
  const changes = activeEffects(conditions, village, 'upkeep');
  return measuresInPlay(conditions, village)
    .filter((built) => built.round < round)
    .map(({ measure }) => ({ measure, cost: upkeepOf(at(pack.measures, measure), changes) }))
    .filter(({ cost }) => cost > 0);
}

export function payUpkeep(
  conditions: Conditions,
  village: VillageState,
  pay: readonly Card[],
): Result<VillageState, Refusal> {
  const { pack, round } = conditions;
  const bills = upkeepDue(conditions, village);
  const paid = bills.filter(({ measure }) => pay.includes(measure));
  if (paid.length !== pay.length) return fail({ code: 'noSuchCard' });
  const price = sumBy(paid, ({ cost }) => cost);
  if (price > village.gold) return fail({ code: 'tooExpensive', price, gold: village.gold });

  const settle = (built: BuiltMeasure): BuiltMeasure => {
    const isDue = isInPlay(built, round) && bills.some(({ measure }) => measure === built.measure);
    if (!isDue || pay.includes(built.measure)) return built;
    const ends = at(pack.measures, built.measure).neglect === 'ends';
    return { ...built, isUnpaid: true, endsIn: ends ? round : built.endsIn };
  };
  return succeed(
    paid.reduce<VillageState>(
      (payer, { measure, cost }) =>
        addGold(payer, { round, reason: 'upkeep', amount: -cost, measure }),
      { ...village, built: village.built.map(settle) },
    ),
  );
}
