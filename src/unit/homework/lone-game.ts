import { defaultPack } from '../../editor/pack-library.ts';
import { loadPart } from '../../engine/games.ts';
import { createLesson, drawSeats } from '../../lesson/choices.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { addRecord } from '../../storage/store.ts';
import type { Task } from '../model/unit.ts';

/** Stores a game against computer mayors, and gives its id. The class's code deals the class's floods. */
export async function startLoneGame(
  name: string,
  { game, code, stagedDice }: Extract<Task, { kind: 'game' }>,
): Promise<string> {
  const [planning, pack] = await Promise.all([
    loadPart(game, 'planning'),
    defaultPack(game),
    loadPart(game, 'lesson'),
  ]);
  const { opponents, ownSeat = 0 } = planning;
  const mayors = [...opponents.slice(0, ownSeat), null, ...opponents.slice(ownSeat)];
  const seats = drawSeats(pack, mayors.length, code).map((seat, index) => ({
    ...seat,
    mayor: mayors[index] ?? null,
  }));
  const lesson = createLesson(name, { ...planning.defaults(true), game, pack, code, stagedDice }, [
    { seats },
  ]);
  await addRecord(recordKind, lesson);
  return lesson.id;
}
