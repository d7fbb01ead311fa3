import { mapped, sumBy } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import type { Effect } from '../pack/effects.ts';
import { kindOf, measureAt, type Measure } from '../pack/pack.ts';
import { activeEffects, applyInstantEffects, isInPlay, totalAmount } from './effects.ts';
import { changed } from './copies.ts';
import type { Refusal } from './moves.ts';
import type { Card } from './setup.ts';
import type { BuiltMeasure, Conditions, VillageState } from './state.ts';
import { addGold, villageCard } from './villages.ts';

export interface Bill {
  measure: Card;
  cost: number;
}

export function withUpkeepPaid(village: VillageState): VillageState {
  if (!village.built.some(({ isUnpaid }) => isUnpaid)) return village;
  const built = mapped(village.built, ({ measure, round, endsIn }) => ({
    measure,
    round,
    endsIn,
    isUnpaid: false,
  }));
  return changed(village, { built });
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
  const paid = addGold(subsidised, { round, reason: 'income', amount: income });
  return withUpkeepPaid(paid);
}

/** What a measure costs in each round after its first, under the village's active effects. */
export function upkeepOf(measure: Measure, effects: readonly Effect[]): number {
  const { upkeep } = measure;
  if (upkeep === 0) return 0;
  if (effects.length === 0) return upkeep;
  const changes = effects.filter(({ type }) => type === 'upkeep');
  return Math.max(0, upkeep + totalAmount(changes, kindOf(measure)));
}

export function upkeepDue(conditions: Conditions, village: VillageState): Bill[] {
  const { pack, round } = conditions;
  const changes = activeEffects(conditions, village, 'upkeep');
  const bills: Bill[] = [];
  for (const built of village.built) {
    if (built.round >= round || !isInPlay(built, round)) continue;
    const cost = upkeepOf(measureAt(pack, built.measure), changes);
    if (cost > 0) bills.push({ measure: built.measure, cost });
  }
  return bills;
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
    const ends = measureAt(pack, built.measure).neglect === 'ends';
    return {
      measure: built.measure,
      round: built.round,
      endsIn: ends ? round : built.endsIn,
      isUnpaid: true,
    };
  };
  return succeed(
    paid.reduce<VillageState>(
      (payer, { measure, cost }) =>
        addGold(payer, { round, reason: 'upkeep', amount: -cost, measure }),
      paid.length === bills.length
        ? village
        : changed(village, { built: mapped(village.built, settle) }),
    ),
  );
}
