import type { Result } from '../common/result.ts';
import { hasChange } from './journal.ts';
import { OpenRecord } from './open-record.ts';
import { loadRecordKind } from './record-kinds.ts';
import type { ReadProblem, Summary } from './record.ts';
import { listSummaries } from './summaries.ts';

/** Opens a record of any type. */
export async function openListed({ type, id }: Summary): Promise<Result<OpenRecord, ReadProblem>> {
  const kind = await loadRecordKind(type);
  return kind.ok ? OpenRecord.open(kind.value, id) : kind;
}

/** First saves what killed tabs left in the journal, so that exports and backups have it too. */
export async function listRecovered(): Promise<Summary[]> {
  const summaries = await listSummaries();
  const behind = summaries.filter(({ id }) => hasChange(id));
  if (behind.length === 0) return summaries;
  await Promise.all(behind.map((summary) => openListed(summary).catch(console.error)));
  return listSummaries();
}
