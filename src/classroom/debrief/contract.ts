import type { CSSResult } from 'lit';
import type { AnyGame, LessonTypes } from '../../lesson/contract.ts';
import type { Lesson, Table } from '../../lesson/lesson.ts';
import type { CellValue } from '../../sheets/sheet.ts';
import type { ChartSpec } from '../../ui/charts/chart-spec.ts';
import type { View } from './layout.ts';

/** What a debrief is about: one of a lesson's tables, or all of them. */
export interface Subject<G extends LessonTypes = AnyGame> {
  lesson: Lesson<G>;
  tables: readonly Table<G>[];
}

export interface Tab {
  /** Addresses hold it in `?view=`, so it must stay. `export` is taken. */
  name: string;
  label: string;
  /** Waits behind “More”. */
  isSecondary?: boolean;
  render(): View;
}

/** What the class guesses before it sees a slide. */
export interface Poll {
  /** The same in every language and every lesson, so that votes can be kept under it. */
  id: string;
  question: string;
  /** Two to four. */
  choices: readonly string[];
  /** The index of the choice that the lesson's data shows to be right. */
  answer: number;
}

/** One idea. */
export interface Slide {
  /** The heading of a run of slides, to which the presenter can jump. */
  stage: string;
  /** What it found, in a line or two. A slide of words has none. */
  title?: string;
  /** Decides the size of the type, and is the class of the slide's element. */
  layout: 'chart' | 'words' | 'board';
  /** What does not fit goes on to further pages. `100cqh` is the height of one. */
  content: View;
  /** For the class to talk over, in a line or two under the content. */
  question?: string;
  /** Shown first, by itself. */
  poll?: Poll;
  /** One of the few that are shown unless the presenter asks for all. */
  isEssential?: boolean;
}

/** What an export may hold besides the game itself. */
export interface Inclusions {
  names: boolean;
  notes: boolean;
}

export interface Report {
  summary: View;
  /** Each starts on a new sheet of paper. */
  pages: readonly { title: string; content: View }[];
}

export interface DataSheet {
  name: string;
  /** Under a header row. */
  rows(inclusions: Inclusions): CellValue[][];
}

/**
 * What the debrief needs of a game, all in the reader's language. Of the tables in a subject or in
 * a compared lesson, at least one has results.
 */
export interface DebriefGame<G extends LessonTypes = AnyGame> {
  /** For the templates that it gives. */
  styles: CSSResult[];
  /** Whether there is anything to look back on yet. */
  hasResults(lesson: Lesson<G>, table: Table<G>): boolean;
  /** The first is shown unless the address names another. */
  tabs(subject: Subject<G>, openTable: (id: string) => void): Tab[];
  slides(subject: Subject<G>): Slide[];
  /** To be saved as pictures. A class's leaves out those of its single tables. */
  charts(subject: Subject<G>): ChartSpec[];
  report(subject: Subject<G>, inclusions: Inclusions): Report;
  dataSheets(subject: Subject<G>): DataSheet[];
  /** Two lessons or more, each under a name of its own. */
  compare(lessons: readonly Lesson<G>[]): View;
}

declare module '../../engine/games.ts' {
  interface GameParts {
    debrief: DebriefGame;
  }
}
