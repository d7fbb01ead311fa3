import type { House } from './houses.ts';
import type { Source } from './vocabulary.ts';
import type { Kind } from '../../../common/kinds.ts';

/**
 * What carries an effect decides whom it binds and for how long:
 * - `village`: its village, all game
 * - `measure`: its builder, while it is in play and working
 * - `event`, `hardTime`: every village, this round
 * - `onceAdvantage`: its player, this round
 * - `lastingAdvantage`: its player, for the rest of the game
 */
export const HOLDERS = [
  'village',
  'measure',
  'event',
  'hardTime',
  'onceAdvantage',
  'lastingAdvantage',
] as const;
export type Holder = (typeof HOLDERS)[number];

export interface EffectSpec {
  /** The amount's range, or null when the effect has none (its amount is then 1). */
  amount: readonly [min: number, max: number] | null;
  /** What may narrow it down. */
  scopes: readonly ('kind' | 'source' | 'houses')[];
  holders: readonly Holder[];
}

// The first step of a round comes before its cards, so only these can change it.
const LASTING: readonly Holder[] = ['village', 'measure', 'lastingAdvantage'];

export const EFFECT_SPECS = {
  /** Gold, once, when the card comes into play. Nobody pays more than they have. */
  gold: { amount: [-50, 50], scopes: [], holders: HOLDERS },
  /** Black tokens, once. Each costs a victory point. Nobody has fewer than none. */
  tokens: { amount: [-20, 20], scopes: [], holders: HOLDERS },
  /** Victory points, once. */
  points: { amount: [-50, 50], scopes: [], holders: HOLDERS },
  /** Gold with every later subsidy. */
  income: { amount: [-20, 20], scopes: [], holders: LASTING },
  /** Changes each upkeep that is due, not below 0. */
  upkeep: { amount: [-10, 10], scopes: ['kind'], holders: LASTING },
  /** Changes the price of building, not below 0. */
  price: { amount: [-20, 20], scopes: ['kind'], holders: HOLDERS },
  /** More or fewer houses for each measure that protects any, of the kind, against the source. */
  capacity: { amount: [-20, 20], scopes: ['kind', 'source'], holders: HOLDERS },
  /** Those measures protect only this percentage, rounded down, after `capacity`. */
  effectiveness: { amount: [0, 99], scopes: ['kind', 'source'], holders: HOLDERS },
  /** Extra houses to mark: those that the source can reach, those listed, or else any. */
  protect: { amount: [1, 80], scopes: ['source', 'houses'], holders: HOLDERS },
  /** Taken off the round's damage, not below 0. */
  relief: { amount: [1, 80], scopes: [], holders: HOLDERS },
  /** Added to the round's damage, before relief, if the flood has the source (or always). */
  exposure: { amount: [1, 80], scopes: ['source'], holders: HOLDERS },
  /** A flood that has the source also reaches the houses. Needs both. */
  overflow: { amount: null, scopes: ['source', 'houses'], holders: HOLDERS },
  /** After the flood, 1 gold for every so many houses of damage. Takes no `per` condition. */
  insurance: { amount: [1, 80], scopes: [], holders: HOLDERS },
  /** Changes how many measures may be built in a round, not below 0. */
  builds: {
    amount: [-8, 8],
    scopes: [],
    holders: HOLDERS.filter((holder) => holder !== 'measure'),
  },
  /** Villages may swap measures this round. Takes no condition. */
  swap: { amount: null, scopes: [], holders: ['event'] },
  /** Draws advantages. */
  advantages: { amount: [1, 3], scopes: [], holders: ['event'] },
  /** Turns a hard-times card. Takes no condition. */
  hardTimes: { amount: null, scopes: [], holders: ['event'] },
} as const satisfies Record<string, EffectSpec>;

export type EffectType = keyof typeof EFFECT_SPECS;

/** Judged for each village. A measure counts while it is in play, paid for or not. */
export type Condition =
  /** The amount counts once for each measure of the kind. Not for `effectiveness` or `overflow`. */
  | { type: 'per'; kind: Kind }
  /** Only for a village with no measure of the kind. */
  | { type: 'without'; kind: Kind }
  /** Only for the villages with the most flooded houses when the round began, if any flooded. */
  | { type: 'worstHit' };

export interface Effect {
  type: EffectType;
  amount: number;
  kind?: Kind;
  source?: Source;
  houses?: readonly House[];
  condition?: Condition;
}
