import { range } from '../common/lists.ts';
import { randomStream } from '../common/random.ts';
import { cleanName } from '../common/text.ts';
import type { Pack, Village } from '../games/inundo/pack/pack.ts';
import { createSetup, type SeatSetup, type Variant } from '../games/inundo/rules/setup.ts';
import { DEFAULT_SETTINGS, newTable, type Lesson, type LessonSettings } from './lesson.ts';
import { newId, randomCode } from '../platform/ids.ts';

export const CODE_LENGTH = 5;
export const MAX_CODE_LENGTH = 12;
export const MAX_NAME_LENGTH = 24;

/** What all the tables of a lesson share. */
export interface Choices extends Variant {
  pack: Pack;
  code: string;
  /** By round; null leaves a round to chance. */
  stagedDice: readonly (number | null)[];
  settings: LessonSettings;
}

export interface TableChoices {
  seats: readonly SeatSetup[];
  groups?: readonly (readonly string[])[];
}

export function defaultChoices(pack: Pack, isFirstTime: boolean): Choices {
  return {
    pack,
    code: randomCode(CODE_LENGTH),
    short: isFirstTime,
    brisk: false,
    playOn: false,
    stagedDice: [],
    settings: { ...DEFAULT_SETTINGS, guided: isFirstTime },
  };
}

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

export function createLesson(
  name: string,
  choices: Choices,
  tables: readonly TableChoices[],
): Lesson {
  const { pack, code, settings, stagedDice } = choices;
  const now = Date.now();
  return {
    id: newId(),
    name: cleanName(name),
    createdAt: now,
    updatedAt: now,
    code,
    pack,
    settings,
    stagedDice,
    tables: tables.map(({ seats, groups }) => ({
      ...newTable(newId(), createSetup(pack, { ...choices, seats })),
      ...(groups && { groups }),
    })),
  };
}
