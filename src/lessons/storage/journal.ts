import { readPreference, writePreference } from '../../ui/preferences.ts';
import type { Kept, RecordKind } from './record.ts';

// On a slow machine a database write outlasts the drawing of the move that it saves. Until it has
// ended, the change is also in `localStorage`, which is written at once.

/** A record's data under the stamp that it has, or is about to have, in the database. */
export interface Copy<Data> {
  data: Data;
  stamp: string | undefined;
}

interface Change {
  version: number;
  /** The stamps of the copies that it applies to. */
  stamps: (string | undefined)[];
  /** Fields that are only named, since a lesson's pack would make every tap slower. */
  kept: string[];
  changed: Record<string, unknown>;
}

function keyOf(id: string): string {
  return `journal:${id}`;
}

/** Notes how to get `data` from whichever of the copies the database is left with. */
export function noteChange<Data extends Kept>(
  { version }: RecordKind<Data>,
  data: Data,
  copies: readonly Copy<Data>[],
): void {
  const stamps = copies.map(({ stamp }) => stamp);
  const change: Change = { version, stamps, kept: [], changed: {} };
  for (const key in data) {
    if (copies.every((copy) => copy.data[key] === data[key])) change.kept.push(key);
    else change.changed[key] = data[key];
  }
  writePreference(keyOf(data.id), JSON.stringify(change));
}

export function hasChange(id: string): boolean {
  return readPreference(keyOf(id)) !== null;
}

export function forgetChange(id: string): void {
  writePreference(keyOf(id), null);
}

/** The data that a tab was about to write over this copy when it was killed, if any. */
export function recoverChange<Data extends Kept>(
  kind: RecordKind<Data>,
  { data, stamp }: Copy<Data>,
): Data | undefined {
  try {
    const change: Change | null = JSON.parse(readPreference(keyOf(data.id)) ?? 'null');
    if (change?.version !== kind.version || !change.stamps.includes(stamp)) return undefined;
    const kept = Object.entries(data).filter(([key]) => change.kept.includes(key));
    const read = kind.read({ ...Object.fromEntries(kept), ...change.changed }, kind.version);
    return read.ok ? read.value : undefined;
  } catch {
    return undefined;
  }
}
