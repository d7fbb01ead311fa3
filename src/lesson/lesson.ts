import { inBothLanguages, inLanguage, type Text } from '../common/language.ts';
import { partOf } from '../engine/games.ts';
import type { Played, RunningGame } from '../engine/play.ts';
import { allStates, lastState } from '../engine/replay.ts';
import type { Kept } from '../storage/record.ts';
import type { AnyGame, LessonGame, LessonTypes, Progress, SeatedVillage } from './contract.ts';
import { lessonMessages } from './messages.ts';
import type { Plan } from './plan.ts';

/** The game of a lesson, code or link that names none, as all of the first release's do. */
export const FIRST_GAME = 'inundo';

export interface Table<G extends LessonTypes = AnyGame> extends Played<G> {
  id: string;
  /** Empty for a table that goes by its number. */
  name: string;
  /** Rises with every move and every undo, so it tells which of two copies is newer. */
  revision: number;
  setup: G['setup'];
  takebacks: readonly G['takeback'][];
  /** Students' names by seat. They never go into a link or to another table. */
  groups?: readonly (readonly string[])[];
  /** Once it has been handed in: the table's id on the device that played it. */
  source?: string;
  /** Its revision when it was last handed in. A higher one means that it was played on here. */
  sourceRevision?: number;
  /** How the teacher had seated it before that, in case the game was another table's. */
  planned?: Seating<G>;
  /** In place of moves, for a game played with the box or on paper. */
  sheet?: G['sheet'];
}

export interface Seating<G extends LessonTypes = AnyGame> {
  seats: G['setup']['seats'];
  groups?: Table<G>['groups'];
}

export interface Joined {
  /** Stands for the teacher's lesson; see `tagOf`. */
  tag: number;
  /** The table's number in that lesson, from 1. */
  table: number;
}

export interface Lesson<G extends LessonTypes = AnyGame> extends Kept {
  /** Read it with `gameIdOf`. */
  game?: string;
  createdAt: number;
  /** The source of all chance. Replay reads each table's deal, never this. */
  code: string;
  pack: G['content'];
  settings: G['settings'];
  tables: readonly Table<G>[];
  /** The dice that the teacher fixed, by round. Each table's deal already holds them. */
  stagedDice?: readonly (number | null)[];
  /** How many rounds' dice the teacher has shown to tables that wait for them. */
  diceShown?: number;
  plan?: Plan;
  /** On a table's own device: whose lesson it belongs to. */
  joined?: Joined;
}

export function gameIdOf({ game = FIRST_GAME }: { game?: string }): string {
  return game;
}

/** Reading a lesson has loaded its game. */
export function gameOf<G extends LessonTypes>(lesson: Lesson<G>): LessonGame<G> {
  return partOf(gameIdOf(lesson), 'lesson') as unknown as LessonGame<G>;
}

export function newTable<G extends LessonTypes = AnyGame>(
  id: string,
  setup: G['setup'],
  moves: readonly G['move'][] = [],
): Table<G> {
  return { id, name: '', revision: moves.length, setup, moves, takebacks: [] };
}

export function withTable<G extends LessonTypes>(lesson: Lesson<G>, table: Table<G>): Lesson<G> {
  return {
    ...lesson,
    tables: lesson.tables.map((other) => (other.id === table.id ? table : other)),
  };
}

/** Its own name, or else its number. */
export function tableName({ tables }: Lesson<LessonTypes>, table: Table<LessonTypes>): Text {
  const number = tables.findIndex(({ id }) => id === table.id) + 1;
  return inBothLanguages(
    (language) => table.name || inLanguage(lessonMessages, language).table(number),
  );
}

/** A table's game, as the engine takes it. */
export function gameAt<G extends LessonTypes>(lesson: Lesson<G>, table: Table<G>): RunningGame<G> {
  const { setup, moves, together } = table;
  const { pack: content, settings } = lesson;
  return { rules: gameOf(lesson).rules, content, settings, setup, moves, together };
}

/** The state before the first move, and after each one. */
export function statesOf<G extends LessonTypes>(
  lesson: Lesson<G>,
  table: Table<G>,
): readonly G['state'][] {
  return allStates(gameAt(lesson, table));
}

export function stateOf<G extends LessonTypes>(lesson: Lesson<G>, table: Table<G>): G['state'] {
  return lastState(gameAt(lesson, table));
}

export function villagesAt<G extends LessonTypes>(
  lesson: Lesson<G>,
  table: Table<G>,
): readonly SeatedVillage[] {
  return gameOf(lesson).seated(stateOf(lesson, table));
}

/** How far a table is, whether it plays on a screen or keeps a score sheet. */
export function progressOf<G extends LessonTypes>(
  lesson: Lesson<G>,
  table: Table<G>,
): Progress & { hasResults: boolean } {
  const progress = gameOf(lesson).progress(stateOf(lesson, table), table.setup, table.sheet);
  return { ...progress, hasResults: progress.dice.length > 0 };
}
