import * as v from 'valibot';
import { unique } from '../../../common/lists.ts';
import { whole } from '../../../common/schemas.ts';
import {
  EFFECT_SPECS,
  type Effect,
  type EffectSpec,
  type EffectType,
  type Holder,
} from './effects.ts';
import { DIE_FACES } from './floods.ts';
import { HOUSE_COUNT } from './houses.ts';
import type { Pack } from './pack.ts';
import { DEBRIEF_STAGES, PICTURES, SOURCES } from './vocabulary.ts';
import { KINDS } from '../../../common/kinds.ts';

// Stored lessons must pass for good, so these bounds are apart from the editor's and may only widen.

const list = <Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
): v.GenericSchema<unknown, Item[]> => v.pipe(v.array(item), v.maxLength(most));
const line = v.pipe(v.string(), v.maxLength(2000));
// A direction mark would mirror the sentence around the text. It is dropped, so the pack still opens.
const wording = v.pipe(
  line,
  v.transform((typed) => typed.replace(/\p{Bidi_Control}/gu, '').replace(/\p{Cc}/gu, ' ')),
);
const text = v.object({ cs: wording, en: wording });
const id = v.pipe(
  line,
  v.nonEmpty(),
  v.check((word) => !(word in Object.prototype)),
);
const kind = v.picklist(KINDS);
const source = v.picklist(SOURCES);
const houses = v.pipe(
  list(whole(0, HOUSE_COUNT - 1), HOUSE_COUNT),
  v.check((numbers) => numbers.every((house, index) => house > (numbers[index - 1] ?? -1))),
);

function bySource<Value>(
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<(typeof SOURCES)[number], Value>> {
  return v.object(v.entriesFromList(SOURCES, value));
}

function cards<Card extends { id: string }>(
  card: v.GenericSchema<unknown, Card>,
): v.GenericSchema<unknown, Card[]> {
  return v.pipe(
    list(card, 200),
    v.check((all) => unique(all.map((each) => each.id)).length === all.length),
  );
}

function fits(effect: Effect, holder: Holder): boolean {
  const spec: EffectSpec = EFFECT_SPECS[effect.type];
  const [min, max] = spec.amount ?? [1, 1];
  const isComplete = effect.type !== 'overflow' || Boolean(effect.source && effect.houses);
  return (
    isComplete && effect.amount >= min && effect.amount <= max && spec.holders.includes(holder)
  );
}

const anyEffects = list(
  v.object({
    type: v.picklist(Object.keys(EFFECT_SPECS) as EffectType[]),
    amount: whole(-100, 100),
    kind: v.optional(kind),
    source: v.optional(source),
    houses: v.optional(houses),
    condition: v.optional(
      v.variant('type', [
        v.object({ type: v.literal('per'), kind }),
        v.object({ type: v.literal('without'), kind }),
        v.object({ type: v.literal('worstHit') }),
      ]),
    ),
  }),
  20,
);

function effects(holder: Holder): v.GenericSchema<unknown, Effect[]> {
  return v.pipe(
    anyEffects,
    v.check((all) => all.every((effect) => fits(effect, holder))),
  );
}

const rules = v.object({
  firstSubsidy: whole(0, 1000),
  subsidy: whole(0, 1000),
  years: whole(1, 6),
  shortYears: whole(1, 6),
  roundsPerYear: whole(1, 4),
  picks: whole(0, 16),
  builds: whole(0, 16),
  limit: whole(1, 1_000_000),
  shortLimit: whole(1, 1_000_000),
  allKindsBonus: whole(0, 1000),
  beautyPoints: whole(0, 1000),
  electionVillages: whole(1, 99),
  calmStart: v.optional(whole(0, 1)),
});

const measure = v.object({
  id,
  name: text,
  kind,
  sets: list(whole(1, 24), 48),
  price: whole(0, 999),
  capacity: list(whole(0, HOUSE_COUNT), 24),
  lifetime: v.nullable(whole(1, 24)),
  reach: v.object({ sources: list(source, SOURCES.length), houses }),
  upkeep: whole(0, 99),
  neglect: v.picklist(['idle', 'half', 'ends']),
  green: whole(0, 99),
  black: whole(0, 99),
  beautiful: v.boolean(),
  effects: effects('measure'),
  picture: v.picklist(PICTURES),
  site: v.picklist([...SOURCES, 'village']),
  note: text,
  gist: v.optional(text),
  leftOut: v.optional(text),
  isDevelopment: v.optional(v.literal(true)),
});

const story = { id, name: text, story: text };

function isPlayable(pack: Pack): boolean {
  const faces = DIE_FACES.length;
  const dealt = pack.measures.flatMap(({ sets }) => sets);
  return (
    pack.rules.shortYears <= pack.rules.years &&
    pack.villages.length === KINDS.length &&
    unique(pack.villages.map((village) => village.kind)).length === KINDS.length &&
    pack.floods.length >= pack.rules.years * faces &&
    pack.floods.every(({ year, die }, index) => (year - 1) * faces + die - 1 === index) &&
    unique(dealt).every((round) => dealt.filter((each) => each === round).length <= 16) &&
    pack.events.length > 0
  );
}

/** A resolved pack from an untrusted file. What passes can be played. */
export const packSchema: v.GenericSchema<unknown, Pack> = v.pipe(
  v.object({
    id: line,
    name: text,
    description: text,
    rules,
    villages: cards(v.object({ id, name: text, title: text, kind, effects: effects('village') })),
    floods: list(
      v.object({
        year: whole(1, 6),
        die: whole(1, 6),
        name: text,
        story: text,
        houses: bySource(houses),
        assumed: line,
      }),
      36,
    ),
    measures: cards(measure),
    events: cards(v.object({ ...story, effects: effects('event') })),
    advantages: cards(
      v.variant('duration', [
        v.object({ ...story, duration: v.literal('once'), effects: effects('onceAdvantage') }),
        v.object({
          ...story,
          duration: v.literal('lasting'),
          effects: effects('lastingAdvantage'),
        }),
      ]),
    ),
    hardTimes: cards(v.object({ ...story, effects: effects('hardTime') })),
    questions: cards(
      v.object({ id, stage: v.picklist(DEBRIEF_STAGES), essential: v.boolean(), text, hint: text }),
    ),
    places: bySource(text),
  }),
  v.check((pack) => isPlayable(pack)),
);
