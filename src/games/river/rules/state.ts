import { at, replaceAt } from '../../../common/lists.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Pack } from '../pack/pack.ts';
import type { MoveOf } from './moves.ts';
import type { Deal, SeatSetup, Variant } from './setup.ts';
import type { Built } from './site.ts';

/** A round runs from `dam` (once a game) or `council` to `flood`. `reveal` and `flood` are pauses. */
export type Phase = 'dam' | 'council' | 'reveal' | 'roll' | 'night' | 'flood' | 'election' | 'over';

/** How a village's gold changed at the start of this round. */
export interface Budget {
  income: number;
  upkeep: number;
  repairs: number;
  /** The repairs that its insurer paid. */
  insured: number;
}

export interface Village extends SeatSetup {
  /** Its place among the pack's villages, which gives its colour and shape. */
  mark: number;
  gold: number;
  budget: Budget;
  built: readonly Built[];
  /** So far, in millions. */
  damage: number;
  /** Whether it has made this step's choice. */
  hasDecided: boolean;
  /** Whether it has made an offer in this council, or passed. */
  hasSpoken: boolean;
}

export interface Bargain extends Omit<MoveOf<'offer'>, 'type' | 'seat'> {
  round: number;
  from: Seat;
  /** The reveal turns `promised` into `kept` or `broken`. An unanswered offer lapses. */
  status: 'open' | 'declined' | 'lapsed' | 'promised' | 'kept' | 'broken';
}

/** All that one village gave another in one round. */
export interface Gift {
  round: number;
  from: Seat;
  to: Seat;
  gold: number;
}

export interface DamVote {
  votes: readonly { isFor: boolean; pledge: number }[];
  price: number;
  pledged: number;
  outcome: 'built' | 'noMajority' | 'noGold';
  /** What was pledged beyond the price. It goes to the top village. */
  compensation: number;
}

/** One village in one flood. Levels and depths are in cm, and damage is in millions. */
export interface Outcome {
  /** All that it had built by then, gone or standing. */
  built: readonly Built[];
  evacuated: boolean;
  /** In m³/s. */
  peak: number;
  level: number;
  /** The gauge if nobody had built anything. */
  bareLevel: number;
  /** The flow that gives this level, as a share of the greatest flood's: for a town's flood maps. */
  flowShare: number;
  /** In mm: the burst that would send as much water off bare fields, for a town's cloudburst maps. */
  fieldRain: number;
  levee: { crest: number; isOvertopped: boolean } | null;
  /** From 0 to 1, or null with no polder. */
  polderFill: number | null;
  /** Both by quarter. */
  houses: readonly number[];
  depths: readonly number[];
  floodedHouses: number;
  /** People who waited, in houses with deep water. All are rescued. */
  trapped: number;
  /** What the flood would do to a village that waits. */
  ifWaited: number;
  ifEvacuated: number;
  /** Lost to the reservoir. */
  drowned: number;
  /** The night's choice and the reservoir included. */
  damage: number;
  /** What this flood would do if nobody had built anything. */
  bareDamage: number;
}

export interface FloodRecord {
  round: number;
  die: number;
  forecast: readonly number[];
  hasDam: boolean;
  villages: readonly Outcome[];
}

/** What everybody sees. Villages are listed by seat, from upstream down. */
export interface Table extends Variant {
  pack: Pack;
  round: number;
  phase: Phase;
  villages: readonly Village[];
  deals: readonly Bargain[];
  gifts: readonly Gift[];
  dam: DamVote | null;
  /** In the night: the dice of the floods that may come, all equally likely. */
  forecast: readonly number[];
  history: readonly FloodRecord[];
  /** By seat, once the election is counted. */
  votes: readonly number[] | null;
}

export type Choice = MoveOf<'vote' | 'plan' | 'night' | 'ballot'>;

export interface State extends Table {
  secrets: {
    deal: Deal;
    /** The flood that is on its way. */
    die: number | null;
    /** By seat, in this step. */
    choices: readonly (Choice | null)[];
  };
}

export interface View extends Table {
  seat: Seat | null;
  /** What this seat has chosen in this step. */
  choice: Choice | null;
}

export function withVillage(state: State, seat: Seat, change: Partial<Village>): State {
  return {
    ...state,
    villages: replaceAt(state.villages, seat, { ...at(state.villages, seat), ...change }),
  };
}

export function withGold(state: State, seat: Seat, more: number): State {
  return withVillage(state, seat, { gold: at(state.villages, seat).gold + more });
}

/** Opens a step in which nobody has chosen yet. */
export function inPhase(state: State, phase: Phase): State {
  return {
    ...state,
    phase,
    villages: state.villages.map((village) => ({
      ...village,
      hasDecided: false,
      hasSpoken: false,
    })),
    secrets: { ...state.secrets, choices: state.villages.map(() => null) },
  };
}

export function isDamAgreed({ dam }: Pick<Table, 'dam'>): boolean {
  return dam?.outcome === 'built';
}

export function viewFor({ secrets, ...table }: State, seat: Seat | null): View {
  return { ...table, seat, choice: seat === null ? null : (secrets.choices[seat] ?? null) };
}
