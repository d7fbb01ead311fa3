import fc from 'fast-check';
import { effectFault } from '../../../../src/games/inundo/pack/tables/effect-list.ts';
import { EFFECT_SPECS } from '../../../../src/games/inundo/pack/effects.ts';
import { KINDS } from '../../../../src/common/kinds.ts';
import { advantage, card, houses, measure, tinyPack } from './tiny-pack.js';

const between = (min, max) => fc.integer({ min, max });
const anyKind = fc.constantFrom(...KINDS);
const anySource = fc.constantFrom('river', 'stream', 'forest');
const anyHouses = fc.constantFrom(houses('A'), houses('B1 C'), houses('C P'));
const anyCondition = fc.oneof(
  fc.record({ type: fc.constantFrom('per', 'without'), kind: anyKind }),
  fc.constant({ type: 'worstHit' }),
);

function anyEffectOf([type, { amount, scopes }]) {
  const scopeValues = { kind: anyKind, source: anySource, houses: anyHouses };
  const [min, max] = amount ?? [1, 1];
  return fc.record(
    {
      type: fc.constant(type),
      amount: between(Math.max(min, -3), type === 'effectiveness' ? max : Math.min(max, 4)),
      condition: anyCondition,
      ...Object.fromEntries(scopes.map((scope) => [scope, scopeValues[scope]])),
    },
    { requiredKeys: ['type', 'amount'] },
  );
}

function anyEffects(holder) {
  return fc
    .array(fc.oneof(...Object.entries(EFFECT_SPECS).map(anyEffectOf)), { maxLength: 3 })
    .map((effects) => effects.filter((effect) => !effectFault(effect, holder)));
}

const anyMeasure = fc.record({
  kind: anyKind,
  sets: fc.array(between(1, 6), { minLength: 1, maxLength: 4 }),
  price: between(0, 8),
  capacity: fc.array(between(0, 6), { maxLength: 3 }),
  lifetime: fc.option(between(1, 3), { freq: 2 }),
  reach: fc.record({
    sources: fc.uniqueArray(anySource, { maxLength: 1 }),
    houses: fc.oneof(fc.constant([]), anyHouses),
  }),
  upkeep: between(0, 2),
  neglect: fc.constantFrom('idle', 'half', 'ends'),
  green: between(0, 3),
  black: between(0, 3),
  effects: fc.oneof(fc.constant([]), anyEffects('measure')),
});

function deckOf(anyContent, make, maxLength) {
  return fc
    .array(anyContent, { maxLength, size: 'max' })
    .map((contents) => contents.map((content, index) => make(`card-${index}`, content)));
}

const anyAdvantage = fc.oneof(
  anyEffects('onceAdvantage').map((effects) => [effects, 'once']),
  anyEffects('lastingAdvantage').map((effects) => [effects, 'lasting']),
);
const sociable = [
  { type: 'advantages', amount: 1 },
  { type: 'hardTimes', amount: 1 },
  { type: 'swap', amount: 1 },
];
const anyEventEffects = fc
  .tuple(anyEffects('event'), fc.subarray(sociable))
  .map((lists) => lists.flat());

/** Odd but playable packs, such as a teacher might compose. */
export const anyPack = fc
  .record({
    rules: fc.record({
      picks: between(1, 3),
      builds: between(0, 4),
      subsidy: between(0, 9),
      limit: between(15, 100),
    }),
    villageEffects: anyEffects('village'),
    measures: deckOf(anyMeasure, measure, 20),
    events: deckOf(anyEventEffects, card, 4),
    hardTimes: deckOf(anyEffects('hardTime'), card, 3),
    advantages: deckOf(anyAdvantage, (id, content) => advantage(id, ...content), 8),
  })
  .map(tinyPack);
