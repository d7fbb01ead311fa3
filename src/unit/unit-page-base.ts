import { loadPart } from '../engine/games.ts';
import { recordKind as lessonKind } from '../lesson/lesson.record.ts';
import type { Lesson } from '../lesson/lesson.ts';
import { OpenRecord } from '../storage/open-record.ts';
import { RecordPage } from '../storage/record-page.ts';
import type { Unit } from './model/unit.ts';
import { recordKind } from './unit.record.ts';

/** Changes the unit as it is now, and saves it. */
export type Change = (change: (unit: Unit) => Unit) => void;

/** With the parts of its game that a unit needs. Nothing if the lesson has been deleted. */
export async function openLessonOf({
  lesson,
  game,
}: Unit): Promise<OpenRecord<Lesson> | undefined> {
  const opened = await OpenRecord.open(lessonKind, lesson);
  if (!opened.ok) return undefined;
  await Promise.all([loadPart(game, 'unit'), loadPart(game, 'planning')]);
  return opened.value;
}

/** A screen about one unit, with its game's lesson at hand unless that has been deleted. */
export abstract class UnitPageBase extends RecordPage<Unit> {
  protected readonly kind = recordKind;
  protected lesson?: OpenRecord<Lesson>;
  protected readonly change: Change = (change) => void this.record?.updateWith(change);

  protected override async prepare(unit: Unit): Promise<void> {
    this.lesson = await openLessonOf(unit);
  }
}
