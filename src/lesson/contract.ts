import type * as v from 'valibot';
import type { Kind } from '../common/kinds.ts';
import type { Text } from '../common/language.ts';
import type { Undo } from '../engine/play.ts';
import type { GameTypes, Rules } from '../engine/rules.ts';

/** The outline of a game that a class plays: villages meet a flood in each round. */
export interface LessonTypes extends GameTypes {
  content: { id: string; name: Text; description: Text; villages: readonly Village[] };
  setup: { rulesVersion: number; seats: readonly SeatSetup[] };
  settings: LessonSettings;
  takeback: Takeback;
  /** What all the tables of a lesson share besides the pack, such as the game's length. */
  variant: object;
  /** What a table writes down when it plays on paper. */
  sheet: object;
}

export type AnyGame = LessonTypes;

export interface SeatSetup {
  /** The id of one of the pack's villages. */
  village: string;
  /** The group's own name for it, or empty. */
  name: string;
  /** The computer mayor, or null for a group. */
  mayor: string | null;
}

/** As they are stored. Screens ask `wayOf` and `diceSourceOf`, and a game may add its own. */
export interface LessonSettings {
  realDice: boolean;
  studentDevice: boolean;
  waitForDie?: boolean;
}

/** An undo past something that the players had already seen. */
export interface Takeback {
  round: number;
  /** A students' device may go back past a card, and nothing else. */
  revealed: string;
  /** The dice as they were seen. Older lessons lack them. */
  dice?: readonly number[];
}

/** A village of a pack, as the classroom shows it. */
export interface Village {
  id: string;
  name: Text;
  /** "Farming village". */
  title: Text;
  /** The kind of measure that it is good at. A seat follows it to another pack. */
  kind?: Kind;
}

/** A village at a table, under its group's name for it and with its present mayor. */
export interface SeatedVillage extends Village {
  /** Gives its colour and shape: its place among the pack's villages. */
  mark: number;
  mayor: string | null;
}

export interface Progress {
  round: number;
  lastRound: number;
  isFinished: boolean;
  /** The die of each flood that it has met. */
  dice: readonly number[];
  /** Each village's damage so far. */
  flooded: readonly number[];
}

export interface Deal<G extends LessonTypes> {
  /** The source of all chance, so that every table of a lesson meets the same floods. */
  code: string;
  seats: G['setup']['seats'];
  /** By round; null leaves a round to chance. */
  stagedDice: readonly (number | null)[];
}

type Schema<Value> = v.GenericSchema<unknown, Value>;

/** What a lesson needs of its game. It is pure, and loads whenever a lesson is read. */
export interface LessonGame<G extends LessonTypes = AnyGame> {
  rules: Rules<G>;
  maxSeats: number;
  defaultSettings: G['settings'];
  schemas: {
    [Name in 'content' | 'setup' | 'settings' | 'move' | 'takeback' | 'sheet']: Schema<G[Name]>;
  } & { seats: Schema<G['setup']['seats']> };
  /** Whether a table from a file has only the pack's villages, cards and rounds. */
  fits(pack: G['content'], setup: G['setup'], sheet?: G['sheet']): boolean;
  deal(pack: G['content'], choices: Deal<G> & G['variant']): G['setup'];
  variantOf(setup: G['setup']): G['variant'];
  /** The dealt die of each round. */
  diceOf(setup: G['setup']): readonly number[];
  withDice(setup: G['setup'], dice: readonly number[]): G['setup'];
  seated(state: G['state']): readonly SeatedVillage[];
  progress(state: G['state'], setup: G['setup'], sheet?: G['sheet']): Progress;
  /** What the players have seen since the step that an undo returns to, if anything. */
  takeback(undo: Undo<G>): G['takeback'] | null;
  /** The dice that the step of a takeback has now. */
  diceAt(state: G['state'], takeback: G['takeback']): readonly number[];
  /** A move that takes the game no further, such as a teacher's note. */
  isAside(move: G['move']): boolean;
}

declare module '../engine/games.ts' {
  interface GameParts {
    lesson: LessonGame;
  }
}
