import { at } from '../common/lists.ts';
import { unwrap } from '../common/result.ts';
import type { Pack } from '../games/inundo/pack/pack.ts';
import { replay } from '../games/inundo/rules/apply.ts';
import type { Move } from '../games/inundo/rules/moves.ts';
import type { Setup } from '../games/inundo/rules/setup.ts';
import type { GameState } from '../games/inundo/rules/state.ts';
import type { ScoreSheet } from '../games/inundo/sheet/sheet.ts';
import type { Kept } from '../storage/record.ts';
import type { Plan } from './plan.ts';

/** An undo past something that the players had already seen. */
export interface Takeback {
  round: number;
  revealed: 'card' | 'flood' | 'election';
  /** The flood's die or the candidates', as they were seen. Older lessons lack them. */
  dice?: readonly number[];
}

export interface Seating {
  seats: Setup['seats'];
  groups?: Table['groups'];
}

export interface Table {
  id: string;
  /** Empty for a table that goes by its number. */
  name: string;
  /** Rises with every move and every undo, so it tells which of two copies is newer. */
  revision: number;
  setup: Setup;
  moves: readonly Move[];
  takebacks: readonly Takeback[];
  /** Students' names by seat. They never go into a link or to another table. */
  groups?: readonly (readonly string[])[];
  /** Once it has been handed in: the table's id on the device that played it. */
  source?: string;
  /** Its revision when it was last handed in. A higher one means that it was played on here. */
  sourceRevision?: number;
  /** How the teacher had seated it before that, in case the game was another table's. */
  planned?: Seating;
  /** In place of moves, for a game played with the box or on paper. */
  sheet?: ScoreSheet;
}

/** How the screens run a game. None of this changes the rules. */
export interface LessonSettings {
  /** Groups may ask the app to place their marks. */
  autoPlace: boolean;
  /** Dice are real ones, and typed in. */
  realDice: boolean;
  /** Round 1 explains each step. */
  guided: boolean;
  /** Groups are offered a prediction once a year. */
  predictions: boolean;
  /** This is a students' device: no undo past a flood, and no teacher's tools. */
  studentDevice: boolean;
  /** Tables on their own devices type in the die that the teacher shows. */
  waitForDie?: boolean;
}

export const DEFAULT_SETTINGS: LessonSettings = {
  autoPlace: true,
  realDice: false,
  guided: false,
  predictions: false,
  studentDevice: false,
};

export interface Joined {
  /** Stands for the teacher's lesson; see `tagOf`. */
  tag: number;
  /** The table's number in that lesson, from 1. */
  table: number;
}

export interface Lesson extends Kept {
  createdAt: number;
  /** The source of all chance. Replay reads each table's deal, never this. */
  code: string;
  pack: Pack;
  settings: LessonSettings;
  tables: readonly Table[];
  /** The dice that the teacher fixed, by round. Each table's deal already holds them. */
  stagedDice?: readonly (number | null)[];
  /** How many rounds' dice the teacher has shown to tables that wait for them. */
  diceShown?: number;
  plan?: Plan;
  /** On a table's own device: whose lesson it belongs to. */
  joined?: Joined;
}

export function newTable(id: string, setup: Setup, moves: readonly Move[] = []): Table {
  return { id, name: '', revision: moves.length, setup, moves, takebacks: [] };
}

export function withTable(lesson: Lesson, table: Table): Lesson {
  return {
    ...lesson,
    tables: lesson.tables.map((other) => (other.id === table.id ? table : other)),
  };
}

const replays = new WeakMap<Table, readonly GameState[]>();

/** The state before the first move, and after each one. */
export function statesOf({ pack }: Pick<Lesson, 'pack'>, table: Table): readonly GameState[] {
  const states = replays.get(table) ?? unwrap(replay(pack, table.setup, table.moves));
  replays.set(table, states);
  return states;
}

export function stateOf(lesson: Pick<Lesson, 'pack'>, table: Table): GameState {
  return at(statesOf(lesson, table), table.moves.length);
}

/** Spares a replay when the caller already has the states. */
export function withStates(table: Table, states: readonly GameState[]): Table {
  replays.set(table, states);
  return table;
}
