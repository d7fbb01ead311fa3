import { fail, succeed, type Result } from '../common/result.ts';
import type { RecordKind, RecordType } from './record.ts';

const loaders = import.meta.glob<RecordKind>('../**/*.record.ts', { import: 'recordKind' });

/** Loads a type's reader only when needed, so that the library carries no game's code. */
export async function loadRecordKind(type: RecordType): Promise<Result<RecordKind, 'notLoaded'>> {
  const load = Object.entries(loaders).find(([path]) => path.endsWith(`/${type}.record.ts`))?.[1];
  if (!load) throw new Error(`No reader for records of type ${type}`);
  const kind = await load().catch(console.error);
  return kind ? succeed(kind) : fail('notLoaded');
}
