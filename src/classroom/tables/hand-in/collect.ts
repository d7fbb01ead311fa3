import { fail, succeed, type Result } from '../../../common/result.ts';
import { tagOf } from '../../../lesson/codes/fingerprints.ts';
import { recordKind } from '../../../lesson/lesson.record.ts';
import type { Lesson } from '../../../lesson/lesson.ts';
import { OpenRecord } from '../../../storage/open-record.ts';
import { listSummaries } from '../../../storage/store.ts';
import type { HandIn } from '../contract.ts';
import type { Delivery, HandInProblem } from './hand-in.ts';
import { belongsTo, mergeHandIn, type Merge, type MergeProblem } from './merge.ts';

type Problem = HandInProblem | MergeProblem | 'noCode' | 'conflict' | 'unsaved';

/** It keeps the result, in case the teacher has to choose between it and the game here. */
export type Receipt = Result<Merge & { handIn: HandIn }, Problem>;

/** Merges a result into the lesson. A table may leave on a good receipt, so that waits for the write. */
export async function collect(
  record: OpenRecord<Lesson>,
  handIn: Delivery,
  { replaces = false } = {},
): Promise<Receipt> {
  if (!handIn.ok) return handIn;
  // A result that changes nothing is not written, so nothing else would notice another tab.
  await record.lookForConflict();
  let merged!: Result<Merge, MergeProblem>;
  const saved = await record.updateWith((lesson) => {
    merged = mergeHandIn(lesson, handIn.value, { replaces });
    return merged.ok ? merged.value.lesson : lesson;
  });
  if (!merged.ok) return merged;
  if (!saved.ok) return fail(saved.error === 'conflict' ? 'conflict' : 'unsaved');
  return succeed({ ...merged.value, handIn: handIn.value });
}

/** The teacher's lesson that a result belongs to, if this device has it. */
export async function findLesson(handIn: HandIn): Promise<OpenRecord<Lesson> | undefined> {
  for (const { id, type } of await listSummaries()) {
    if (type !== 'lesson' || tagOf(id) !== handIn.tag) continue;
    const opened = await OpenRecord.open(recordKind, id);
    if (opened.ok && belongsTo(opened.value.data, handIn)) return opened.value;
  }
  return undefined;
}
