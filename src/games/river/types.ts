import type { LessonTypes } from '../../lesson/contract.ts';
import type { Lesson, Table } from '../../lesson/lesson.ts';
import type { Reason } from './bots/reason.ts';
import type { Pack } from './pack/pack.ts';
import type { Move, Refusal } from './rules/moves.ts';
import type { Settings, Setup, Variant } from './rules/setup.ts';
import type { State, View } from './rules/state.ts';
import type { Takeback } from './rules/turns.ts';

export const RIVER = 'river';

export interface River extends LessonTypes {
  content: Pack;
  setup: Setup;
  settings: Settings;
  move: Move;
  state: State;
  view: View;
  refusal: Refusal;
  reason: Reason;
  takeback: Takeback;
  variant: Variant;
  /** The water needs a computer, so no table plays on paper. */
  sheet: never;
}

export type RiverLesson = Lesson<River>;
export type RiverTable = Table<River>;
