import { downloadJson, fileName } from '../platform/files.ts';
import { printBackup, printFile } from './print-file.ts';
import type { Envelope, Kept, RecordKind } from './record.ts';
import { unsaved } from './unsaved.ts';

interface InUse {
  kind: Pick<RecordKind, 'type' | 'version'>;
  data: Kept;
}

const uses = new Set<{ record: InUse }>();

/** Gives the function that ends this use. */
export function noteInUse(record: InUse): () => void {
  const use = { record };
  uses.add(use);
  return () => uses.delete(use);
}

function workAtHand(): Envelope[] {
  const work = new Map<string, Envelope>();
  for (const [id, { record }] of unsaved) work.set(id, record);
  for (const { record } of uses) work.set(record.data.id, { ...record.kind, data: record.data });
  return [...work.values()];
}

export function hasWorkAtHand(): boolean {
  return workAtHand().length > 0;
}

/** Saves the open and unsaved records as one file. It needs no database and loads no code. */
export function downloadWorkAtHand(): void {
  const work = workAtHand();
  const only = work.length === 1 ? work[0] : undefined;
  const name = fileName(only ? (only.data as Kept).name : '', 'inundo.json');
  downloadJson(name, only ? printFile(only) : printBackup(work));
}
