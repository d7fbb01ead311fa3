import * as v from 'valibot';
import { COLOURS } from './rules/board.ts';

export const MAX_NAME_LENGTH = 20;
const LATEST_TIME = 8.64e15;

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function listOf<Item>(
  item: v.GenericSchema<Item>,
  min: number,
  max: number,
): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.minLength(min), v.maxLength(max));
}

export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const timeSchema = whole(0, LATEST_TIME);
export const seatSchema = whole(0, COLOURS.length - 1);
export const keptEntries = { id: idSchema, name: v.string(), updatedAt: timeSchema };
export const playerEntries = {
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  isComputer: v.boolean(),
};
