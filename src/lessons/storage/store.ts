import { unique } from '../../common/lists.ts';
import { fail, succeed, type Result } from '../../common/result.ts';
import { signalOf, signalOtherTabs } from '../../ui/preferences.ts';
import { withDatabase, withStores, type StoredRecord } from './database.ts';
import { newId } from './ids.ts';
import { forgetChange, type Base } from './journal.ts';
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

export interface Loaded<Data> {
  data: Data;
  bases: readonly Base<Data>[];
  /** Missing while the data is only in this page's memory. */
  stamp?: string;
}

type Stamps = readonly (string | undefined)[];

export type WriteProblem = 'conflict' | 'unavailable';

// What the database refused lives here until the page closes, so that play can go on.
const unsaved = new Map<string, Entry & { stamps: Stamps }>();
let isErased = false;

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
  const data = opened.value;
  const { stamp } = record.value;
  const pending = unsaved.get(id);
  if (!pending) return succeed({ data, stamp, bases: [{ data, stamp }] });
  return succeed({
    data,
    bases: unique([...pending.stamps, stamp]).map((each) => ({ stamp: each })),
  });
}

export function toEntry<Data extends Kept>(
  kind: RecordKind<Data>,
  data: Data,
  stamp = newId(),
): Entry {
  const { id, name, updatedAt } = data;
  return {
    record: { id, type: kind.type, version: kind.version, data, stamp },
    summary: { id, name, updatedAt, type: kind.type, ...kind.overview(data) },
  };
}

/** Writes only if the database holds no copy, or one with any of these stamps. */
export async function writeEntry(
  entry: Entry,
  stamps: Stamps = [undefined],
): Promise<Result<void, WriteProblem>> {
  if (isErased) return succeed(undefined);
  const { record, summary } = entry;
  try {
    const isWritten = await withStores(async ({ records, summaries }) => {
      const stored = await records.get(record.id);
      // The record's own stamp is there if a dropped connection hid a first try's success.
      if (stored && ![...stamps, record.stamp].includes(stored.stamp)) return false;
      await Promise.all([records.put(record), summaries.put(summary)]);
      return true;
    });
    unsaved.delete(record.id);
    return isWritten ? succeed(undefined) : fail('conflict');
  } catch {
    unsaved.set(record.id, { ...entry, stamps });
    return fail('unavailable');
  }
}

/** Keeps a new record. If the database refuses it, it still opens until the page closes. */
export function addRecord<Data extends Kept>(
  kind: RecordKind<Data>,
  data: Data,
): Promise<Result<void, WriteProblem>> {
  return writeEntry(toEntry(kind, data));
}

/** Fires an event named after a record's id when any tab deletes that record. */
export const deletions = new EventTarget();

export function followDeletions(event: StorageEvent): void {
  const id = signalOf(event, 'deleted');
  if (id) deletions.dispatchEvent(new Event(id));
}

/** Gives what was deleted; `writeEntry` puts it back. */
export async function deleteRecord(summary: Summary): Promise<Entry | undefined> {
  const { id } = summary;
  deletions.dispatchEvent(new Event(id));
  signalOtherTabs('deleted', id);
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

/** Until the page reloads, a phone's or a computer's move would store its lesson again. */
export function stopSaving(): void {
  isErased = true;
  unsaved.clear();
}

export async function deleteAllRecords(): Promise<void> {
  stopSaving();
  await withStores(({ records, summaries }) =>
    Promise.all([records.clear(), summaries.clear()]),
  ).catch((error: unknown) => {
    isErased = false;
    throw error;
  });
}
