import { range, sumBy } from '../../common/lists.ts';
import { randomStream } from '../../common/random.ts';
import type { Lesson } from '../lesson.ts';
import { MAX_STUDENTS } from '../timetable/plan.ts';

const MAX_STUDENT_NAME = 60;

/** One name to a line, as a register or a spreadsheet gives them, or one line with commas. */
export function parseNames(pasted: string): string[] {
  const lines = pasted.trim().split(/[\r\n]+/);
  const entries = lines.length > 1 ? lines : pasted.split(/[,;]/);
  return entries
    .map((entry) => entry.replace(/^\s*\d+[.)]?\s/, '').replace(/[\s,;]+/g, ' '))
    .map((name) => name.trim().slice(0, MAX_STUDENT_NAME))
    .filter(Boolean)
    .slice(0, MAX_STUDENTS);
}

/** Like cards, so that no group has two more than another. */
export function dealNames(names: readonly string[], groups: number): string[][] {
  return range(groups).map((group) => names.filter((_, index) => index % groups === group));
}

/** Shuffles the names into every seat that is not a computer's. */
export function withNames(lesson: Lesson, names: readonly string[], seed: string): Lesson {
  if (names.length === 0) return lesson;
  const seats = sumBy(
    lesson.tables,
    ({ setup }) => setup.seats.filter(({ mayor }) => !mayor).length,
  );
  const dealt = dealNames(randomStream(seed, 'names').shuffle(names), seats);
  const tables = lesson.tables.map((table) => ({
    ...table,
    groups: table.setup.seats.map(({ mayor }) => (mayor ? [] : (dealt.shift() ?? []))),
  }));
  return { ...lesson, tables };
}
