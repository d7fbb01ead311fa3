import { range } from '../common/lists.ts';
import { randomStream } from '../common/random.ts';
import { cleanName } from '../common/text.ts';
import { partOf } from '../engine/games.ts';
import { newId } from '../platform/ids.ts';
import type { AnyGame, Deal, LessonTypes, Village } from './contract.ts';
import { FIRST_GAME, gameIdOf, newTable, type Lesson, type Seating } from './lesson.ts';

type Pack = LessonTypes['content'];
export type SeatOf<G extends LessonTypes = AnyGame> = G['setup']['seats'][number];

export const CODE_LENGTH = 5;
export const MAX_CODE_LENGTH = 12;
export const MAX_NAME_LENGTH = 24;

/** What all the tables of a lesson share. */
export type Choices<G extends LessonTypes = AnyGame> = G['variant'] &
  Omit<Deal<G>, 'seats'> &
  Pick<Lesson<G>, 'game' | 'pack' | 'settings'>;

/** Capital letters without accents, and digits, so that any keyboard can type it. */
export function cleanCode(typed: string): string {
  const plain = typed.normalize('NFD').toUpperCase();
  return plain.replace(/[^A-Z\d]/g, '').slice(0, MAX_CODE_LENGTH);
}

/** Draws a village for each group. */
export function drawSeats(pack: Pack, count: number, seed: string): SeatOf[] {
  return randomStream(seed, 'villages')
    .shuffle(pack.villages)
    .slice(0, count)
    .map(({ id }) => ({ village: id, name: '', mayor: null }));
}

/** Every device draws the same villages for a table of the same lesson. */
export function drawTable(pack: Pack, code: string, number: number, groups: number): SeatOf[] {
  return drawSeats(pack, groups, `${code} ${number}`);
}

export function drawTables(pack: Pack, code: string, groups: readonly number[]): SeatOf[][] {
  return groups.map((count, index) => drawTable(pack, code, index + 1, count));
}

/** A seat that can follow the teacher to another pack. */
export type SeatByKind = SeatOf & Pick<Village, 'kind'>;

export function seatsByKind(pack: Pack, seats: readonly SeatOf[]): SeatByKind[] {
  return seats.flatMap((seat) =>
    pack.villages.filter(({ id }) => id === seat.village).map(({ kind }) => ({ ...seat, kind })),
  );
}

/** Each seat gets its own village if the pack has it, or else a free one, best of the same kind. */
export function seatsIn(pack: Pack, seats: readonly SeatByKind[]): SeatOf[] {
  let free = pack.villages;
  return seats.flatMap(({ kind, ...seat }) => {
    const alike = free.filter((village) => village.kind === kind);
    const taken = alike.find(({ id }) => id === seat.village) ?? alike[0] ?? free[0];
    free = free.filter((village) => village !== taken);
    return taken ? { ...seat, village: taken.id } : [];
  });
}

export interface StagedDie {
  round: number;
  /** Null leaves the round to chance. */
  die: number | null;
}

export function withStagedDie(
  staged: Choices['stagedDice'],
  { round, die }: StagedDie,
): Choices['stagedDice'] {
  return range(Math.max(staged.length, round)).map((index) =>
    index === round - 1 ? die : (staged[index] ?? null),
  );
}

/** The first game goes without saying in lessons and addresses, as it did in the first release. */
export function namedGame(id: string): string | undefined {
  return id === FIRST_GAME ? undefined : id;
}

export function createLesson(name: string, choices: Choices, tables: readonly Seating[]): Lesson {
  const { pack, code, settings, stagedDice } = choices;
  const game = namedGame(gameIdOf(choices));
  const { deal } = partOf(gameIdOf(choices), 'lesson');
  const now = Date.now();
  return {
    id: newId(),
    ...(game && { game }),
    name: cleanName(name),
    createdAt: now,
    updatedAt: now,
    code,
    pack,
    settings,
    stagedDice,
    tables: tables.map(({ seats, groups }) => ({
      ...newTable(newId(), deal(pack, { ...choices, seats })),
      ...(groups && { groups }),
    })),
  };
}
