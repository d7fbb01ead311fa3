import * as v from 'valibot';
import { range, unique } from '../../../common/lists.ts';
import { randomStream } from '../../../common/random.ts';
import { listOf, nameSchema, whole } from '../../../common/schemas.ts';
import { FACES, MAX_ROUNDS, MAX_VILLAGES, MIN_VILLAGES, type Pack } from '../pack/pack.ts';

export const RULES_VERSION = 1;
export const LENGTHS = [3, 4, 6] as const;
export const MAYOR_IDS = [
  'idle',
  'novice',
  'engineer',
  'naturalist',
  'selfish',
  'neighbourly',
] as const;
export type MayorId = (typeof MAYOR_IDS)[number];

export interface SeatSetup {
  village: string;
  name: string;
  mayor: MayorId | null;
}

export interface Variant {
  rounds: (typeof LENGTHS)[number];
  election: boolean;
  /** The dice are dealt again until they hold a small flood, and a great one after round 1. */
  mixedFloods: boolean;
}
export const DEFAULT_VARIANT: Variant = { rounds: 4, election: false, mixedFloods: true };

export interface Deal {
  dice: readonly number[];
  /** By round, the six faces in the order from which the forecast takes its false alarms. */
  omens: readonly (readonly number[])[];
}

export interface Setup extends Variant {
  rulesVersion: number;
  /** From upstream down. */
  seats: readonly SeatSetup[];
  deal: Deal;
}

export interface Settings {
  /** The die is a real one, rolled out of the class's sight and typed in before the night. */
  realDice: boolean;
  studentDevice: boolean;
  waitForDie?: boolean;
  /** Round 1 explains each step. */
  guided: boolean;
}
export const DEFAULT_SETTINGS: Settings = { realDice: false, studentDevice: false, guided: false };

const MOST_DEALS = 100;

function isMixed(dice: readonly number[]): boolean {
  return dice.some((die) => die <= 2) && dice.slice(1).some((die) => die >= 5);
}

type Choices = Partial<Variant> & {
  code: string;
  seats: readonly SeatSetup[];
  stagedDice?: readonly (number | null)[];
};

export function createSetup(choices: Choices): Setup {
  const {
    code,
    seats,
    stagedDice = [],
    rounds,
    election,
    mixedFloods,
  } = { ...DEFAULT_VARIANT, ...choices };
  const [floods, forecasts] = [
    randomStream(code, 'river floods'),
    randomStream(code, 'river forecasts'),
  ];
  const roll = (): number[] => range(rounds).map(() => floods.die());
  // Staging comes last, so that fixing one round never changes another.
  let rolled = roll();
  for (let deals = 1; mixedFloods && !isMixed(rolled) && deals < MOST_DEALS; deals++)
    rolled = roll();
  const deal = {
    dice: rolled.map((die, index) => stagedDice[index] ?? die),
    omens: range(rounds).map(() => forecasts.shuffle(FACES)),
  };
  return { rulesVersion: RULES_VERSION, rounds, election, mixedFloods, seats, deal };
}

export function fitsPack({ villages }: Pack, { seats, deal, rounds }: Setup): boolean {
  const seated = villages.filter(({ id }) => seats.some(({ village }) => village === id));
  return (
    seated.length === seats.length && deal.dice.length === rounds && deal.omens.length === rounds
  );
}

export const dieSchema = whole(1, 6);
export const mayorSchema = v.nullable(v.picklist(MAYOR_IDS));
export const seatsSchema = v.pipe(
  v.array(v.object({ village: v.string(), name: nameSchema, mayor: mayorSchema })),
  v.minLength(MIN_VILLAGES),
  v.maxLength(MAX_VILLAGES),
);
export const variantSchema = v.object({
  rounds: v.picklist(LENGTHS),
  election: v.boolean(),
  mixedFloods: v.boolean(),
});

const omenSchema = v.pipe(
  listOf(dieSchema, FACES.length, FACES.length),
  v.check((faces) => unique(faces).length === FACES.length),
);

export const setupSchema: v.GenericSchema<unknown, Setup> = v.object({
  ...variantSchema.entries,
  rulesVersion: whole(1, Number.MAX_SAFE_INTEGER),
  seats: seatsSchema,
  deal: v.object({
    dice: listOf(dieSchema, 1, MAX_ROUNDS),
    omens: listOf(omenSchema, 1, MAX_ROUNDS),
  }),
});

export const settingsSchema: v.GenericSchema<unknown, Settings> = v.object({
  realDice: v.boolean(),
  studentDevice: v.boolean(),
  waitForDie: v.optional(v.boolean()),
  guided: v.boolean(),
});
