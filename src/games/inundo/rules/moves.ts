import type { House } from '../pack/houses.ts';
import type { Card, MayorId } from './setup.ts';
import type { Seat } from '../../../engine/rules.ts';

/** A village's own moves. */
export type SeatMove =
  /** Pays for these measures; the others that are due go unpaid. */
  | { type: 'upkeep'; seat: Seat; pay: readonly Card[] }
  | { type: 'advantage'; seat: Seat; advantage: Card }
  | { type: 'pick'; seat: Seat; slot: number }
  | { type: 'offer'; seat: Seat; measure: Card | null }
  /** Whose offers it would take for its own, best first. Two that accept each other swap. */
  | { type: 'accept'; seat: Seat; from: readonly Seat[] }
  /** Builds in this order. */
  | { type: 'build'; seat: Seat; measures: readonly Card[] }
  | { type: 'protect'; seat: Seat; houses: readonly House[] }
  /** The other candidates, best first. */
  | { type: 'ballot'; seat: Seat; ranking: readonly Seat[] }
  | Reflection;

/** A group's forecast of its flooded houses in this year, and why it chose as it did. */
export interface Reflection {
  type: 'reflect';
  seat: Seat;
  prediction: number | null;
  reason: string;
}

/** Moves that the debrief shows as they were made. */
export type Remark =
  | Reflection
  /** Adds to a village's gold and tokens. */
  | { type: 'adjust'; seat: Seat; gold: number; tokens: number }
  | { type: 'control'; seat: Seat; mayor: MayorId | null }
  | { type: 'note'; text: string }
  /** Makes this round the last, or takes that back. */
  | { type: 'callElection'; isCalled: boolean };

export type TableMove =
  /** Takes the dealt die, unless a real one is given. */
  | { type: 'roll'; die?: number }
  | { type: 'continue' }
  /** All candidates, best first. A second ballot of the same voter replaces the first. */
  | { type: 'audienceBallot'; ranking: readonly Seat[]; voter?: string }
  /** The whole audience's ranking; it replaces any ballots. */
  | { type: 'showOfHands'; ranking: readonly Seat[] }
  /** Ends the election. Real dice are given by seat. */
  | { type: 'count'; dice?: readonly number[] }
  | { type: 'skipElection' };

export type Move = SeatMove | TableMove | Remark;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

export const MAX_NOTE_LENGTH = 2000;
export const MAX_CORRECTION = 999;

/** Why a move is not legal. Screens put these into words. */
export type Refusal =
  | { code: 'notNow' | 'noSuchCard' | 'alreadyInPlay' | 'badBallot' | 'votesMissing' | 'badValue' }
  | { code: 'tooExpensive'; price: number; gold: number }
  | { code: 'tooManyBuilds'; limit: number }
  | { code: 'outOfReach' | 'noCapacity'; house: House };
