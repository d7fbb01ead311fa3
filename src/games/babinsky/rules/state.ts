import { at, replaceAt } from '../../../common/lists.ts';
import type { Board, Direction, PawnId, Tool } from './board.ts';
import type { Card } from './cards.ts';
import type { Stance } from './walking.ts';

export interface Runner extends Stance {
  where: 'corridor';
  /** On a banana peel, until its owner's next turn is over. */
  hasSlipped?: boolean;
}

export type Pawn = Runner | { where: 'cell'; cell: number } | { where: 'out' };
/** By seat, then by number. */
export type Pawns = readonly (readonly Pawn[])[];

export interface Turn {
  seat: number;
  /** Counts every player's turns, from 1. */
  number: number;
  phase: 'roll' | 'move';
  /** The dice not yet used, sixes first. */
  dice: readonly number[];
  /** The number among them that came from the 1–6 card. */
  chosen?: number;
  /** How many real dice have been thrown, in all tries. */
  rolls: number;
  /** Including the one under way. */
  triesLeft: number;
  /** The pawns that have made their one move. */
  moved: readonly number[];
}

/** What everybody can see. */
export interface Position {
  board: Board;
  pawns: Pawns;
  turn: Turn;
}

/** What the player on turn knows. */
export interface View extends Position {
  hand: readonly Card[];
}

export interface State extends Position {
  /** `won`: somebody has won, and the others have yet to say whether they play on. */
  status: 'playing' | 'won' | 'over';
  /** By seat. */
  computers: readonly boolean[];
  hands: readonly (readonly Card[])[];
  /** Top card first. */
  deck: readonly Card[];
  /** Bobs won or lost, not counting the loan. Only the club variant shows them. */
  balances: readonly number[];
  bank: number;
  /** Seats in the order in which their last pawn left. */
  escaped: readonly number[];
  /** What the last action did. */
  events: readonly RaceEvent[];
}

export interface Payment {
  dice: readonly number[];
  cards: readonly Card[];
}

/** Everything that one pawn does in a turn. */
export interface Move {
  type: 'move';
  pawn: number;
  /** What opens its cell. */
  release?: Payment;
  /** The dice that it walks. */
  dice: readonly number[];
  /** Those of them that a spring triples. */
  springs: readonly number[];
  /** The way that it sets off, unless it stays at a door or steps straight out of a side exit. */
  way?: Direction;
  sideExit?: Tool;
}

export type Action =
  | Move
  | { type: 'roll'; die: number }
  | { type: 'choose'; die: number }
  | { type: 'banana'; target: PawnId }
  /** Ends a try, or the turn. */
  | { type: 'pass' }
  | { type: 'playOn' }
  | { type: 'stop' };

export type RaceEvent =
  | { type: 'rolled'; seat: number; dice: readonly number[] }
  | { type: 'chose'; seat: number; die: number }
  | { type: 'stuck'; seat: number; triesLeft: number }
  | { type: 'freed'; who: PawnId; payment: Payment; door: number }
  | { type: 'walked'; who: PawnId; path: readonly number[]; steps: number; springs: number }
  | { type: 'escaped'; who: PawnId; tool?: Tool }
  | { type: 'captured'; who: PawnId; by: number; cell: number }
  | { type: 'arrested'; who: PawnId; by: 'space' | 'card'; cell: number }
  | { type: 'drew'; seat: number }
  | { type: 'deckEmpty'; seat: number }
  | { type: 'slipped'; who: PawnId; by: number }
  | { type: 'finished'; seat: number; place: number };

export function pawnAt(pawns: Pawns, { seat, pawn }: PawnId): Pawn {
  return at(at(pawns, seat), pawn);
}

export function withPawn(pawns: Pawns, id: PawnId, pawn: Pawn): Pawns {
  return replaceAt(pawns, id.seat, replaceAt(at(pawns, id.seat), id.pawn, pawn));
}

/** Every pawn that is in a corridor. */
export function runners(pawns: Pawns): { id: PawnId; runner: Runner }[] {
  const found: { id: PawnId; runner: Runner }[] = [];
  pawns.forEach((team, seat) =>
    team.forEach((runner, pawn) => {
      if (runner.where === 'corridor') found.push({ id: { seat, pawn }, runner });
    }),
  );
  return found;
}

export function countOut(team: readonly Pawn[]): number {
  return team.filter(({ where }) => where === 'out').length;
}

/** Leaves out the deck and the other hands. Computer players get nothing else. */
export function viewOf({ board, pawns, turn, hands }: State): View {
  return { board, pawns, turn, hand: at(hands, turn.seat) };
}
