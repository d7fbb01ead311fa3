import type { Entry, StoredRecord, Stores } from './database.ts';
import type { Base } from './journal.ts';
import { isSamePart, partOf, withoutParts, withParts } from './parts.ts';

// How one record lies in the database's stores. Each function runs inside a transaction.

/** What another tab has done to a record since this one read it. */
export type Obstacle = 'conflict' | 'deleted';

interface Readers {
  records: Pick<Stores['records'], 'get'>;
  parts: Pick<Stores['parts'], 'getAll'>;
}

/** In a key, a list sorts after every string. */
function partsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export async function getRecord(stores: Readers, id: string): Promise<StoredRecord | undefined> {
  const stored = await stores.records.get(id);
  if (!stored?.parts) return stored;
  const { parts, ...record } = stored;
  const rows = await stores.parts.getAll(partsOf(id));
  const partAt = (path: string): unknown => rows.find((row) => row.path === path)?.part;
  return { ...record, data: withParts(record.data, parts, partAt) };
}

/** A record that is gone with no deletion was cleared by the browser, and is written again. */
export function obstacleTo(
  bases: readonly Base<unknown>[],
  stored: StoredRecord | undefined,
  deletion: unknown,
): Obstacle | undefined {
  if (bases.some(({ stamp }) => stamp === stored?.stamp)) return undefined;
  if (stored) return 'conflict';
  return deletion ? 'deleted' : undefined;
}

export async function putRecord(
  stores: Stores,
  { record, summary, parts = [] }: Entry,
  bases: readonly Base<unknown>[],
): Promise<Obstacle | undefined> {
  const { id, data } = record;
  const stored = await stores.records.get(id);
  const deletion = stored ? undefined : await stores.deleted.get(id);
  // The record's own stamp is there if a dropped connection hid a first try's success.
  const known = [...bases, { stamp: record.stamp }];
  const obstacle = obstacleTo(known, stored, deletion);
  if (obstacle) return obstacle;

  const held = stored?.parts ?? [];
  const base = bases.find(({ stamp }) => stamp === stored?.stamp);
  const isHeld = (path: string): boolean =>
    stored?.version === record.version && held.includes(path) && isSamePart(base?.data, data, path);
  const requests = [
    () => stores.records.put({ ...record, parts, data: withoutParts(data, parts) }),
    () => stores.summaries.put(summary),
    ...held
      .filter((path) => !parts.includes(path))
      .map((path) => () => stores.parts.delete([id, path])),
    ...parts
      .filter((path) => !isHeld(path))
      .map((path) => () => stores.parts.put({ id, path, part: partOf(data, path) })),
  ];
  // Made async, a request that throws leaves no earlier one's rejection unhandled.
  await Promise.all(requests.map(async (request) => request()));
  if (!deletion) return undefined;
  await stores.deleted.delete(id);
  // Any other copy in the bin may hold moves that this one lacks.
  const isSameCopy = known.some(({ stamp }) => stamp && stamp === deletion.stamp);
  if (isSameCopy) await stores.bin.delete([deletion.deletedAt, id]);
  return undefined;
}

export async function removeRecord(
  { records, summaries, parts }: Stores,
  id: string,
): Promise<void> {
  await Promise.all([records.delete(id), summaries.delete(id), parts.delete(partsOf(id))]);
}
