import * as v from 'valibot';
import { cleanName } from './text.ts';

/** A name from storage or a file, made harmless rather than refused. */
export const nameSchema = v.pipe(v.string(), v.transform(cleanName));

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
