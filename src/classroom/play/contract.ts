import type { TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import type { Undo } from '../../engine/play.ts';
import type { AnyGame, LessonTypes } from '../../lesson/contract.ts';
import type { TableSession } from '../../lesson/table-session.ts';
import type { Moment } from '../timetable/sitting.ts';

/** One table, as its screen shows it now. */
export interface Scene<G extends LessonTypes = AnyGame> {
  session: TableSession<G>;
  /** The views of the seats that this screen should ask, in order. */
  turns: readonly G['view'][];
  /** The first of those, or else an onlooker's. */
  view: G['view'];
  /** For `KeptChoices`. */
  gameKey: string;
}

/** Something to look up during play, which opens from the bar. */
export interface Reference<G extends LessonTypes = AnyGame> {
  icon: IconNode;
  /** Its shortcut. */
  key: string;
  label(): string;
  render(view: G['view']): TemplateResult;
}

export interface Switch<G extends LessonTypes = AnyGame> {
  label: string;
  isOn: boolean;
  /** What flipping it changes. */
  change: Partial<G['settings']>;
}

/** The fields that the teacher has changed, by name, as they were typed. */
export type Edits = Readonly<Record<string, string>>;

/** The teacher's own moves, as one form. The bar keeps its edits, and saves them on closing. */
export interface Corrections<G extends LessonTypes = AnyGame> {
  /** Fires `corrections` with each edit, and `moves` to save. */
  render(scene: Scene<G>, edits: Edits): TemplateResult;
  /** Leaves out the values that are not possible, and says whether there were none. */
  movesOf(view: G['view'], edits: Edits): { moves: readonly G['move'][]; isValid: boolean };
}

/** What the play screen needs of a game. All words are in the present language. */
export interface StageGame<G extends LessonTypes = AnyGame> {
  heading(view: G['view']): string;
  /** The step at hand, and at the end the results. It fires `moves` and `hurry`. */
  stage(scene: Scene<G>): TemplateResult;
  /** Reminds a class of its game after a break. */
  recap(view: G['view']): TemplateResult;
  moment(state: G['state']): Moment<G['move']>;
  /** Its computer players move at once, whatever pace the teacher has set. */
  hasQuickComputers?: boolean;
  references: readonly Reference<G>[];
  corrections?: Corrections<G>;
  /** The settings that a teacher may change during play. */
  switches(settings: G['settings']): readonly Switch<G>[];
  /** What the stage's shortcuts do, by key. */
  keys(): Readonly<Record<string, string>>;
  describeRefusal(refusal: G['refusal']): string;
  /** What to ask before an undo past something that the players have seen. */
  undoQuestion(undo: Undo<G>, settings: G['settings']): { heading: string; text: string } | null;
  /** Names an undone move that leaves no mark on the stage. */
  describeUndone(move: G['move'], state: G['state']): string | null;
}

declare module '../../engine/games.ts' {
  interface GameParts {
    stage: StageGame;
  }
}

declare global {
  interface AppEvents {
    /** A computer player should move now. */
    hurry: undefined;
    corrections: Edits;
  }
}
