import type { House } from '../pack/houses.ts';
import type { Pack } from '../pack/pack.ts';
import type { AudienceBallot } from './audience.ts';
import type { Remark } from './moves.ts';
import type { Card, Deal, MayorId, Variant } from './setup.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Trail } from './trail.ts';

export type Phase =
  | 'upkeep'
  | 'draft'
  | 'swap'
  /** Every village builds and then marks, in any seat order. */
  | 'build'
  /** Waits for the die. */
  | 'flood'
  /** Shows what the flood did, and waits for `continue`. */
  | 'damage'
  | 'election'
  | 'over';

/** What a village can be waited for. Each is answered by the move of the same name. */
export type Decision = 'upkeep' | 'pick' | 'offer' | 'accept' | 'build' | 'protect' | 'ballot';

export interface BuiltMeasure {
  measure: Card;
  round: number;
  /** The first round in which it is no longer in play. */
  endsIn: number | null;
  /** Whether this round's upkeep went unpaid. */
  isUnpaid: boolean;
}

export interface GoldEntry {
  round: number;
  reason: 'subsidy' | 'income' | 'insurance' | 'build' | 'upkeep' | 'teacher' | CardKind;
  /** Negative when spent. */
  amount: number;
  /** The measure that was built or kept up. */
  measure?: Card;
}

export type CardKind = 'village' | 'measure' | 'event' | 'hardTime' | 'advantage';

export interface VillageState {
  /** Its position in the pack's villages. */
  card: Card;
  name: string;
  mayor: MayorId | null;
  gold: number;
  ledger: Trail<GoldEntry>;
  tokens: number;
  /** Victory points given by effects. */
  awarded: { advantages: number; otherCards: number };
  /** Measures and advantages not yet played. In a view, other villages' lists are empty. */
  hand: readonly Card[];
  advantages: readonly Card[];
  /** Every measure that it ever built, expired ones too. */
  built: readonly BuiltMeasure[];
  played: readonly { advantage: Card; round: number }[];
  /** The last marks that it confirmed. */
  marks: readonly House[];
  flooded: number;
  isWorstHit: boolean;
  thrownOut: { round: number; flooded: number } | null;
  /** What it has still to do in this phase, apart from its picks. */
  todo: Exclude<Decision, 'pick'> | null;
}

/** What the floods have done to a village. */
export type Toll = Pick<VillageState, 'flooded' | 'thrownOut'>;

/** As much of a table as exits and the election go by. A score sheet knows this too. */
export interface Tolls extends Pick<TableState, 'pack' | 'short' | 'playOn'> {
  villages: readonly Toll[];
}

/** All that decides what a village's cards do in a round. */
export interface Conditions {
  pack: Pack;
  round: number;
  event: Card | null;
  hardTime: Card | null;
}

export interface Damage {
  reached: readonly House[];
  /** Reached and not marked. */
  flooded: readonly House[];
  exposure: number;
  /** What relief really took off. */
  relief: number;
  /** What the village's count rises by: flooded + exposure − relief. */
  total: number;
}

export interface VillageRound {
  /** As it stood when the die was rolled, without its hands. */
  village: VillageState;
  damage: Damage;
}

/** With the pack, a record is also the `Conditions` of its round. */
export interface RoundRecord extends Omit<Conditions, 'pack'> {
  year: number;
  leader: Seat;
  die: number;
  /** Whether the die was a real one. */
  isTyped: boolean;
  /** By seat; null for a village that had left the game. */
  villages: readonly (VillageRound | null)[];
}

export interface DraftSlot {
  measure: Card;
  takenBy: Seat | null;
}

export interface SwapOffer {
  seat: Seat;
  measure: Card;
}

export interface ElectionResult {
  voters: 'mayors' | 'audience';
  /** By seat; null for a mayor who did not stand. */
  candidates: readonly ({ places: readonly number[]; die: number; result: number } | null)[];
}

/** What everyone at the table can see. */
export interface TableState extends Conditions, Variant {
  phase: Phase;
  lastRound: number;
  firstLeader: Seat;
  leader: Seat;
  villages: readonly VillageState[];
  /** This round's face-up measures, while the draft lasts. */
  draft: readonly DraftSlot[];
  /** Who has still to pick, in order. */
  pickOrder: readonly Seat[];
  offers: readonly SwapOffer[];
  /** The pairs of seats that swapped in this round. */
  swaps: readonly (readonly [Seat, Seat])[];
  history: readonly RoundRecord[];
  /** Corrections, notes and predictions, with the round of each. */
  remarks: Trail<Remark & { round: number }>;
  /** How many ballots an audience has given; a show of hands counts as one. */
  audienceSize: number;
  election: ElectionResult | null;
}

export interface Secrets {
  deal: Deal;
  advantageDeck: readonly Card[];
  advantageDiscards: readonly Card[];
  reshuffles: number;
  hardTimesTurned: number;
  /** By seat: whose offers it would take. */
  acceptances: readonly (readonly Seat[])[];
  /** By seat: the other candidates, best first. */
  ballots: readonly (readonly Seat[])[];
  /** As cast, with the ballots that their voters have since replaced. */
  audience: Trail<AudienceBallot>;
}

export interface GameState extends TableState {
  secrets: Secrets;
}

/** What one seat may see, or with no seat what an onlooker may. */
export interface GameView extends TableState {
  seat: Seat | null;
}

export interface SeatView extends GameView {
  seat: Seat;
}
