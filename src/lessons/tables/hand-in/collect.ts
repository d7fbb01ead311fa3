import type { Result } from '../../../common/result.ts';
import { localize } from '../../../ui/localize.ts';
import { recordKind } from '../../lesson.record.ts';
import type { Lesson } from '../../lesson.ts';
import { lessonMessages } from '../../messages.ts';
import { OpenRecord } from '../../storage/open-record.ts';
import { listSummaries } from '../../storage/store.ts';
import { tagOf } from '../../../inundo/formats/fingerprints.ts';
import type { HandIn, HandInProblem } from './hand-in.ts';
import { mergeHandIn, type Merge, type MergeProblem } from './merge.ts';
import { tableMessages } from '../messages.ts';

export type Receipt = Result<Omit<Merge, 'lesson'>, HandInProblem | MergeProblem | 'noCode'>;

/** Merges a result into the lesson, and saves it if that changed anything. */
export function collect(
  record: OpenRecord<Lesson>,
  handIn: Result<HandIn, HandInProblem>,
): Receipt {
  const merged = handIn.ok ? mergeHandIn(record.data, handIn.value) : handIn;
  if (merged.ok && merged.value.lesson !== record.data) void record.update(merged.value.lesson);
  return merged;
}

export function describeReceipt(receipt: Receipt): string {
  const { outcomes, problems } = localize(tableMessages).inbox;
  if (!receipt.ok) return problems[receipt.error];
  return outcomes[receipt.value.outcome](localize(lessonMessages).table(receipt.value.table));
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
