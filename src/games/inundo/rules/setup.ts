import { at, range } from '../../../common/lists.ts';
import { randomStream, type RandomStream } from '../../../common/random.ts';
import type { EffectType } from '../pack/effects.ts';
import type { EventCard, Pack } from '../pack/pack.ts';
import type { Seat } from '../../../engine/rules.ts';

/** Rises when the rules' behaviour changes; a game always replays under its own version. */
export const RULES_VERSION = 1;

export const MAYOR_IDS = ['idle', 'novice', 'engineer', 'naturalist', 'planner'] as const;
export type MayorId = (typeof MAYOR_IDS)[number];

/** A card's position in its table of the pack. */
export type Card = number;

export interface SeatSetup {
  /** The id of one of the pack's villages. */
  village: string;
  /** The group's own name for it, or empty. */
  name: string;
  /** The computer mayor, or null for a group. */
  mayor: MayorId | null;
}

/** All of a game's chance, dealt in advance and stored, so that undo and replay never re-roll. */
export interface Deal {
  /** The flood die of each round. */
  dice: readonly number[];
  /** The event of each round. */
  events: readonly Card[];
  /** In the order in which they are turned. */
  hardTimes: readonly Card[];
  /** The deck's order, and then the orders that reshuffled discards take in turn. */
  advantages: readonly (readonly Card[])[];
  /** By seat. */
  electionDice: readonly number[];
  firstLeader: Seat;
}

export interface Variant {
  short: boolean;
  /** Villages whose mayor is thrown out go on playing, ranked last. */
  playOn: boolean;
  /** A village may build as soon as it has made its picks, unless the round has swaps. */
  brisk: boolean;
}

export interface Setup extends Variant {
  rulesVersion: number;
  seats: readonly SeatSetup[];
  deal: Deal;
}

export interface SetupChoices extends Partial<Variant> {
  code: string;
  seats: readonly SeatSetup[];
  /** Dice fixed in advance, by round; null leaves a round to chance. */
  stagedDice?: readonly (number | null)[];
}

const ADVANTAGE_ORDERS = 3;

export function roundCount(pack: Pack, short: boolean): number {
  return (short ? pack.rules.shortYears : pack.rules.years) * pack.rules.roundsPerYear;
}

export function yearOfRound(pack: Pack, round: number): number {
  return Math.ceil(round / pack.rules.roundsPerYear);
}

/** Draws from a deck whose cards are all discarded after use. */
function drawThrough(deckSize: number, draws: number, random: RandomStream): Card[] {
  const drawn: Card[] = [];
  while (deckSize > 0 && drawn.length < draws) drawn.push(...random.shuffle(range(deckSize)));
  return drawn.slice(0, draws);
}

const SIDE_STEPS: readonly EffectType[] = ['advantages', 'hardTimes', 'swap'];

/** Whether the event adds no step to its round and turns no other card. */
export function isCalm({ effects }: EventCard): boolean {
  return !effects.some(({ type }) => SIDE_STEPS.includes(type));
}

/** For a calm start, the deck's first calm event moves to its top. */
function dealEvents({ events, rules }: Pack, rounds: number, random: RandomStream): Card[] {
  const deck = drawThrough(events.length, Math.max(rounds, events.length), random);
  const calm = rules.calmStart ? deck.findIndex((card) => isCalm(at(events, card))) : -1;
  if (calm > 0) deck.unshift(...deck.splice(calm, 1));
  return deck.slice(0, rounds);
}

/** The highest roll leads; ties roll again. */
function rollForLead(seats: readonly Seat[], random: RandomStream): Seat {
  if (seats.length <= 1) return seats[0] ?? 0;
  const rolls = seats.map(() => random.die());
  const highest = Math.max(...rolls);
  return rollForLead(
    seats.filter((_, index) => rolls[index] === highest),
    random,
  );
}

/** The code and the pack fix every flood and event, so no table's choices can change them. */
export function createSetup(pack: Pack, choices: SetupChoices): Setup {
  const { code, seats, short = false, playOn = false, brisk = false, stagedDice = [] } = choices;
  const rounds = roundCount(pack, short);
  const stream = (purpose: string): RandomStream => randomStream(code, purpose);
  const deal: Deal = {
    dice: range(rounds).map((index) => stagedDice[index] ?? stream(`flood ${index + 1}`).die()),
    events: dealEvents(pack, rounds, stream('events')),
    hardTimes: drawThrough(pack.hardTimes.length, rounds, stream('hard times')),
    advantages: range(ADVANTAGE_ORDERS).map((order) =>
      stream(`advantages ${order}`).shuffle(range(pack.advantages.length)),
    ),
    electionDice: seats.map((_, seat) => stream(`election ${seat}`).die()),
    firstLeader: rollForLead(range(seats.length), stream('lead')),
  };
  return { rulesVersion: RULES_VERSION, seats, short, playOn, brisk, deal };
}
