import type { IdeaId } from '../common/ideas.ts';
import type { Seat } from '../engine/rules.ts';
import type { AnyGame, LessonTypes } from '../lesson/contract.ts';
import type { Lesson } from '../lesson/lesson.ts';
import type { PrintOut } from '../ui/paper/print-sheets.ts';

/** What a village's members vote on. Its id changes with each new decision. */
export interface VillageBallot {
  id: string;
  choices: readonly string[];
}

/** What a unit needs of a game. Its texts are in the user's language. */
export interface UnitGame<G extends LessonTypes = AnyGame> {
  /** What playing it shows, the plainest first. */
  ideas: readonly IdeaId[];
  /** Just the copies that this lesson's groups need. */
  handOuts(lesson: Lesson<G>): Omit<PrintOut, 'title'>;
  villages(state: G['state']): string[];
  ballot(state: G['state'], seat: Seat): VillageBallot | null;
}

declare module '../engine/games.ts' {
  interface GameParts {
    unit: UnitGame;
  }
}
