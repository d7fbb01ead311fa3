import { range } from '../common/lists.ts';
import { randomStream } from '../common/random.ts';
import { cleanName } from '../common/text.ts';
import { partOf } from '../engine/games.ts';
import { newId } from '../platform/ids.ts';
import type { AnyGame, Deal, LessonTypes, Village } from './contract.ts';
import { gameIdOf, newTable, type Lesson, type Seating } from './lesson.ts';

type Pack = LessonTypes['content'];
type SeatSetup = AnyGame['setup']['seats'][number];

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
export function drawSeats(pack: Pack, count: number, seed: string): SeatSetup[] {
  return randomStream(seed, 'villages')
    .shuffle(pack.villages)
    .slice(0, count)
    .map(({ id }) => ({ village: id, name: '', mayor: null }));
}

/** Every device draws the same villages for a table of the same lesson. */
export function drawTable(pack: Pack, code: string, number: number, groups: number): SeatSetup[] {
  return drawSeats(pack, groups, `${code} ${number}`);
}

export function drawTables(pack: Pack, code: string, groups: readonly number[]): SeatSetup[][] {
  return groups.map((count, index) => drawTable(pack, code, index + 1, count));
}

/** A seat that fits any pack, since each has one village of each kind. */
export type SeatByKind = Omit<SeatSetup, 'village'> & { kind: Village['kind'] };

export function seatsByKind(pack: Pack, seats: readonly SeatSetup[]): SeatByKind[] {
  return seats.flatMap(({ village, ...seat }) =>
    pack.villages.filter(({ id }) => id === village).map(({ kind }) => ({ ...seat, kind })),
  );
}

export function seatsIn(pack: Pack, seats: readonly SeatByKind[]): SeatSetup[] {
  return seats.map(({ kind, ...seat }) => ({
    village: pack.villages.find((village) => village.kind === kind)?.id ?? '',
    ...seat,
  }));
}

export function withStagedDie(
  staged: Choices['stagedDice'],
  round: number,
  die: number | null,
): Choices['stagedDice'] {
  return range(Math.max(staged.length, round)).map((index) =>
    index === round - 1 ? die : (staged[index] ?? null),
  );
}

export function createLesson(name: string, choices: Choices, tables: readonly Seating[]): Lesson {
  const { game, pack, code, settings, stagedDice } = choices;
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
