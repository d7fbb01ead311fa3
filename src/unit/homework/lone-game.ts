import * as v from 'valibot';
import { packsIn } from '../../classroom/tables/invite/invitation.ts';
import { extrasSchema } from '../../classroom/tables/invite/parcel.ts';
import { gamesWith, loadPart } from '../../engine/games.ts';
import { createLesson, drawSeats } from '../../lesson/choices.ts';
import type { AnyGame } from '../../lesson/contract.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { addRecord } from '../../storage/store.ts';
import type { Task } from '../model/unit.ts';

type GameTask = Extract<Task, { kind: 'game' }>;
type Pack = AnyGame['content'];

/** The pack that the class played with. Nothing if this release cannot make it out. */
export async function packOf({ game, pack }: GameTask): Promise<Pack | undefined> {
  if (!gamesWith('unit').includes(game)) return undefined;
  await Promise.all([loadPart(game, 'lesson'), loadPart(game, 'handIn')]);
  const extras = v.safeParse(extrasSchema, { pack });
  const found = extras.success && packsIn(game, extras.output);
  return found && found.ok ? found.value[0] : undefined;
}

/** Stores a game against computer mayors, and gives its id. The class's code deals the class's floods. */
export async function startLoneGame(
  name: string,
  { game, code, stagedDice }: GameTask,
  pack: Pack,
): Promise<string> {
  const planning = await loadPart(game, 'planning');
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
