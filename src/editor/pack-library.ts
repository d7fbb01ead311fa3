import type { Text } from '../common/language.ts';
import { at } from '../common/lists.ts';
import { loadPart } from '../engine/games.ts';
import type { AnyGame, LessonTypes } from '../lesson/contract.ts';
import { gameIdOf } from '../lesson/lesson.ts';
import { OpenRecord } from '../storage/open-record.ts';
import type { Summary } from '../storage/record.ts';
import { listSummaries } from '../storage/store.ts';
import { checkDraft, recordKind, type Draft } from './pack.record.ts';

export interface ListedPack {
  game: string;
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

/** A draft that cannot be read is listed with the first game's, so that it can be deleted. */
async function listOwn(game: string, { id, name }: Summary): Promise<ListedPack | []> {
  const draft = await loadDraft(id);
  if (gameIdOf(draft ?? {}) !== game) return [];
  const { pack, preview } = draft ? checkDraft(draft) : {};
  return {
    game,
    id,
    name: preview?.name.cs ? preview.name : { cs: name, en: name },
    description: preview?.description ?? { cs: '', en: '' },
    isShipped: false,
    isPlayable: Boolean(pack),
  };
}

/** The game's shipped packs, then the teacher's own, newest first. */
export async function listPacks(game: string): Promise<ListedPack[]> {
  const [packs, summaries] = await Promise.all([loadPart(game, 'packs'), listSummaries()]);
  const shipped = packs.ids.map((id) => {
    const { name, description } = packs.load(id).pack;
    return { game, id, name, description, isShipped: true, isPlayable: true };
  });
  const own = summaries.filter(({ type }) => type === 'pack').map((each) => listOwn(game, each));
  return [...shipped, ...(await Promise.all(own)).flat()];
}

/** Gives nothing for a pack that is missing, damaged, another game's or has errors. */
export async function loadPack<G extends LessonTypes = AnyGame>(
  game: string,
  id: string,
): Promise<G['content'] | undefined> {
  const packs = await loadPart(game, 'packs');
  if (packs.ids.includes(id)) return packs.load(id).pack;
  const draft = await loadDraft(id);
  const pack = draft && gameIdOf(draft) === game ? checkDraft(draft).pack : undefined;
  return pack && { ...pack, id };
}

export async function defaultPack(game: string): Promise<AnyGame['content']> {
  const packs = await loadPart(game, 'packs');
  return packs.load(at(packs.ids, 0)).pack;
}
