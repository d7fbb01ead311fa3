import { at } from '../../../../common/lists.ts';
import { diceRemarks, type DiceRemark } from '../../../../lesson/dice-remarks.ts';
import { stateOf, tableName, type Lesson, type Table } from '../../../../lesson/lesson.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { wordFinding, type Wording } from '../../analysis/finding-messages.ts';
import { figuresOf, type GameFigures, type VillageFigures } from '../../analysis/figures.ts';
import { findingsOf } from '../../analysis/findings.ts';
import { reviewsOf, type Review } from '../../analysis/review.ts';
import type { TableState } from '../../rules/state.ts';
import { villageName } from '../../rules/villages.ts';

/** A table's game, in the reader's language. */
export interface Game {
  table: Table;
  name: string;
  state: TableState;
  figures: GameFigures;
  diceRemarks: readonly DiceRemark[];
}

/** What a view is about: one table, or all of a lesson's. */
export interface Scope {
  lesson: Lesson;
  games: readonly Game[];
}

/** Games that are compared as one: a table within a lesson, or a lesson among others. */
export interface Cohort {
  name: string;
  games: readonly Game[];
}

export function scopeOf(lesson: Lesson, tables = lesson.tables): Scope {
  const games = tables.map((table): Game => {
    const state = stateOf(lesson, table);
    return {
      table,
      name: localize(tableName(lesson, table)),
      state,
      figures: figuresOf(state, language()),
      diceRemarks: diceRemarks(lesson, table, language()),
    };
  });
  return { lesson, games };
}

/** The scope's game, unless it has several. */
export function onlyGame({ games }: Scope): Game | undefined {
  return games.length === 1 ? games[0] : undefined;
}

export function hasFlooded({ state }: Game): boolean {
  return state.history.length > 0;
}

export function tablesAsCohorts({ games }: Scope): Cohort[] {
  return games.filter(hasFlooded).map((game) => ({ name: game.name, games: [game] }));
}

export function villagesIn({ games }: Pick<Cohort, 'games'>): VillageFigures[] {
  return games.filter(hasFlooded).flatMap(({ figures }) => figures.villages);
}

export function reviewsIn({ games }: Scope): Review[] {
  return games.filter(hasFlooded).flatMap(({ state }) => reviewsOf(state));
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
