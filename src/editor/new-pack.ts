import { gamesWith } from '../engine/games.ts';
import { FIRST_GAME } from '../lesson/lesson.ts';
import { newId } from '../platform/ids.ts';
import { MAX_NAME_LENGTH } from '../sheets/tables/cells.ts';
import { addRecord } from '../storage/store.ts';
import { localize } from '../ui/localize.ts';
import { editorMessages } from './messages.ts';
import { listPacks, type ListedPack } from './pack-library.ts';
import { loadPacks, packsOf, recordKind, withName, type Draft } from './pack.record.ts';

export type Source = Pick<Draft, 'game' | 'origin' | 'tables'>;

/** Files and links leave the first game unnamed, as the first release did. */
export function named({ game = FIRST_GAME }: Pick<Draft, 'game'>): Pick<Draft, 'game'> {
  return game === FIRST_GAME ? {} : { game };
}

export function shippedSource({ game, id }: Pick<ListedPack, 'game' | 'id'>): Source {
  return { game, origin: id, tables: packsOf({ game }).load(id).tables };
}

export async function listEveryPack(): Promise<ListedPack[]> {
  const games = gamesWith('packs');
  await Promise.all(games.map(loadPacks));
  return (await Promise.all(games.map(listPacks))).flat();
}

/** Stores a teacher's pack, and gives its id. A name that is taken is marked as a copy. */
export async function addPack({ game, origin, tables }: Source, wished: string): Promise<string> {
  const taken = (await listEveryPack()).map(({ name }) => localize(name));
  let name = wished;
  for (let count = 1; taken.includes(name); count++) {
    name = `${localize(editorMessages).copyOf(wished.slice(0, MAX_NAME_LENGTH - 20))}${count > 1 ? ` ${count}` : ''}`;
  }
  const id = newId();
  await addRecord(recordKind, {
    id,
    name,
    updatedAt: Date.now(),
    ...named({ game }),
    origin,
    tables: withName(tables, name),
  });
  return id;
}
