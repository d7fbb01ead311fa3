import * as v from 'valibot';
import { nameSchema } from '../common/schemas.ts';

const LAST_TIME = 8.64e15;

/** Ids go into links as they are. */
export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME));

/** The fields of `Kept`, to spread into a record's schema. */
export const keptEntries = {
  id: idSchema,
  name: nameSchema,
  updatedAt: timeSchema,
  editedAt: v.optional(timeSchema),
};
