import { fail, succeed, type Result } from '../../common/result.ts';
import { withDatabase, type StoredRecord } from './database.ts';
import { newId } from './ids.ts';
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
  /** The stamp of the copy in the database, if there is one. */
  stamp: string | undefined;
  isSaved: boolean;
}

export type WriteProblem = 'conflict' | 'unavailable';

// What the database refused lives here until the page closes, so that play can go on.
const unsaved = new Map<string, Entry & { storedStamp: string | undefined }>();

export function hasUnsavedRecords(): boolean {
  return unsaved.size > 0;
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

export async function readStored(id: string): Promise<StoredRecord | undefined> {
  return (
    unsaved.get(id)?.record ??
    withDatabase((database) => database.get('records', id)).catch(() => undefined)
  );
}

/** Everything as it is stored, unchecked, so that a backup keeps even what cannot be opened. */
export async function listStored(): Promise<StoredRecord[]> {
  const stored = await withDatabase((database) => database.getAll('records')).catch(
    (error: unknown) => {
      if (!hasUnsavedRecords()) throw error;
      return [];
    },
  );
  return [
    ...stored.filter(({ id }) => !unsaved.has(id)),
    ...Array.from(unsaved.values(), ({ record }) => record),
  ];
}

export async function loadRecord<Data extends Kept>(
  kind: RecordKind<Data>,
  id: string,
): Promise<Result<Loaded<Data>, ReadProblem>> {
  const record = await readStored(id);
  if (!record) return fail('missing');
  const opened = openEnvelope(kind, record);
  if (!opened.ok) return opened;
  const pending = unsaved.get(id);
  const stamp = pending ? pending.storedStamp : record.stamp;
  return succeed({ data: opened.value, stamp, isSaved: !pending });
}

export function toEntry<Data extends Kept>(kind: RecordKind<Data>, data: Data): Entry {
  const { id, name, updatedAt } = data;
  return {
    record: { id, type: kind.type, version: kind.version, data, stamp: newId() },
    summary: { id, name, updatedAt, type: kind.type, ...kind.overview(data) },
  };
}

/** Writes only if the database still holds the copy with this stamp. Gives the new stamp. */
export async function writeEntry(
  entry: Entry,
  stamp: string | undefined,
): Promise<Result<string, WriteProblem>> {
  const { record, summary } = entry;
  try {
    const isWritten = await withDatabase(async (database) => {
      const transaction = database.transaction(['records', 'summaries'], 'readwrite');
      const write = async (): Promise<boolean> => {
        const stored = await transaction.objectStore('records').get(record.id);
        if (stored && stored.stamp !== stamp && stored.stamp !== record.stamp) return false;
        await transaction.objectStore('records').put(record);
        await transaction.objectStore('summaries').put(summary);
        return true;
      };
      // A full disk shows only as an aborted transaction.
      const [result] = await Promise.all([write(), transaction.done]);
      return result;
    });
    unsaved.delete(record.id);
    return isWritten ? succeed(record.stamp) : fail('conflict');
  } catch {
    unsaved.set(record.id, { ...entry, storedStamp: stamp });
    return fail('unavailable');
  }
}

/** Keeps a new record. If the database refuses it, it still opens until the page closes. */
export function addRecord<Data extends Kept>(
  kind: RecordKind<Data>,
  data: Data,
): Promise<Result<string, WriteProblem>> {
  return writeEntry(toEntry(kind, data), undefined);
}

/** Fires an event named after a record's id when this page deletes that record. */
export const deletions = new EventTarget();

/** Gives what was deleted; `writeEntry` puts it back. */
export async function deleteRecord(summary: Summary): Promise<Entry | undefined> {
  deletions.dispatchEvent(new Event(summary.id));
  const record = await readStored(summary.id);
  const wasUnsaved = unsaved.delete(summary.id);
  await withDatabase(async (database) => {
    const transaction = database.transaction(['records', 'summaries'], 'readwrite');
    await Promise.all([
      transaction.objectStore('records').delete(summary.id),
      transaction.objectStore('summaries').delete(summary.id),
      transaction.done,
    ]);
  }).catch((error: unknown) => {
    if (!wasUnsaved) throw error;
  });
  return record && { record, summary };
}

export async function deleteAllRecords(): Promise<void> {
  unsaved.clear();
  await withDatabase(async (database) => {
    const transaction = database.transaction(['records', 'summaries'], 'readwrite');
    await Promise.all([
      transaction.objectStore('records').clear(),
      transaction.objectStore('summaries').clear(),
      transaction.done,
    ]);
  });
}
