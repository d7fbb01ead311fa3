import { hasChange } from './journal.ts';
import { OpenRecord } from './open-record.ts';
import { loadRecordKind } from './record-kinds.ts';
import type { Summary } from './record.ts';
import { listSummaries } from './store.ts';

/** First saves what killed tabs left in the journal, so that exports and backups have it too. */
export async function listRecovered(): Promise<Summary[]> {
  const summaries = await listSummaries();
  const behind = summaries.filter(({ id }) => hasChange(id));
  if (behind.length === 0) return summaries;
  await Promise.allSettled(
    behind.map(async ({ type, id }) => OpenRecord.open(await loadRecordKind(type), id)),
  );
  return listSummaries();
}
