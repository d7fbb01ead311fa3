import { unwrap } from '../../src/common/result.ts';
import { recordKind } from '../../src/lesson/lesson.record.ts';
import { newId } from '../../src/platform/ids.ts';
import { OpenRecord } from '../../src/storage/open-record.ts';
import { addRecord, loadRecord } from '../../src/storage/store.ts';
import { classLesson } from '../lesson/support/class-lesson.js';

/** Stores a record under an id of its own, since test files share the database. */
export async function openNew(data = classLesson(), kind = recordKind) {
  const id = newId();
  unwrap(await addRecord(kind, { ...data, id, updatedAt: 1000 }));
  return unwrap(await OpenRecord.open(kind, id));
}

export async function storedData({ kind, data }) {
  return unwrap(await loadRecord(kind, data.id)).data;
}

export function asJson(value) {
  return JSON.parse(JSON.stringify(value));
}

export async function released(name) {
  return (await fetch(`/test/fixtures/formats/v1/${name}`)).json();
}

/** Swaps a method for as long as the action runs. */
export async function whilePatched(owner, name, wrap, action) {
  const original = owner[name];
  owner[name] = wrap(original);
  try {
    return await action();
  } finally {
    owner[name] = original;
  }
}

export function whileFull(action) {
  const refuse = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  return whilePatched(IDBObjectStore.prototype, 'put', () => refuse, action);
}
