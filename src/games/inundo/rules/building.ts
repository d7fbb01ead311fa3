import { removeOne } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import type { Effect } from '../pack/effects.ts';
import { kindOf, measureAt, type Measure } from '../pack/pack.ts';
import { activeEffects, applyInstantEffects, isInPlay, totalAmount } from './effects.ts';
import type { Refusal } from './moves.ts';
import type { Card } from './setup.ts';
import type { BuiltMeasure, Conditions, VillageState } from './state.ts';
import { copyOfVillage } from './copies.ts';
import { addGold } from './villages.ts';

/** Under the village's active `price` effects. */
export function priceUnder(effects: readonly Effect[], measure: Measure): number {
  return Math.max(0, measure.price + totalAmount(effects, kindOf(measure)));
}

export function priceOf(conditions: Conditions, village: VillageState, measure: Card): number {
  const effects = activeEffects(conditions, village, 'price');
  return priceUnder(effects, measureAt(conditions.pack, measure));
}

export function buildLimit(conditions: Conditions, village: VillageState): number {
  const change = totalAmount(activeEffects(conditions, village, 'builds'));
  return Math.max(0, conditions.pack.rules.builds + change);
}

export function hasInPlay(conditions: Conditions, village: VillageState, measure: Card): boolean {
  for (const built of village.built)
    if (built.measure === measure && isInPlay(built, conditions.round)) return true;
  return false;
}

export function newlyBuilt({ pack, round }: Conditions, measure: Card): BuiltMeasure {
  const { lifetime } = measureAt(pack, measure);
  return { measure, round, endsIn: lifetime === null ? null : round + lifetime, isUnpaid: false };
}

/** Does not count towards the round's limit; `buildMeasures` does. */
export function buildOne(
  conditions: Conditions,
  village: VillageState,
  measure: Card,
): Result<VillageState, Refusal> {
  if (!village.hand.includes(measure)) return fail({ code: 'noSuchCard' });
  if (hasInPlay(conditions, village, measure)) return fail({ code: 'alreadyInPlay' });
  const price = priceOf(conditions, village, measure);
  if (price > village.gold) return fail({ code: 'tooExpensive', price, gold: village.gold });

  const { round, pack } = conditions;
  const { effects } = measureAt(pack, measure);
  const builder = copyOfVillage(
    addGold(village, { round, reason: 'build', amount: -price, measure }),
  );
  builder.hand = removeOne(village.hand, measure);
  builder.built = [...village.built, newlyBuilt(conditions, measure)];
  return succeed(applyInstantEffects(conditions, builder, effects, 'measure'));
}

/** The village after building, so screens and mayors can also use it to look ahead. */
export function buildMeasures(
  conditions: Conditions,
  village: VillageState,
  measures: readonly Card[],
): Result<VillageState, Refusal> {
  if (measures.length === 0) return succeed(village);
  const limit = buildLimit(conditions, village);
  if (measures.length > limit) return fail({ code: 'tooManyBuilds', limit });
  return measures.reduce<Result<VillageState, Refusal>>(
    (built, measure) => (built.ok ? buildOne(conditions, built.value, measure) : built),
    succeed(village),
  );
}
