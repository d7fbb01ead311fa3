import { readPreference, writePreference } from '../platform/preferences.ts';
import { isSamePart, partOf, withoutParts, withParts } from './parts.ts';
import { openEnvelope, type Kept, type RecordKind } from './record.ts';

// On a slow machine a database write outlasts the drawing of the move that it saves. Until it has
// ended, the change is also in `localStorage`, which is written at once.

/** A record's data under the stamp that it has, or is about to have, in the database. */
export interface Copy<Data> {
  data: Data;
  stamp: string;
}

/** A copy that the database may hold. With no stamp it holds none, and the data may be unknown. */
export type Base<Data> = Partial<Copy<Data>>;

interface Change {
  version: number;
  /** Whichever tab saves the change uses this stamp, so that its author knows it for its own. */
  stamp: string;
  /** The stamps of the copies that it applies to. */
  bases: (string | undefined)[];
  /** Fields that are only named, since writing them would make every tap slower. */
  kept: string[];
  /** Likewise for parts of the changed fields. The first release wrote none. */
  keptParts?: string[];
  changed: Record<string, unknown>;
}

function keyOf(id: string): string {
  return `journal:${id}`;
}

/** Notes how to get a copy from whichever of the bases the database is left with. */
export function noteChange<Data extends Kept>(
  kind: RecordKind<Data>,
  { data, stamp }: Copy<Data>,
  bases: readonly Base<Data>[],
): void {
  const stamps = bases.map((base) => base.stamp);
  // Nothing would ever find or clear the entry of a record that the database has never held.
  if (stamps.includes(undefined)) return;
  const isKept = (path: string): boolean =>
    bases.every((base) => isSamePart(base.data, data, path));
  const keptParts = kind.parts?.(data).filter(isKept) ?? [];
  const rest = withoutParts(data, keptParts) as Data;
  const { version } = kind;
  const change: Change = { version, stamp, bases: stamps, kept: [], keptParts, changed: {} };
  for (const key in data) {
    if (bases.every((base) => base.data?.[key] === data[key])) change.kept.push(key);
    else change.changed[key] = rest[key];
  }
  writePreference(keyOf(data.id), JSON.stringify(change));
}

export function hasChange(id: string): boolean {
  return readPreference(keyOf(id)) !== null;
}

function readChange(id: string): Change | null {
  try {
    return JSON.parse(readPreference(keyOf(id)) ?? 'null');
  } catch {
    return null;
  }
}

/** With a stamp, it leaves any other change alone. */
export function forgetChange(id: string, stamp?: string): void {
  if (!stamp || readChange(id)?.stamp === stamp) writePreference(keyOf(id), null);
}

/** The copy that a tab was about to write over this one, if any. */
export function recoverChange<Data extends Kept>(
  kind: RecordKind<Data>,
  { data, stamp }: Copy<Data>,
): Copy<Data> | undefined {
  try {
    const change = readChange(data.id);
    if (change?.version !== kind.version || !change.bases.includes(stamp)) return undefined;
    const kept = Object.entries(data).filter(([key]) => change.kept.includes(key));
    const fields = { ...Object.fromEntries(kept), ...change.changed };
    const whole = withParts(fields, change.keptParts ?? [], (path) => partOf(data, path));
    const read = openEnvelope(kind, { type: kind.type, version: kind.version, data: whole });
    return read.ok && change.stamp ? { data: read.value, stamp: change.stamp } : undefined;
  } catch (error) {
    console.error(error);
    return undefined;
  }
}
