import { unique } from '../../common/lists.ts';
import { fail, succeed, type Result } from '../../common/result.ts';
import { withDatabase, withStores, type StoredRecord } from './database.ts';
import { newId } from './ids.ts';
import { forgetChange, type Copy } from './journal.ts';
import {
  openEnvelope,
  RECORD_TYPES,
  type Kept,
  type ReadProblem,
  type RecordKind,
  type Summary,
} from './record.ts';

export interface Entry {
  record: StoredRecord;
  summary: Summary;
}

/** Its stamp is that of the database's copy, if there is one. */
export interface Loaded<Data> extends Copy<Data> {
  isSaved: boolean;
}

export type WriteProblem = 'conflict' | 'unavailable';

// What the database refused lives here until the page closes, so that play can go on.
const unsaved = new Map<string, Entry & { storedStamp: string | undefined }>();

export function hasUnsavedRecords(): boolean {
  return unsaved.size > 0;
}

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

function isSummary(summary: Partial<Summary>): boolean {
  const texts = [summary.name, summary.link, summary.detail?.cs, summary.detail?.en];
  return (
    texts.every((text) => typeof text === 'string') &&
    Number.isFinite(summary.updatedAt) &&
    RECORD_TYPES.some((type) => type === summary.type)
  );
}

/** A damaged summary stays in the list under its id, so that it can be exported or deleted. */
function repaired(summary: Summary): Summary {
  if (isSummary(summary)) return summary;
  const { id } = summary;
  const type = RECORD_TYPES.includes(summary.type) ? summary.type : 'lesson';
  const detail = { cs: 'Poškozený záznam', en: 'Damaged record' };
  return { id, type, name: id, updatedAt: 0, detail, link: '#/library', isUnfinished: false };
}

/** Newest first. */
export async function listSummaries(): Promise<Summary[]> {
  const stored = await withDatabase((database) => database.getAll('summaries')).catch(() => []);
  return [
    ...stored.filter(({ id }) => !unsaved.has(id)).map(repaired),
    ...Array.from(unsaved.values(), ({ summary }) => summary),
  ].sort((a, b) => b.updatedAt - a.updatedAt);
}

export async function readStored(
  id: string,
): Promise<Result<StoredRecord, 'missing' | 'unreadable'>> {
  try {
    const record =
      unsaved.get(id)?.record ?? (await withDatabase((database) => database.get('records', id)));
    return record ? succeed(record) : fail('missing');
  } catch {
    return fail('unreadable');
  }
}

/**
 * Everything as it is stored, unchecked, so that a backup keeps even what cannot be opened.
 * Records are read one by one, since a browser that has lost one record's file refuses `getAll`.
 */
export async function listStored(): Promise<{ records: StoredRecord[]; isWhole: boolean }> {
  const ids = await withDatabase((database) => database.getAllKeys('records')).catch(() => null);
  const reads = await Promise.all(unique([...(ids ?? []), ...unsaved.keys()]).map(readStored));
  const records = reads.flatMap((read) => (read.ok ? read.value : []));
  return { records, isWhole: ids !== null && records.length === reads.length };
}

export async function loadRecord<Data extends Kept>(
  kind: RecordKind<Data>,
  id: string,
): Promise<Result<Loaded<Data>, ReadProblem>> {
  const record = await readStored(id);
  if (!record.ok) return record;
  const opened = openEnvelope(kind, record.value);
  if (!opened.ok) return opened;
  const pending = unsaved.get(id);
  const stamp = pending ? pending.storedStamp : record.value.stamp;
  return succeed({ data: opened.value, stamp, isSaved: !pending });
}

export function toEntry<Data extends Kept>(kind: RecordKind<Data>, data: Data): Entry {
  const { id, name, updatedAt } = data;
  return {
    record: { id, type: kind.type, version: kind.version, data, stamp: newId() },
    summary: { id, name, updatedAt, type: kind.type, ...kind.overview(data) },
  };
}

/** Writes only if the database still holds the copy with this stamp. */
export async function writeEntry(
  entry: Entry,
  stamp: string | undefined,
): Promise<Result<void, WriteProblem>> {
  const { record, summary } = entry;
  try {
    const isWritten = await withStores(async ({ records, summaries }) => {
      const stored = await records.get(record.id);
      // The record's own stamp is there if a dropped connection hid a first try's success.
      if (stored && stored.stamp !== stamp && stored.stamp !== record.stamp) return false;
      await Promise.all([records.put(record), summaries.put(summary)]);
      return true;
    });
    unsaved.delete(record.id);
    return isWritten ? succeed(undefined) : fail('conflict');
  } catch {
    unsaved.set(record.id, { ...entry, storedStamp: stamp });
    return fail('unavailable');
  }
}

/** Keeps a new record. If the database refuses it, it still opens until the page closes. */
export function addRecord<Data extends Kept>(
  kind: RecordKind<Data>,
  data: Data,
): Promise<Result<void, WriteProblem>> {
  return writeEntry(toEntry(kind, data), undefined);
}

/** Fires an event named after a record's id when this page deletes that record. */
export const deletions = new EventTarget();

/** Gives what was deleted; `writeEntry` puts it back. */
export async function deleteRecord(summary: Summary): Promise<Entry | undefined> {
  const { id } = summary;
  deletions.dispatchEvent(new Event(id));
  const record = await readStored(id);
  const wasUnsaved = unsaved.delete(id);
  await withStores(({ records, summaries }) =>
    Promise.all([records.delete(id), summaries.delete(id)]),
  ).catch((error: unknown) => {
    if (!wasUnsaved) throw error;
  });
  forgetChange(id);
  return record.ok ? { record: record.value, summary } : undefined;
}

export function dropUnsavedRecords(): void {
  unsaved.clear();
}

export async function deleteAllRecords(): Promise<void> {
  dropUnsavedRecords();
  await withStores(({ records, summaries }) => Promise.all([records.clear(), summaries.clear()]));
}
