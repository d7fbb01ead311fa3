import * as v from 'valibot';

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
