import { at, range } from '../../../common/lists.ts';
import { randomStream } from '../../../common/random.ts';
import { unwrap } from '../../../common/result.ts';
import { startingCell, type Board } from './board.ts';
import type { Card } from './cards.ts';
import { parseBoard } from './parse-board.ts';
import type { Action, Pawn, Position, State } from './state.ts';
import { openTurn } from './turns.ts';

/** A change of behaviour needs a new number, and must leave races of the old one as they were. */
export const RULES_VERSION = 1;
export const MIN_PLAYERS = 2;

export interface Player {
  /** Empty for a player who goes by their colour. */
  name: string;
  isComputer: boolean;
}

/** Everything that replay needs besides the actions. */
export interface Setup {
  rulesVersion: number;
  map: readonly string[];
  /** Already shuffled, top card first. */
  deck: readonly Card[];
  players: readonly Player[];
  pawnsEach: number;
  /** The rolls for who starts, by round and seat. Only those tied roll again; the others have 0. */
  opening: readonly (readonly number[])[];
}

function rollForStart(seed: string, players: number): number[][] {
  const stream = randomStream(seed, 'opening');
  const rounds: number[][] = [];
  for (let tied = range(players); tied.length > 1;) {
    const dice = range(players).map((seat) => (tied.includes(seat) ? stream.die() : 0));
    tied = tied.filter((seat) => dice[seat] === Math.max(...dice));
    rounds.push(dice);
  }
  return rounds;
}

/** Shuffles the deck and rolls for who starts. */
export function deal(seed: string, table: Omit<Setup, 'rulesVersion' | 'opening'>): Setup {
  return {
    ...table,
    rulesVersion: RULES_VERSION,
    deck: randomStream(seed, 'deck').shuffle(table.deck),
    opening: rollForStart(seed, table.players.length),
  };
}

/** The seats that people play. */
export function peopleIn({ players }: Setup): number[] {
  return players.flatMap(({ isComputer }, seat) => (isComputer ? [] : seat));
}

export function starter({ opening }: Setup): number {
  const dice = at(opening, opening.length - 1);
  return dice.indexOf(Math.max(...dice));
}

export function initialState(setup: Setup, board: Board = unwrap(parseBoard(setup.map))): State {
  const { players } = setup;
  const pawns = players.map((_, seat) =>
    range(setup.pawnsEach).map((pawn): Pawn => ({
      where: 'cell',
      cell: startingCell(board, { seat, pawn }),
    })),
  );
  return {
    board,
    pawns,
    turn: openTurn(pawns, starter(setup), 1),
    status: 'playing',
    computers: players.map(({ isComputer }) => isComputer),
    hands: players.map(() => []),
    deck: setup.deck,
    balances: players.map(() => 0),
    bank: 0,
    escaped: [],
    events: [],
  };
}

/** A die depends only on the seed and its place in the turn, so undoing cannot roll it anew. */
export function nextRoll(seed: string, { turn }: Position): Action {
  return { type: 'roll', die: randomStream(seed, `turn ${turn.number}/${turn.rolls}`).die() };
}
