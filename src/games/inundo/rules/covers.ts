import { mapped } from '../../../common/lists.ts';
import type { Effect } from '../pack/effects.ts';
import { housesInReach } from '../pack/floods.ts';
import type { House } from '../pack/houses.ts';
import { kindOf, measureAt, type Measure, type Reach } from '../pack/pack.ts';
import { activeEffects, isModifier, measuresInPlay } from './effects.ts';
import type { Card } from './setup.ts';
import type { BuiltMeasure, Conditions, VillageState } from './state.ts';

/** So many marks, on these houses. */
export interface Cover {
  /** Null for the extra marks that an effect gives. */
  measure: Card | null;
  capacity: number;
  houses: readonly House[];
}

export function ageOf(built: BuiltMeasure, round: number): number {
  return round - built.round + 1;
}

/** The number on the card. */
export function capacityAtAge({ capacity, lifetime }: Measure, age: number): number {
  if (capacity.length === 0 || (lifetime !== null && age > lifetime)) return 0;
  return capacity[Math.min(age, capacity.length) - 1] ?? 0;
}

function concerns({ kind, source }: Effect, measure: Measure): boolean {
  return (!kind || kind === kindOf(measure)) && (!source || measure.reach.sources.includes(source));
}

function modified(printed: number, measure: Measure, effects: readonly Effect[]): number {
  let capacity = printed;
  for (const effect of effects) {
    if (effect.type === 'capacity' && concerns(effect, measure)) capacity += effect.amount;
  }
  for (const effect of effects) {
    if (effect.type === 'effectiveness' && concerns(effect, measure)) {
      capacity = Math.floor((capacity * effect.amount) / 100);
    }
  }
  return capacity;
}

/** The houses that a built measure protects in the round, under the village's active effects. */
export function capacityOf(
  built: BuiltMeasure,
  measure: Measure,
  round: number,
  effects: readonly Effect[],
): number {
  let capacity = capacityAtAge(measure, ageOf(built, round));
  if (capacity === 0) return 0;
  if (effects.length > 0) capacity = modified(capacity, measure, effects);
  if (built.isUnpaid) capacity = measure.neglect === 'half' ? Math.floor(capacity / 2) : 0;
  return Math.max(0, capacity);
}

const reaches = new WeakMap<Effect, Reach>();

/** Where a `protect` effect's marks may go. The same object each time, so that caches know it. */
export function reachOf(effect: Effect): Reach {
  const { source, houses = [] } = effect;
  const reach = reaches.get(effect) ?? { sources: source ? [source] : [], houses };
  reaches.set(effect, reach);
  return reach;
}

/** A cover for each measure in play, even one that protects nothing now, and then the extras. */
export function coversOf(conditions: Conditions, village: VillageState): Cover[] {
  const { pack, round } = conditions;
  const effects = activeEffects(conditions, village);
  const modifiers = effects.filter(isModifier);
  const covers = mapped(measuresInPlay(conditions, village), (built): Cover => {
    const measure = measureAt(pack, built.measure);
    const capacity = capacityOf(built, measure, round, modifiers);
    return { measure: built.measure, capacity, houses: housesInReach(pack, measure.reach) };
  });
  for (const effect of effects) {
    if (effect.type !== 'protect') continue;
    const houses = housesInReach(pack, reachOf(effect));
    covers.push({ measure: null, capacity: effect.amount, houses });
  }
  return covers;
}
