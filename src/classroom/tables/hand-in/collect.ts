import { fail, succeed, type Result } from '../../../common/result.ts';
import { tagOf } from '../../../lesson/codes/fingerprints.ts';
import { recordKind } from '../../../lesson/lesson.record.ts';
import type { Lesson } from '../../../lesson/lesson.ts';
import { OpenRecord } from '../../../storage/open-record.ts';
import { listSummaries } from '../../../storage/store.ts';
import type { HandIn, HandInProblem } from './hand-in.ts';
import { mergeHandIn, type Merge, type MergeProblem } from './merge.ts';

type Problem = HandInProblem | MergeProblem | 'noCode' | 'conflict' | 'unsaved';

/** It keeps the result, in case the teacher has to choose between it and the game here. */
export type Receipt = Result<Merge & { handIn: HandIn }, Problem>;

/** A write that a later change overtook is tried with that change. */
async function settled(record: OpenRecord<Lesson>): Promise<void> {
  while (record.status === 'saving') {
    await new Promise((resolve) => record.addEventListener('change', resolve, { once: true }));
  }
}

/** Merges a result into the lesson. A table may leave on a good receipt, so that waits for the write. */
export async function collect(
  record: OpenRecord<Lesson>,
  handIn: Result<HandIn, HandInProblem>,
  { replaces = false } = {},
): Promise<Receipt> {
  if (!handIn.ok) return handIn;
  const merged = mergeHandIn(record.data, handIn.value, { replaces });
  if (!merged.ok) return merged;
  const { lesson } = merged.value;
  // What is "already here" may be only in this tab's memory.
  if (lesson !== record.data || record.status !== 'saved') await record.update(lesson);
  else await record.lookForConflict();
  await settled(record);
  if (record.status === 'saved') return succeed({ ...merged.value, handIn: handIn.value });
  return fail(record.status === 'conflict' ? 'conflict' : 'unsaved');
}

/** The teacher's lesson that a result belongs to, if this device has it. */
export async function findLesson({ tag, code }: HandIn): Promise<OpenRecord<Lesson> | undefined> {
  for (const { id, type } of await listSummaries()) {
    if (type !== 'lesson' || tagOf(id) !== tag) continue;
    const opened = await OpenRecord.open(recordKind, id);
    if (opened.ok && opened.value.data.code === code) return opened.value;
  }
  return undefined;
}
