import type { Text } from '../common/language.ts';
import { OpenRecord } from '../storage/open-record.ts';
import { listSummaries } from '../storage/store.ts';
import { checkTables } from '../games/inundo/pack/tables/check-tables.ts';
import type { Pack } from '../games/inundo/pack/pack.ts';
import { SHIPPED_PACK_IDS, shippedPack } from '../games/inundo/pack/shipped-packs.ts';
import { recordKind, type Draft } from './pack.record.ts';

export interface ListedPack {
  id: string;
  name: Text;
  description: Text;
  isShipped: boolean;
  isPlayable: boolean;
}

/** Opening waits for the editor's last save, so a lesson never starts from an older copy. */
export async function loadDraft(id: string): Promise<Draft | undefined> {
  const opened = await OpenRecord.open(recordKind, id);
  return opened.ok ? opened.value.data : undefined;
}

async function listOwn(id: string, recordName: string): Promise<ListedPack> {
  const draft = await loadDraft(id);
  const { pack, preview } = draft ? checkTables(draft.tables) : {};
  return {
    id,
    name: preview?.name.cs ? preview.name : { cs: recordName, en: recordName },
    description: preview?.description ?? { cs: '', en: '' },
    isShipped: false,
    isPlayable: Boolean(pack),
  };
}

/** The shipped packs, then the teacher's own, newest first. */
export async function listPacks(): Promise<ListedPack[]> {
  const shipped = SHIPPED_PACK_IDS.map((id) => {
    const { name, description } = shippedPack(id);
    return { id, name, description, isShipped: true, isPlayable: true };
  });
  const summaries = (await listSummaries()).filter(({ type }) => type === 'pack');
  return [...shipped, ...(await Promise.all(summaries.map(({ id, name }) => listOwn(id, name))))];
}

/** Gives nothing for a pack that is missing, damaged or has errors. */
export async function loadPack(id: string): Promise<Pack | undefined> {
  if (SHIPPED_PACK_IDS.includes(id)) return shippedPack(id);
  const draft = await loadDraft(id);
  const pack = draft && checkTables(draft.tables).pack;
  return pack && { ...pack, id };
}
