import * as v from 'valibot';
import { KINDS } from '../../../common/kinds.ts';
import { at, unique } from '../../../common/lists.ts';
import { PICTURES } from '../../../common/pictures.ts';
import { listOf, whole } from '../../../common/schemas.ts';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export const MIN_VILLAGES = 3;
export const MAX_VILLAGES = 8;
export const MAX_CARDS = 12;
export const MAX_QUARTERS = 16;
export const MAX_ROUNDS = 6;

/** What a card does, with the most that its amount can be. The workbook's guide has the units. */
export const EFFECT_LIMITS = {
  levee: 2000,
  dredging: 200,
  polder: 5000,
  floodplain: 500,
  land: 200,
  warning: 90,
  boards: 200,
  zoning: 0,
  plots: 50,
  insurance: 0,
  moving: 50,
} as const;
export type Effect = keyof typeof EFFECT_LIMITS;
export const EFFECTS = Object.keys(EFFECT_LIMITS) as Effect[];

export const RULE_BOUNDS = {
  income: [0, 50],
  picks: [1, 3],
  houseValue: [1, 100],
  repairs: [0, 100],
  growth: [0, 50],
  leveeGrowth: [0, 50],
  evacuationCost: [0, 100],
  evacuationSaves: [0, 90],
  line: [1, 200],
  parTop: [1, 200],
  parBottom: [1, 200],
  damRound: [0, MAX_ROUNDS],
  damPrice: [0, 20],
  damCapacity: [0, 9999],
  damRelease: [1, 100],
  damDrowns: [0, 50],
  wetter: [0, 20],
  headwater: [10, 2000],
  sideArea: [1, 500],
  retention: [10, 250],
  fieldRetention: [10, 150],
  gauge: [100, 1500],
  bank: [50, 1500],
  polderSill: [1, 150],
  // Less than half of the model's step would make the routing wobble.
  channelStorage: [1800, 9999],
  floodplainStorage: [0, 30_000],
  leveeShare: [0, 100],
} as const satisfies Record<string, readonly [number, number]>;
export type RuleName = keyof typeof RULE_BOUNDS;
export const RULE_NAMES = Object.keys(RULE_BOUNDS) as RuleName[];
export type RuleNumbers = Readonly<Record<RuleName, number>>;

/** The tables' number columns, which a pack from a file is held to as well. */
export const BOUNDS = {
  years: [1, 1000],
  rain: [1, 400],
  hours: [1, 24],
  burst: [0, 150],
  price: [-20, 50],
  upkeep: [0, 20],
  points: [-20, 20],
  round: [1, MAX_ROUNDS],
  further: [0, 100],
  houses: [0, 500],
  floor: [0, 3000],
  fieldWater: [0, 300],
} as const;

const within = ([min, max]: readonly [number, number]): v.GenericSchema<number> => whole(min, max);
const text = v.object({ cs: v.string(), en: v.string() });
const named = { id: v.string(), name: text };

const floodSchema = v.object({
  die: whole(1, 6),
  name: text,
  story: text,
  /** How rare it is said to be. The water comes from the rain alone. */
  years: within(BOUNDS.years),
  /** In mm, on the whole catchment, over `hours`. */
  rain: within(BOUNDS.rain),
  hours: within(BOUNDS.hours),
  /** In mm, on the fields above each village in the worst hour. */
  burst: within(BOUNDS.burst),
});

const cardSchema = v.object({
  ...named,
  kind: v.picklist(KINDS),
  effect: v.picklist(EFFECTS),
  /** By its age in rounds. The last one stays. */
  amounts: listOf(whole(0, EFFECT_LIMITS.polder), 0, MAX_ROUNDS),
  /** Below 0, it brings gold. */
  price: within(BOUNDS.price),
  upkeep: within(BOUNDS.upkeep),
  /** For the landscape ranking. */
  points: within(BOUNDS.points),
  fromRound: within(BOUNDS.round),
  /** How many a village may have at once, and the % of the amount that each further one adds. */
  copies: within(BOUNDS.round),
  further: within(BOUNDS.further),
  lifetime: v.nullable(within(BOUNDS.round)),
  picture: v.picklist(PICTURES),
  /** What it does at home, and to the villages below. The second may be empty. */
  home: text,
  below: text,
});

/** Houses that the water reaches alike. Every village has the same quarters. */
const quarterSchema = v.object({
  ...named,
  houses: within(BOUNDS.houses),
  /** The reading of the gauge, in cm, at which the river comes in. */
  floor: within(BOUNDS.floor),
  /** The cm that come off bare fields in a burst of `MAPPED_BURST` mm. */
  fieldWater: within(BOUNDS.fieldWater),
  /** New houses are built in the first such quarter. */
  grows: v.boolean(),
});
export const MAPPED_BURST = 50;

const hasOwnIds = (items: readonly { id: string }[]): boolean =>
  unique(items.map(({ id }) => id)).length === items.length;

export const packSchema = v.pipe(
  v.object({
    ...named,
    description: text,
    /** The id of the teacher's town that its houses were taken from. It only gives the pictures. */
    town: v.optional(v.string()),
    /** In the order of the die. */
    floods: listOf(floodSchema, FACES.length, FACES.length),
    /** A card's number is its place here, from 1. */
    cards: listOf(cardSchema, 1, MAX_CARDS),
    villages: listOf(v.object({ ...named, title: text }), MIN_VILLAGES, MAX_VILLAGES),
    quarters: listOf(quarterSchema, 1, MAX_QUARTERS),
    rules: v.object(
      Object.fromEntries(RULE_NAMES.map((name) => [name, within(RULE_BOUNDS[name])])) as Record<
        RuleName,
        v.GenericSchema<number>
      >,
    ),
  }),
  v.check(({ floods }) => floods.every(({ die }, index) => die === index + 1)),
  v.check(({ cards, villages }) => hasOwnIds(cards) && hasOwnIds(villages)),
  v.check(({ floods, rules }) => floods.some(({ rain }) => liftsRiver(rain, rules.retention))),
);

export type Pack = v.InferOutput<typeof packSchema>;
export type Flood = Pack['floods'][number];
export type Card = Pack['cards'][number];
export type Quarter = Pack['quarters'][number];

/** The ground keeps the first fifth of its retention. */
export function liftsRiver(rain: number, retention: number): boolean {
  return rain > retention / 4;
}

export function floodOf(pack: Pack, die: number): Flood {
  return at(pack.floods, die - 1);
}

/** Most of its rain falls in one hour, so its water comes off the fields. */
export function isCloudburst({ rain, burst }: Flood): boolean {
  return 2 * burst > rain;
}

/** What a group holds up for the card, from 1; 0 if the pack has no such card. */
export function cardNumber(pack: Pack, id: string): number {
  return pack.cards.findIndex((card) => card.id === id) + 1;
}

export function cardOf(pack: Pack, id: string): Card {
  return at(pack.cards, cardNumber(pack, id) - 1);
}
