import { at, missing } from '../../../common/lists.ts';
import type { Effect, EffectType } from '../pack/effects.ts';
import { kindOf, measureAt } from '../pack/pack.ts';
import type { Kind } from '../../../common/kinds.ts';
import type { BuiltMeasure, CardKind, Conditions, VillageState } from './state.ts';
import { changed } from './copies.ts';
import { addGold, villageCard } from './villages.ts';

export function isInPlay(built: BuiltMeasure, round: number): boolean {
  return built.endsIn === null || round < built.endsIn;
}

export function measuresInPlay({ round }: Conditions, village: VillageState): BuiltMeasure[] {
  return village.built.filter((built) => isInPlay(built, round));
}

function countOfKind({ pack, round }: Conditions, village: VillageState, kind: Kind): number {
  let count = 0;
  for (const built of village.built)
    if (isInPlay(built, round) && kindOf(measureAt(pack, built.measure)) === kind) count++;
  return count;
}

/** The effect as it binds this village, or nothing when its condition fails. */
function resolve(conditions: Conditions, village: VillageState, effect: Effect): Effect | null {
  const { condition } = effect;
  if (!condition) return effect;
  if (condition.type === 'worstHit') return village.isWorstHit ? effect : null;
  const count = countOfKind(conditions, village, condition.kind);
  if (condition.type === 'without') return count === 0 ? effect : null;
  return count > 0 ? { ...effect, amount: effect.amount * count } : null;
}

/** Those of one card's effects that bind this village, of one type or of all. */
export function effectsOfCard(
  conditions: Conditions,
  village: VillageState,
  effects: readonly Effect[],
  type?: EffectType,
  found: Effect[] = [],
): Effect[] {
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index] ?? missing(index);
    const binding = (!type || effect.type === type) && resolve(conditions, village, effect);
    if (binding) found.push(binding);
  }
  return found;
}

/** Every effect that binds the village now, from whatever card, of one type or of all. */
export function activeEffects(
  conditions: Conditions,
  village: VillageState,
  type?: EffectType,
): Effect[] {
  const { pack, round, event, hardTime } = conditions;
  const found: Effect[] = [];
  effectsOfCard(conditions, village, villageCard(pack, village).effects, type, found);
  if (event !== null)
    effectsOfCard(conditions, village, (pack.events[event] ?? missing(event)).effects, type, found);
  if (hardTime !== null)
    effectsOfCard(conditions, village, at(pack.hardTimes, hardTime).effects, type, found);
  for (const built of village.built) {
    const measure = measureAt(pack, built.measure);
    if (measure.effects.length === 0 || (built.isUnpaid && measure.neglect === 'idle')) continue;
    if (isInPlay(built, round)) effectsOfCard(conditions, village, measure.effects, type, found);
  }
  for (const played of village.played) {
    const { effects, duration } = pack.advantages[played.advantage] ?? missing(played.advantage);
    if (duration === 'lasting' || played.round === round)
      effectsOfCard(conditions, village, effects, type, found);
  }
  return found;
}

/** Adds up the effects; those for another kind of measure are left out. */
export function totalAmount(effects: readonly Effect[], kind?: Kind): number {
  let total = 0;
  for (const effect of effects) if (!effect.kind || effect.kind === kind) total += effect.amount;
  return total;
}

export function isInstant({ type }: Effect): boolean {
  return type === 'gold' || type === 'tokens' || type === 'points';
}

/** Whether the effect changes what measures protect or cost to keep. */
export function isModifier({ type }: Effect): boolean {
  return type === 'capacity' || type === 'effectiveness' || type === 'upkeep';
}

/** Gives the gold, tokens and points of a card that has just come into play. */
export function applyInstantEffects(
  conditions: Conditions,
  village: VillageState,
  effects: readonly Effect[],
  reason: CardKind,
): VillageState {
  if (!effects.some(isInstant)) return village;
  const binding = effectsOfCard(conditions, village, effects).filter(isInstant);
  if (binding.length === 0) return village;
  const amountOf = (wanted: EffectType): number =>
    totalAmount(binding.filter(({ type }) => type === wanted));
  const { advantages, otherCards } = village.awarded;
  const points = amountOf('points');
  return changed(addGold(village, { round: conditions.round, reason, amount: amountOf('gold') }), {
    tokens: Math.max(0, village.tokens + amountOf('tokens')),
    awarded:
      reason === 'advantage'
        ? { advantages: advantages + points, otherCards }
        : { advantages, otherCards: otherCards + points },
  });
}

export function eventHas({ pack, event }: Conditions, type: 'swap' | 'hardTimes'): boolean {
  return event !== null && at(pack.events, event).effects.some((effect) => effect.type === type);
}
