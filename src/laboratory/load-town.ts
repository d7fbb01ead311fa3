import { unwrap } from '../common/result.ts';
import { shippedTown } from '../town/model/shipped-town.ts';
import { readTown } from '../town/model/town-file.ts';
import type { Town } from '../town/model/town.ts';

/** The town that a link, a lesson or a saved experiment names. With no id it is the shipped one. */
export async function loadTown(id?: string): Promise<Town | undefined> {
  if (!id) return shippedTown();
  const [{ recordKind }, { loadRecord }] = await Promise.all([
    import('./keeping/town.record.ts'),
    import('../storage/store.ts'),
  ]);
  const loaded = await loadRecord(recordKind, id);
  if (!loaded.ok) return undefined;
  const { name, file } = loaded.value.data;
  return { ...unwrap(readTown(file)), name: { cs: name, en: name } };
}
