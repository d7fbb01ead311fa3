import { at } from '../../../../common/lists.ts';
import { diceRemarks, type DiceRemark } from '../../../../lesson/dice-remarks.ts';
import { stateOf, tableName } from '../../../../lesson/lesson.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { wordFinding, type Wording } from '../../analysis/finding-messages.ts';
import { figuresOf, type GameFigures, type VillageFigures } from '../../analysis/figures.ts';
import { findingsOf } from '../../analysis/findings.ts';
import { reviewsOf, type Review } from '../../analysis/review.ts';
import type { TableState } from '../../rules/state.ts';
import { villageName } from '../../rules/villages.ts';
import type { Course } from '../../analysis/differences.ts';
import { sheetCourse, sheetFigures } from '../../analysis/sheet-figures.ts';
import { sheetGameOf, type SheetGame } from '../../sheet/sheet.ts';
import type { InundoLesson, InundoTable } from '../../types.ts';
import { keepsSheet } from '../../../../lesson/way.ts';

/** A table's game, in the reader's language. */
export interface Game {
  table: InundoTable;
  name: string;
  /** A table that kept a score sheet has no moves, so this is where it would have started. */
  state: TableState;
  sheet?: SheetGame;
  course: Course;
  figures: GameFigures;
  diceRemarks: readonly DiceRemark[];
}

/** What a view is about: one table, or all of a lesson's. */
export interface Scope {
  lesson: InundoLesson;
  games: readonly Game[];
}

/** Games that are compared as one: a table within a lesson, or a lesson among others. */
export interface Cohort {
  name: string;
  games: readonly Game[];
}

export function scopeOf(lesson: InundoLesson, tables = lesson.tables): Scope {
  const games = tables.map((table): Game => {
    const state = stateOf(lesson, table);
    const sheet = keepsSheet(lesson, table) ? sheetGameOf(lesson.pack, table) : undefined;
    return {
      table,
      name: localize(tableName(lesson, table)),
      state,
      sheet,
      course: sheet ? sheetCourse(sheet) : state,
      figures: sheet ? sheetFigures(sheet, language()) : figuresOf(state, language()),
      diceRemarks: diceRemarks(lesson, table, language()),
    };
  });
  return { lesson, games };
}

/** The scope's game, unless it has several. */
export function onlyGame({ games }: Scope): Game | undefined {
  return games.length === 1 ? games[0] : undefined;
}

export function hasFlooded({ course }: Game): boolean {
  return course.history.length > 0;
}

/** A score sheet with no whole round says nothing of its villages, not even that they are dry. */
export function hasFigures(game: Game): boolean {
  return !game.sheet || hasFlooded(game);
}

/** Whether it has moves to look back on. */
export function isReplayed(game: Game): boolean {
  return !game.sheet && hasFlooded(game);
}

export function tablesAsCohorts({ games }: Scope): Cohort[] {
  return games.filter(hasFlooded).map((game) => ({ name: game.name, games: [game] }));
}

export function villagesIn({ games }: Pick<Cohort, 'games'>): VillageFigures[] {
  return games.filter(hasFlooded).flatMap(({ figures }) => figures.villages);
}

export function reviewsIn({ games }: Pick<Cohort, 'games'>): Review[] {
  return games.filter(isReplayed).flatMap(({ state }) => reviewsOf(state));
}

export function nameOf({ state, village }: Review): string {
  return villageName(state.pack, village, language());
}

/** Villages share their names across tables, so among several each carries its table's. */
export function nameInScope({ games }: Scope, review: Review): string {
  if (games.length === 1) return nameOf(review);
  const index = games.findIndex(({ state }) => state === review.state);
  return `${nameOf(review)} (${at(games, index).name})`;
}

export function findingsIn(scope: Scope, most?: number): Wording[] {
  return findingsOf(reviewsIn(scope), most).map((finding) =>
    wordFinding(finding, language(), (review) => nameInScope(scope, review)),
  );
}
