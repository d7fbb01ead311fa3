import { range } from '../../../common/lists.ts';

/** A house's number: 0 is A1, 4 is A5, 5 is B1, 79 is P5. Lists of houses are sorted. */
export type House = number;

export const ROW_LETTERS = 'ABCDEFGHIJKLMNOP';
export const ROW_LENGTH = 5;
export const HOUSE_COUNT = ROW_LETTERS.length * ROW_LENGTH;
export const ALL_HOUSES: readonly House[] = range(HOUSE_COUNT);

export function rowOf(house: House): number {
  return Math.floor(house / ROW_LENGTH);
}

export function housesOfRow(row: number): House[] {
  return range(ROW_LENGTH).map((offset) => row * ROW_LENGTH + offset);
}

/** "A1" … "P5". */
export function houseName(house: House): string {
  return `${ROW_LETTERS.charAt(rowOf(house))}${(house % ROW_LENGTH) + 1}`;
}

/** All zeros between calls. Making one for each call would take longer than the merging. */
const isListed = new Uint8Array(HOUSE_COUNT);

/** Every house of the lists, once, in order. */
export function mergeHouses(...lists: readonly (readonly House[])[]): House[] {
  for (const list of lists) for (const house of list) isListed[house] = 1;
  const merged: House[] = [];
  for (let house = 0; house < HOUSE_COUNT; house++) if (isListed[house]) merged.push(house);
  isListed.fill(0);
  return merged;
}

export function housesOutside(houses: readonly House[], others: readonly House[]): House[] {
  for (const house of others) isListed[house] = 1;
  const outside = houses.filter((house) => !isListed[house]);
  isListed.fill(0);
  return outside;
}

function printRow(letter: string, numbers: readonly number[]): string[] {
  if (numbers.length === ROW_LENGTH) return [letter];
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, run) =>
    start === ends[run] ? `${letter} ${start}` : `${letter} ${start}-${ends[run]}`,
  );
}

/** "A 1-3, A 5, B". Every item has its letter, so that no spreadsheet takes it for a date. */
export function printHouses(houses: readonly House[]): string {
  const listed = new Set(houses);
  return Array.from(ROW_LETTERS)
    .flatMap((letter, row) => {
      const offsets = range(ROW_LENGTH).filter((offset) => listed.has(row * ROW_LENGTH + offset));
      return printRow(
        letter,
        offsets.map((offset) => offset + 1),
      );
    })
    .join(', ');
}
