import { fail, succeed, type Result } from '../common/result.ts';
import type { RecordKind } from './record.ts';

/** By record type. A reader loads only when needed, so that the library carries no game's code. */
export type RecordLoaders = Readonly<Record<string, () => Promise<{ recordKind: RecordKind }>>>;

const loaders = new Map<string, RecordLoaders[string]>();

export function hostRecords(records: RecordLoaders): void {
  for (const [type, load] of Object.entries(records)) loaders.set(type, load);
}

/** A type that nothing here reads can only be a later release's. */
export async function loadRecordKind(
  type: string,
): Promise<Result<RecordKind, 'newer' | 'notLoaded'>> {
  const load = loaders.get(type);
  if (!load) return fail('newer');
  const loaded = await load().catch(console.error);
  return loaded ? succeed(loaded.recordKind) : fail('notLoaded');
}
