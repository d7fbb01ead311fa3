import fc from 'fast-check';
import { range } from '../../../../src/common/lists.ts';
import {
  conditionsOf,
  EFFECT_TYPES,
  printEffects,
} from '../../../../src/games/inundo/pack/tables/effect-list.ts';
import { EFFECT_SPECS } from '../../../../src/games/inundo/pack/effects.ts';
import { ALL_HOUSES, printHouses } from '../../../../src/games/inundo/pack/houses.ts';
import { shippedTables } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { PICTURES, SOURCES } from '../../../../src/games/inundo/pack/vocabulary.ts';
import { KINDS } from '../../../../src/common/kinds.ts';
import { packFormat } from '../../../../src/games/inundo/pack/tables/pack-format.ts';
import { mapTables } from '../../../../src/sheets/tables/format.ts';
import { RULE_BOUNDS } from '../../../../src/games/inundo/pack/tables/tables.ts';

const between = (min, max) => fc.integer({ min, max });
const oneOf = (items) => fc.constantFrom(...items);
const spaced = (numbers, minLength, maxLength) =>
  fc.array(numbers, { minLength, maxLength }).map((list) => list.join(' '));
const words = fc
  .string({ unit: oneOf(`=+-@'",;<>&ěŽ1 x`), maxLength: 12 })
  .map((text) => `${text}x`);

export const houses = fc.subarray([...ALL_HOUSES]);

export function effect(holder) {
  const types = EFFECT_TYPES.filter(
    (type) => !holder || EFFECT_SPECS[type].holders.includes(holder),
  );
  return oneOf(types).chain((type) => {
    const { amount, scopes } = EFFECT_SPECS[type];
    const scoped = {
      kind: oneOf(KINDS),
      source: oneOf(SOURCES),
      houses: fc.subarray([...ALL_HOUSES], { minLength: 1, maxLength: 12 }),
    };
    const conditions = conditionsOf(type).flatMap((each) =>
      each === 'worstHit' ? [{ type: each }] : KINDS.map((kind) => ({ type: each, kind })),
    );
    return fc.record(
      {
        type: fc.constant(type),
        amount: between(...(amount ?? [1, 1])),
        ...Object.fromEntries(scopes.map((scope) => [scope, scoped[scope]])),
        ...(conditions.length > 0 && { condition: oneOf(conditions) }),
      },
      {
        requiredKeys: ['type', 'amount', ...(type === 'overflow' ? scopes : [])],
        noNullPrototype: true,
      },
    );
  });
}

const effects = (holder) => fc.array(effect(holder), { maxLength: 3 }).map(printEffects);
const named = { name_cs: words, name_en: fc.option(words, { nil: '' }) };
const deck = (card, minLength, maxLength) =>
  fc
    .array(card, { minLength, maxLength, size: 'max' })
    .map((cards) => cards.map((each, index) => ({ ...each, id: `card-${index}` })));

const measure = (rounds) =>
  fc.record({
    ...named,
    kind: oneOf(KINDS),
    sets: fc
      .subarray(range(rounds), { minLength: 1 })
      .map((sets) => sets.map((index) => index + 1).join(' ')),
    price: fc.oneof(between(0, 8), between(0, 999)),
    capacity: spaced(fc.oneof(between(0, 10), between(0, 80)), 0, 4),
    lifetime: fc.option(between(1, 24), { nil: '' }),
    reach: fc
      .tuple(fc.subarray([...SOURCES]), houses)
      .map(([sources, listed]) => [...sources, printHouses(listed)].join('; ')),
    upkeep: oneOf([0, 0, 1, 2, 99]),
    neglect: oneOf(['idle', 'half', 'ends']),
    green: between(0, 99),
    black: between(0, 99),
    beautiful: oneOf(['yes', '']),
    effects: effects('measure'),
    picture: oneOf(PICTURES),
    note_cs: words,
  });

const advantage = oneOf(['once', 'lasting']).chain((duration) =>
  fc.record({
    ...named,
    duration: fc.constant(duration),
    effects: effects(`${duration}Advantage`),
  }),
);

const flood = (index) => {
  const source = fc.oneof(fc.constant(''), houses.map(printHouses));
  const key = { year: fc.constant(Math.floor(index / 6) + 1), die: fc.constant((index % 6) + 1) };
  return fc.record({
    ...key,
    ...named,
    river: source,
    stream: source,
    west_field: source,
    east_field: source,
    forest: source,
  });
};

const ruleNumbers = fc
  .record(
    Object.fromEntries(
      Object.entries(RULE_BOUNDS).map(([rule, bounds]) => [rule, between(...bounds)]),
    ),
  )
  .map((rules) => ({ ...rules, shortYears: Math.min(rules.shortYears, rules.years) }));

/** Tables with no errors, from the whole range that the checks allow. */
export const validTables = ruleNumbers
  .chain((rules) =>
    fc.record({
      rules: fc.constant(Object.entries(rules).map(([rule, value]) => ({ rule, value }))),
      floods: fc.tuple(...range(rules.years * 6).map(flood)),
      measures: deck(measure(rules.years * rules.roundsPerYear), 1, 16),
      villages: fc.tuple(
        ...KINDS.map((kind) =>
          fc.record({
            name_cs: words.map((name) => `${name} ${kind}`),
            name_en: named.name_en.map((name) => name && `${name} ${kind}`),
            id: fc.constant(`${kind}-village`),
            kind: fc.constant(kind),
            effects: effects('village'),
          }),
        ),
      ),
      events: deck(fc.record({ ...named, story_en: words, effects: effects('event') }), 1, 6),
      advantages: deck(advantage, 0, 6),
      hardTimes: deck(fc.record({ ...named, effects: effects('hardTime') }), 0, 3),
    }),
  )
  .map((made) => {
    const asText = (row) =>
      Object.fromEntries(Object.entries(row).map(([column, value]) => [column, String(value)]));
    return mapTables(
      packFormat,
      (table) =>
        made[table.name]?.map((row) => table.tidy(asText(row))) ??
        shippedTables('standard')[table.name],
    );
  });
