import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import type { Envelope, Summary } from './record.ts';

export interface StoredRecord extends Envelope {
  id: string;
  /** Changes with every write, so that a tab can tell when another has written. */
  stamp: string;
}

interface Schema extends DBSchema {
  records: { key: string; value: StoredRecord };
  /** Small copies for the library, written in the same transaction as their records. */
  summaries: { key: string; value: Summary };
}

type Database = IDBPDatabase<Schema>;
type StoreName = 'records' | 'summaries';
type Stores = { [Name in StoreName]: IDBPObjectStore<Schema, StoreName[], Name, 'readwrite'> };

const DATABASE_NAME = 'inundo-classroom';
const DATABASE_VERSION = 1;

let connection: Promise<Database> | undefined;

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = undefined;
}

function connect(): Promise<Database> {
  return new Promise((resolve, reject) => {
    openDB<Schema>(DATABASE_NAME, DATABASE_VERSION, {
      upgrade(database) {
        database.createObjectStore('records', { keyPath: 'id' });
        database.createObjectStore('summaries', { keyPath: 'id' });
      },
      blocked: () => reject(new Error('Another tab holds an older database open')),
      blocking: disconnect,
      terminated: disconnect,
    }).then(resolve, reject);
  });
}

/** Tries twice, since iOS drops the connection of a page in the background. */
export async function withDatabase<Value>(
  use: (database: Database) => Promise<Value>,
): Promise<Value> {
  const attempt = async (): Promise<Value> => {
    try {
      return await use(await (connection ??= connect()));
    } catch (error) {
      disconnect();
      throw error;
    }
  };
  return attempt().catch(attempt);
}

/** Changes both stores, or neither. */
export function withStores<Value>(use: (stores: Stores) => Promise<Value>): Promise<Value> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['records', 'summaries'], 'readwrite');
    const records = transaction.objectStore('records');
    const summaries = transaction.objectStore('summaries');
    // A full disk shows only as an aborted transaction.
    const [value] = await Promise.all([use({ records, summaries }), transaction.done]);
    return value;
  });
}

export function isDatabaseReadable(): Promise<boolean> {
  return withDatabase((database) => database.count('summaries')).then(
    () => true,
    () => false,
  );
}
