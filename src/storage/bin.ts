import { clearExpired, withDatabase, withStores, type Binned } from './database.ts';
import { checkEnvelope, merge, settle } from './import.ts';
import { writeEntry } from './store.ts';

/** The last deleted first. */
export function listBin(): Promise<Binned[]> {
  return withDatabase(async (database) => {
    await clearExpired(database);
    return (await database.getAll('bin')).reverse();
  }).catch(() => []);
}

export async function deleteFromBin(items: readonly Binned[]): Promise<void> {
  await withStores(({ bin }) =>
    Promise.all(items.map(({ deletedAt, record }) => bin.delete([deletedAt, record.id]))),
  );
}

/** For a record whose id has since come back from a file. */
async function addBeside({ record }: Binned): Promise<boolean> {
  const arrival = await checkEnvelope(record);
  if (!arrival.ok) return false;
  const merged = await merge(arrival.value);
  return (typeof merged === 'string' ? merged : await settle(merged, 'both')) !== 'unsaved';
}

/** Replaces nothing in the library. Gives false, and leaves it in the bin, if it cannot be saved. */
export async function restoreFromBin(item: Binned): Promise<boolean> {
  const written = await writeEntry(item);
  const isBack = written.ok || (written.error === 'conflict' && (await addBeside(item)));
  if (isBack) await deleteFromBin([item]);
  return isBack;
}
