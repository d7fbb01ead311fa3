import { unique } from '../common/lists.ts';
import { fail, succeed, type Result } from '../common/result.ts';
import { withDatabase, withStores, type Entry, type StoredRecord } from './database.ts';
import { announceDeletion } from './deletions.ts';
import { newId } from '../platform/ids.ts';
import type { Base } from './journal.ts';
import {
  loadEnvelope,
  type Kept,
  type ReadProblem,
  type RecordKind,
  type Summary,
} from './record.ts';
import { getRecord, obstacleTo, putRecord, removeRecord, type Obstacle } from './rows.ts';
import { forgetUnsaved, saving, unsaved } from './unsaved.ts';
import { announceErasure } from './erase.ts';

export { deletions } from './deletions.ts';
export { listSummaries } from './summaries.ts';
export { hasUnsavedRecords, isUnsaved } from './unsaved.ts';

export interface Loaded<Data> {
  data: Data;
  bases: readonly Base<Data>[];
  /** Missing while the database does not hold the data. */
  stamp?: string;
}

export type WriteProblem = Obstacle | 'unavailable';

export async function readStored(
  id: string,
): Promise<Result<StoredRecord, 'missing' | 'unreadable'>> {
  try {
    const record =
      unsaved.get(id)?.record ??
      (await withDatabase(async (database) => {
        const transaction = database.transaction(['records', 'parts']);
        const records = transaction.objectStore('records');
        const parts = transaction.objectStore('parts');
        const [found] = await Promise.all([getRecord({ records, parts }, id), transaction.done]);
        return found;
      }));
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
  const opened = await loadEnvelope(kind, record.value);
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
  const { id, name, updatedAt, editedAt } = data;
  return {
    record: { id, type: kind.type, version: kind.version, data, stamp },
    summary: { id, name, updatedAt, editedAt, type: kind.type, ...kind.overview(data) },
    parts: kind.parts?.(data),
  };
}

/** Replaces only one of the bases. By default it adds a record, or brings back a deleted one. */
export async function writeEntry(
  entry: Entry,
  bases: readonly Base<unknown>[] = [{}],
): Promise<Result<void, WriteProblem>> {
  if (saving.isStopped) return succeed(undefined);
  const { id } = entry.record;
  try {
    const obstacle = await withStores((stores) => putRecord(stores, entry, bases));
    forgetUnsaved(id);
    return obstacle ? fail(obstacle) : succeed(undefined);
  } catch {
    unsaved.set(id, { ...entry, stamps: bases.map(({ stamp }) => stamp) });
    return fail('unavailable');
  }
}

/** What would stop a write from these bases, if anything. */
export function findObstacle(
  id: string,
  bases: readonly Base<unknown>[],
): Promise<WriteProblem | undefined> {
  return withStores(async ({ records, deleted }) =>
    obstacleTo(bases, await records.get(id), await deleted.get(id)),
  ).catch(() => 'unavailable');
}

/** Keeps a new record. If the database refuses it, it still opens in this page. */
export function addRecord<Data extends Kept>(
  kind: RecordKind<Data>,
  data: Data,
): Promise<Result<void, WriteProblem>> {
  return writeEntry(toEntry(kind, data));
}

/** Moves a record to the bin, or throws. Gives what was deleted; `writeEntry` puts it back. */
export async function deleteRecord(summary: Summary): Promise<Entry | undefined> {
  const { id } = summary;
  const deletedAt = Date.now();
  const entry = await withStores(async (stores) => {
    const record = unsaved.get(id)?.record ?? (await getRecord(stores, id));
    await removeRecord(stores, id);
    if (!record) return undefined;
    await stores.bin.put({ record, summary, deletedAt });
    await stores.deleted.put({ id, deletedAt, stamp: record.stamp });
    return { record, summary };
  });
  announceDeletion(id);
  return entry;
}

/** Deletes a record past the bin. It frees space before it asks for any. */
export async function discardRecord(id: string): Promise<void> {
  try {
    await withStores((stores) => removeRecord(stores, id));
    await withStores(({ deleted }) => deleted.put({ id, deletedAt: Date.now() })).catch(() => null);
  } catch (error) {
    if (!unsaved.get(id)?.stamps.includes(undefined)) throw error;
  }
  announceDeletion(id);
}

/** For shared computers. The app itself stays cached. */
export async function eraseEverything(): Promise<void> {
  saving.isStopped = true;
  try {
    await withStores((stores) => Promise.all(Object.values(stores).map((store) => store.clear())));
  } catch (error) {
    saving.isStopped = false;
    throw error;
  }
  announceErasure();
}
