import { adoptStyles, type LitElement } from 'lit';
import { partOf } from '../../engine/games.ts';
import { gameIdOf, progressOf, tableName, type Lesson, type Table } from '../../lesson/lesson.ts';
import { keepsSheet } from '../../lesson/way.ts';
import { localize } from '../../ui/localize.ts';
import type { DebriefGame, Subject } from './contract.ts';
import { shellMessages } from './messages.ts';

/** The page has loaded it. */
export function debriefOf(lesson: Lesson): DebriefGame {
  return partOf(gameIdOf(lesson), 'debrief');
}

/** For an element that draws the game's templates. */
export function adoptGameStyles(element: LitElement, lesson: Lesson): void {
  const { elementStyles } = element.constructor as typeof LitElement;
  adoptStyles(element.renderRoot as ShadowRoot, [...elementStyles, ...debriefOf(lesson).styles]);
}

export function onlyTable({ tables }: Subject): Table | undefined {
  return tables.length === 1 ? tables[0] : undefined;
}

export function tablesWithResults({ lesson, tables }: Subject): Table[] {
  return tables.filter((table) => debriefOf(lesson).hasResults(lesson, table));
}

/** The table's name, where the subject is one table among several. */
export function subtitleOf(subject: Subject): string | undefined {
  const table = subject.lesson.tables.length > 1 ? onlyTable(subject) : undefined;
  return table && localize(tableName(subject.lesson, table));
}

export function keepsSheets({ lesson, tables }: Subject): boolean {
  return tables.every((table) => keepsSheet(lesson, table));
}

/** Says that there are no results yet, or that a single table's are not final. */
export function shortfallOf(subject: Subject): string | undefined {
  const text = localize(shellMessages);
  const isOnSheet = keepsSheets(subject);
  if (tablesWithResults(subject).length === 0) return isOnSheet ? text.emptySheet : text.noFlood;
  const table = onlyTable(subject);
  const progress = table && progressOf(subject.lesson, table);
  if (!progress || progress.isFinished) return undefined;
  return isOnSheet ? text.unfinishedSheet : text.unfinished(progress.dice.length);
}
