import { preferenceNames, readPreference, writePreference } from '../platform/preferences.ts';
import type { Entry } from './database.ts';

export interface Unsaved extends Entry {
  /** Those of the copies that it may replace. Undefined stands for no copy. */
  stamps: readonly (string | undefined)[];
}

const KEY = 'unsaved:';

/** What the database refused, by id, so that play can go on. */
export const unsaved = new Map<string, Unsaved>();

/** Between an erasure and the reload, a phone's or a computer's move would be stored again. */
export const saving = { isStopped: false };

export function hasUnsavedRecords(): boolean {
  return unsaved.size > 0;
}

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

/**
 * Safari on an iPad closes or reloads a tab without `beforeunload`. The journal keeps changes to
 * stored records; this keeps a record that the database has never held.
 */
export function keepOverReload(id: string): void {
  const entry = unsaved.get(id);
  if (entry?.stamps.includes(undefined)) writePreference(KEY + id, JSON.stringify(entry));
}

export function forgetUnsaved(id: string): void {
  if (unsaved.delete(id)) writePreference(KEY + id, null);
}

for (const name of preferenceNames().filter((each) => each.startsWith(KEY))) {
  try {
    const entry: Unsaved = JSON.parse(readPreference(name) ?? '');
    unsaved.set(entry.summary.id, { ...entry, stamps: [undefined] });
  } catch (error) {
    console.error(error);
  }
}
