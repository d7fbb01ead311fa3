import { at, removeOne } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { kindOf } from '../pack/pack.ts';
import { activeEffects, applyInstantEffects, measuresInPlay, totalAmount } from './effects.ts';
import type { Refusal } from './moves.ts';
import type { Card } from './setup.ts';
import type { BuiltMeasure, Conditions, VillageState } from './state.ts';
import { addGold, changed } from './villages.ts';

export function priceOf(conditions: Conditions, village: VillageState, measure: Card): number {
  const card = at(conditions.pack.measures, measure);
  const change = totalAmount(activeEffects(conditions, village, 'price'), kindOf(card));
  return Math.max(0, card.price + change);
}

export function buildLimit(conditions: Conditions, village: VillageState): number {
  const change = totalAmount(activeEffects(conditions, village, 'builds'));
  return Math.max(0, conditions.pack.rules.builds + change);
}

export function hasInPlay(conditions: Conditions, village: VillageState, measure: Card): boolean {
  return measuresInPlay(conditions, village).some((built) => built.measure === measure);
}

export function newlyBuilt({ pack, round }: Conditions, measure: Card): BuiltMeasure {
  const { lifetime } = at(pack.measures, measure);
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
  const { effects } = at(pack.measures, measure);
  const builder = changed(addGold(village, { round, reason: 'build', amount: -price, measure }), {
    hand: removeOne(village.hand, measure),
    built: [...village.built, newlyBuilt(conditions, measure)],
  });
  return succeed(applyInstantEffects(conditions, builder, effects, 'measure'));
}

/** The village after building, so screens and mayors can also use it to look ahead. */
export function buildMeasures(
  conditions: Conditions,
  village: VillageState,
  measures: readonly Card[],
): Result<VillageState, Refusal> {
  const limit = buildLimit(conditions, village);
  if (measures.length > limit) return fail({ code: 'tooManyBuilds', limit });
  return measures.reduce<Result<VillageState, Refusal>>(
    (built, measure) => (built.ok ? buildOne(conditions, built.value, measure) : built),
    succeed(village),
  );
}
