import { at } from '../../common/lists.ts';
import { createSetup, type SeatSetup, type Setup } from '../../inundo/rules/setup.ts';
import { newTable, stateOf, withTable, type Lesson, type Table } from '../lesson.ts';
import { newId } from '../storage/ids.ts';
import { planUndo } from '../table-moves.ts';
import { createLesson, drawSeats, type Choices } from './choices.ts';
import { dealNames } from './names.ts';

/** Nobody has chosen anything at it yet, so its seats can still change. */
export function isUntouched(lesson: Lesson, table: Table): boolean {
  const hasBegun = table.source ?? table.sheet ?? stateOf(lesson, table).history[0];
  return !hasBegun && planUndo(lesson, table) === null;
}

export function choicesOf({ pack, code, settings, stagedDice = [], tables }: Lesson): Choices {
  const { short, brisk, playOn } = at(tables, 0).setup;
  return { pack, code, settings, stagedDice, short, brisk, playOn };
}

function setupFor(lesson: Lesson, seats: readonly SeatSetup[]): Setup {
  return createSetup(lesson.pack, { ...choicesOf(lesson), seats });
}

/** The die of each round: staged, or rolled by the lesson code. */
export function diceOf(lesson: Lesson): readonly number[] {
  return setupFor(lesson, []).deal.dice;
}

/** The rounds whose flood some table has met, or the teacher has shown. */
export function roundsRolled(lesson: Lesson): number {
  return Math.max(
    lesson.diceShown ?? 0,
    ...lesson.tables.map((table) => stateOf(lesson, table).history.length),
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
    const dice = setup.deal.dice.map((die, index) =>
      index < rolled ? die : (fresh[index] ?? die),
    );
    return { ...table, revision: revision + 1, setup: { ...setup, deal: { ...setup.deal, dice } } };
  };
  const tables = lesson.tables.map((table) => (table.source ? table : restage(table)));
  return { ...lesson, stagedDice, tables };
}

/** A new draw leaves groups in their seats. When seats come or go, groups follow their village. */
function groupsAfter({ groups, setup }: Table, seats: readonly SeatSetup[]): Table['groups'] {
  if (!groups) return groups;
  const seatBefore = ({ village }: SeatSetup, seat: number): number =>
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

/** For an untouched table. */
export function withSeats(lesson: Lesson, table: Table, seats: readonly SeatSetup[]): Lesson {
  return withTable(lesson, {
    ...table,
    revision: table.revision + 1,
    setup: setupFor(lesson, seats),
    moves: [],
    groups: groupsAfter(table, seats),
  });
}

export function withAnotherTable(lesson: Lesson): Lesson {
  const seats = drawSeats(lesson.pack, lesson.pack.villages.length, newId());
  return { ...lesson, tables: [...lesson.tables, newTable(newId(), setupFor(lesson, seats))] };
}

/** The same set-up and timetable, with nothing of the last class: no moves and no names. */
export function copyLesson(lesson: Lesson, name: string, code: string): Lesson {
  const tables = lesson.tables.map(({ setup }) => ({
    seats: setup.seats.map((seat) => ({ ...seat, name: '' })),
  }));
  const settings = { ...lesson.settings, studentDevice: false };
  return {
    ...createLesson(name, { ...choicesOf(lesson), code, settings }, tables),
    plan: lesson.plan,
  };
}
