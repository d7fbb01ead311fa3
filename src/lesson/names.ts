import { range, sumBy } from '../common/lists.ts';
import { randomStream } from '../common/random.ts';
import type { Lesson } from './lesson.ts';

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
