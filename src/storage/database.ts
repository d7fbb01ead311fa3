import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import type { Envelope, Summary } from './record.ts';

export interface StoredRecord extends Envelope {
  id: string;
  /** Changes with every write, so that a tab can tell when another has written. */
  stamp: string;
}

/** A record and its line in the library. */
export interface Entry {
  record: StoredRecord;
  summary: Summary;
  /** The paths of the parts to keep apart. */
  parts?: readonly string[];
}

export interface Binned extends Entry {
  deletedAt: number;
}

interface Schema extends DBSchema {
  /** The data lacks the parts that are listed. */
  records: { key: string; value: StoredRecord & Pick<Entry, 'parts'> };
  parts: { key: [id: string, path: string]; value: { id: string; path: string; part: unknown } };
  /** Small copies for the library, written in the same transaction as their records. */
  summaries: { key: string; value: Summary };
  bin: { key: [deletedAt: number, id: string]; value: Binned };
  /** Outlasts the bin, and tells a deleted record from one that the browser has cleared. */
  deleted: { key: string; value: { id: string; deletedAt: number; stamp?: string } };
}

const STORE_NAMES = ['records', 'parts', 'summaries', 'bin', 'deleted'] as const;

type Database = IDBPDatabase<Schema>;
type StoreName = (typeof STORE_NAMES)[number];
export type Stores = {
  [Name in StoreName]: IDBPObjectStore<Schema, StoreName[], Name, 'readwrite'>;
};

const DATABASE_NAME = 'inundo-classroom';
const DATABASE_VERSION = 2;
export const BIN_DAYS = 30;

let connection: Promise<Database> | undefined;

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = undefined;
}

function upgrade(database: Database, oldVersion: number): void {
  if (oldVersion < 1) {
    database.createObjectStore('records', { keyPath: 'id' });
    database.createObjectStore('summaries', { keyPath: 'id' });
  }
  // Records stay whole until they are next saved, so this step cannot run out of time or space.
  if (oldVersion < 2) {
    database.createObjectStore('parts', { keyPath: ['id', 'path'] });
    database.createObjectStore('bin', { keyPath: ['deletedAt', 'record.id'] });
    database.createObjectStore('deleted', { keyPath: 'id' });
  }
}

export function clearExpired(database: Database): Promise<void> {
  const expired = IDBKeyRange.upperBound([Date.now() - BIN_DAYS * 86_400_000]);
  return database.delete('bin', expired).catch(console.error);
}

async function connect(): Promise<Database> {
  const database = await new Promise<Database>((resolve, reject) => {
    openDB<Schema>(DATABASE_NAME, DATABASE_VERSION, {
      upgrade,
      blocked: () => reject(new Error('Another tab holds an older database open')),
      blocking: disconnect,
      terminated: disconnect,
    }).then(resolve, reject);
  });
  void clearExpired(database);
  return database;
}

/**
 * Tries twice, since iOS drops the connection of a page in the background. Callers turn a failure
 * into words for the user, so its cause is logged here.
 */
export async function withDatabase<Value>(
  use: (database: Database) => Promise<Value>,
): Promise<Value> {
  const attempt = async (): Promise<Value> => {
    try {
      return await use(await (connection ??= connect()));
    } catch (error) {
      console.error(error);
      disconnect();
      throw error;
    }
  };
  return attempt().catch(attempt);
}

/** Makes all of its changes, or none. */
export function withStores<Value>(use: (stores: Stores) => Promise<Value>): Promise<Value> {
  return withDatabase(async (database) => {
    const transaction = database.transaction([...STORE_NAMES], 'readwrite');
    const stores = STORE_NAMES.map((name) => [name, transaction.objectStore(name)]);
    const work = async (): Promise<Value> => use(Object.fromEntries(stores));
    try {
      // A full disk shows only as an aborted transaction.
      const [value] = await Promise.all([work(), transaction.done]);
      return value;
    } catch (error) {
      // A request that throws, unlike one that fails, would let the earlier ones be committed.
      if (!transaction.error) transaction.abort();
      throw error;
    }
  });
}

export function isDatabaseReadable(): Promise<boolean> {
  return withDatabase((database) => database.count('summaries')).then(
    () => true,
    () => false,
  );
}
