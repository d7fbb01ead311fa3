import type { Kept, Played, RecordKind } from './record.ts';

/** Why a copy is the newer: it goes on from the other, or was played later, or edited later. */
export type Lead = 'further' | 'played' | 'edited';

const LABELS: readonly string[] = ['name', 'updatedAt', 'editedAt'] satisfies (keyof Kept)[];

function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function holdsAllOf(whole: Played, start: Played): boolean {
  return Object.entries(start).every(([game, moves]) =>
    moves.every((move, index) => isSame(move, whole[game]?.[index])),
  );
}

function isWork<Data extends Kept>(kind: RecordKind<Data>, before: Data, after: Data): boolean {
  if (!kind.played) {
    const fields = Object.keys(after).filter((key) => !LABELS.includes(key)) as (keyof Data)[];
    return fields.some((field) => !isSame(before[field], after[field]));
  }
  const earlier = kind.played(before);
  const later = kind.played(after);
  const isUndo = Object.entries(later).some(
    ([game, moves]) => moves.length < (earlier[game]?.length ?? 0),
  );
  return isUndo || !holdsAllOf(earlier, later);
}

/** Gives a change its date. A new name, or a game's settings, leave `updatedAt` as it was. */
export function dated<Data extends Kept>(
  kind: RecordKind<Data>,
  before: Data,
  after: Data,
  now: number,
): Data {
  return isWork(kind, before, after)
    ? { ...after, updatedAt: now }
    : { ...after, updatedAt: before.updatedAt, editedAt: now };
}

/** Moves count before dates, which a wrong clock or a renaming in the first release may have set. */
export function leadOf<Data extends Kept>(
  kind: RecordKind<Data>,
  copy: Data,
  other: Data,
): Lead | undefined {
  const own = kind.played?.(copy) ?? {};
  const others = kind.played?.(other) ?? {};
  const holdsOther = holdsAllOf(own, others);
  if (holdsOther !== holdsAllOf(others, own)) return holdsOther ? 'further' : undefined;
  if (copy.updatedAt !== other.updatedAt)
    return copy.updatedAt > other.updatedAt ? 'played' : undefined;
  return (copy.editedAt ?? 0) > (other.editedAt ?? 0) ? 'edited' : undefined;
}
