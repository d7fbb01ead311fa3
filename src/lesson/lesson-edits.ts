import { at, replaceAt, shareOut, sumBy } from '../common/lists.ts';
import { planUndo } from '../engine/play.ts';
import {
  gameAt,
  gameOf,
  newTable,
  progressOf,
  withTable,
  type Lesson,
  type Seating,
  type Table,
} from './lesson.ts';
import { newId } from '../platform/ids.ts';
import { createLesson, drawTable, drawTables, type Choices, type SeatOf } from './choices.ts';
import { dealNames } from './names.ts';

/** A change, to be made to the lesson as it is by then. */
export type LessonEdit = (lesson: Lesson) => Lesson;
export type TableEdit = (lesson: Lesson, table: Table) => Lesson;

/** Finds the table anew, since it may have been played on, or removed, since it was drawn. */
export function atTable({ id }: Table, edit: TableEdit): LessonEdit {
  return (lesson) => {
    const table = lesson.tables.find((other) => other.id === id);
    return table ? edit(lesson, table) : lesson;
  };
}

/** Nobody has chosen anything at it yet, so its seats can still change. */
export function isUntouched(lesson: Lesson, table: Table): boolean {
  const hasBegun = table.source ?? table.sheet ?? progressOf(lesson, table).hasResults;
  return !hasBegun && planUndo(gameAt(lesson, table)) === null;
}

/** A hand-in made this table, since its number was taken. Only such a table has its game's id. */
export function isStray({ id, source }: Table): boolean {
  return id === source;
}

/** The teacher's seating of a table, whatever game has been handed in to it since. */
export function plannedAt({ planned, setup, groups }: Table): Seating {
  return planned ?? { seats: setup.seats, groups };
}

export function choicesOf(lesson: Lesson): Choices {
  const { game, pack, code, settings, stagedDice = [], tables } = lesson;
  const variant = gameOf(lesson).variantOf(at(tables, 0).setup);
  return { ...variant, game, pack, code, settings, stagedDice };
}

export function setupFor(lesson: Lesson, seats: readonly SeatOf[]): Table['setup'] {
  return gameOf(lesson).deal(lesson.pack, { ...choicesOf(lesson), seats });
}

/** The die of each round: staged, or rolled by the lesson code. */
export function diceOf(lesson: Lesson): readonly number[] {
  return gameOf(lesson).diceOf(setupFor(lesson, []));
}

/** The rounds whose flood some table has met, or the teacher has shown. */
export function roundsRolled(lesson: Lesson): number {
  return Math.max(
    lesson.diceShown ?? 0,
    ...lesson.tables.map((table) => progressOf(lesson, table).dice.length),
  );
}

/** Changes only rounds that no table has rolled, and no table that plays on another device. */
export function withStagedDice(lesson: Lesson, wanted: Choices['stagedDice']): Lesson {
  const rolled = roundsRolled(lesson);
  const stagedDice = diceOf(lesson).map(
    (_, index) => (index < rolled ? lesson.stagedDice : wanted)?.[index] ?? null,
  );
  const fresh = diceOf({ ...lesson, stagedDice });
  const restage = (table: Table): Table => {
    const { setup, revision } = table;
    const dice = gameOf(lesson)
      .diceOf(setup)
      .map((die, index) => (index < rolled ? die : (fresh[index] ?? die)));
    return { ...table, revision: revision + 1, setup: gameOf(lesson).withDice(setup, dice) };
  };
  const tables = lesson.tables.map((table) => (table.source ? table : restage(table)));
  return { ...lesson, stagedDice, tables };
}

/** A new draw leaves groups in their seats. When seats come or go, groups follow their village. */
function groupsAfter({ groups, setup }: Table, seats: readonly SeatOf[]): Table['groups'] {
  if (!groups) return groups;
  const seatBefore = ({ village }: SeatOf, seat: number): number =>
    seats.length === setup.seats.length
      ? seat
      : setup.seats.findIndex((old) => old.village === village);
  const hasPeople = seats.some(({ mayor }) => !mayor);
  const open = seats.filter(({ mayor }) => !mayor || !hasPeople);
  const kept = seats.map(
    (seat, index) => (open.includes(seat) && groups[seatBefore(seat, index)]) || [],
  );
  // Students of a village that left the game, or went to a computer, join the others.
  const unseated = dealNames(groups.filter((group) => !kept.includes(group)).flat(), open.length);
  return seats.map((seat, index) => [...at(kept, index), ...(unseated[open.indexOf(seat)] ?? [])]);
}

/** A table that has begun keeps its seats, and its moves. */
export function withSeats(lesson: Lesson, table: Table, seats: readonly SeatOf[]): Lesson {
  if (!isUntouched(lesson, table)) return lesson;
  return withTable(lesson, {
    ...table,
    revision: table.revision + 1,
    setup: setupFor(lesson, seats),
    moves: [],
    together: undefined,
    groups: groupsAfter(table, seats),
  });
}

export function withGroup(lesson: Lesson, table: Table, seat: number, names: string[]): Lesson {
  const groups = table.setup.seats.map((_, index) => table.groups?.[index] ?? []);
  // Corrected names take the place of the planned ones.
  const planned = table.planned && { seats: table.planned.seats };
  return withTable(lesson, { ...table, planned, groups: replaceAt(groups, seat, names) });
}

export function withAnotherTable(lesson: Lesson): Lesson {
  const { pack, code, tables } = lesson;
  const seats = drawTable(pack, code, tables.length + 1, gameOf(lesson).maxSeats);
  return { ...lesson, tables: [...tables, newTable(newId(), setupFor(lesson, seats))] };
}

/** New floods bring a new draw, as the tables' typed code would make it. */
function seatsOfCopy(lesson: Lesson, code: string): (readonly SeatOf[])[] {
  const own = lesson.tables.filter((table) => !isStray(table));
  const tables = own.length > 0 ? own : lesson.tables;
  const seats = tables.map((table) => plannedAt(table).seats);
  const areKnown = tables.every(({ source, planned }) => planned ?? !source);
  if (code === lesson.code && areKnown) return seats;
  return drawTables(
    lesson.pack,
    code,
    shareOut(
      sumBy(seats, ({ length }) => length),
      seats.length,
    ),
  );
}

/** The same set-up and timetable, with nothing of the last class: no moves, names or stand-ins. */
export function copyLesson(lesson: Lesson, name: string, code: string): Lesson {
  // In a quick game, computer mayors are the opponents. In a class, they stood in for the absent.
  const isQuick = !lesson.plan && lesson.tables.length === 1;
  const opponents = isQuick ? plannedAt(at(lesson.tables, 0)).seats : [];
  const tables = seatsOfCopy(lesson, code).map((seats) => ({
    seats: seats.map(({ village }, seat) => ({
      village,
      name: '',
      mayor: opponents[seat]?.mayor ?? null,
    })),
  }));
  const settings = { ...lesson.settings, studentDevice: false };
  return {
    ...createLesson(name, { ...choicesOf(lesson), code, settings }, tables),
    plan: lesson.plan,
  };
}
