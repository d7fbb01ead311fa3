import type { LessonTypes } from '../../lesson/contract.ts';
import type { Lesson, Table } from '../../lesson/lesson.ts';
import type { Reason } from './bots/reason.ts';
import type { Pack } from './pack/pack.ts';
import type { Move, Refusal } from './rules/moves.ts';
import type { Settings } from './rules/settings.ts';
import type { Setup, Variant } from './rules/setup.ts';
import type { GameState, GameView } from './rules/state.ts';
import type { Takeback } from './rules/undo.ts';
import type { ScoreSheet } from './sheet/sheet.ts';

export interface Inundo extends LessonTypes {
  content: Pack;
  setup: Setup;
  settings: Settings;
  move: Move;
  state: GameState;
  view: GameView;
  refusal: Refusal;
  reason: Reason;
  takeback: Takeback;
  variant: Variant;
  sheet: ScoreSheet;
}

export type InundoLesson = Lesson<Inundo>;
export type InundoTable = Table<Inundo>;
