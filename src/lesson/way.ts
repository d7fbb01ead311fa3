import type { LessonSettings, LessonTypes } from './contract.ts';
import type { Lesson, Table } from './lesson.ts';
import type { Equipment } from './plan.ts';

/**
 * How this device takes part in a lesson. The teacher has one `screen` for all, collects games
 * from the tables' `devices`, hosts the groups' `phones`, or keeps the score of games on `paper`.
 * A `guest` is a table's own device, which has no teacher's tools.
 */
export type Way = 'screen' | 'devices' | 'phones' | 'paper' | 'guest';

export function wayWith(equipment: Equipment): Way {
  return equipment === 'box' ? 'paper' : equipment;
}

export function wayOf({ plan, tables, settings }: Lesson<LessonTypes>): Way {
  if (settings.studentDevice) return 'guest';
  const planned = wayWith(plan?.equipment ?? 'screen');
  return planned === 'screen' && tables.length > 1 ? 'devices' : planned;
}

/** A table on paper has no sheet until something is written on it. */
export function keepsSheet(
  lesson: Lesson<LessonTypes>,
  { sheet, moves }: Table<LessonTypes>,
): boolean {
  return sheet !== undefined || (wayOf(lesson) === 'paper' && moves.length === 0);
}

/** The app rolls, the table types its `real` die, or it types the one that the `teacher` shows. */
export type DiceSource = 'app' | 'real' | 'teacher';

export function diceSourceOf({ realDice, waitForDie }: LessonSettings): DiceSource {
  if (realDice) return 'real';
  return waitForDie ? 'teacher' : 'app';
}
