import { inBothLanguages, inLanguage } from '../common/language.ts';
import { links } from '../common/links.ts';
import { at } from '../common/lists.ts';
import type { Overview, RecordKind } from '../storage/record.ts';
import { gameOf, progressOf, type Lesson, type Table } from './lesson.ts';
import { lessonMessages } from './messages.ts';
import { loadGameOf, readLesson } from './read-lesson.ts';
import { wayOf } from './way.ts';

/** A game under way on one screen opens at its next step, and any other lesson at its own page. */
function linkOf(lesson: Lesson): string {
  const { id, plan, tables } = lesson;
  const way = wayOf(lesson);
  if (tables.length > 1 || way === 'devices' || way === 'phones') return links.lesson(id);
  const { hasResults, isFinished } = progressOf(lesson, at(tables, 0));
  if (way === 'paper') return hasResults ? links.sheet(id) : links.lesson(id);
  const isUnderWay = at(tables, 0).moves.length > 0 && !isFinished;
  return !plan || isUnderWay ? links.play(id) : links.lesson(id);
}

function overview(lesson: Lesson): Overview {
  const { id } = lesson;
  const tables = lesson.tables.map((table) => progressOf(lesson, table));
  const first = at(tables, 0);
  const finished = tables.filter(({ isFinished }) => isFinished).length;
  const detail = inBothLanguages((language) => {
    const text = inLanguage(lessonMessages, language);
    if (tables.length > 1) return text.tablesFinished(finished, tables.length);
    const progress = finished ? text.finished : text.round(first.round, first.lastRound);
    return `${text.villages(first.flooded.length)} · ${progress}`;
  });
  return {
    detail,
    link: linkOf(lesson),
    reviewLink: tables.some(({ hasResults }) => hasResults) ? links.debrief(id) : undefined,
    isUnfinished: finished < tables.length,
  };
}

function playedAt(lesson: Lesson, { moves, sheet }: Table): unknown[] {
  return sheet ? [sheet] : moves.filter((move) => !gameOf(lesson).isAside(move));
}

export const recordKind: RecordKind<Lesson> = {
  type: 'lesson',
  version: 1,
  prepare: loadGameOf,
  read: readLesson,
  overview,
  parts: ({ tables }) => ['pack', ...tables.map((_, index) => `tables/${index}`)],
  withoutPupils: (lesson) => ({
    ...lesson,
    tables: lesson.tables.map((table) => ({
      ...table,
      groups: undefined,
      planned: table.planned && { ...table.planned, groups: undefined },
    })),
  }),
  played: (lesson) =>
    Object.fromEntries(lesson.tables.map((table) => [table.id, playedAt(lesson, table)])),
};
