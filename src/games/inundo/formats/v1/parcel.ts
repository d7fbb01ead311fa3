// Frozen: links and files that people hold have this shape.
import * as v from 'valibot';
import { MAYORS } from './moves.ts';

export const MAX_LABEL_LENGTH = 200;

const label = v.pipe(v.string(), v.maxLength(MAX_LABEL_LENGTH));
const seats = v.pipe(
  v.array(v.object({ village: v.string(), name: label, mayor: v.nullable(v.picklist(MAYORS)) })),
  v.minLength(1),
  v.maxLength(4),
);

/** An invitation's link or file: the typed code, and what that has no room for. */
export const parcelV1 = v.object({
  code: v.string(),
  name: v.optional(label),
  tables: v.optional(v.pipe(v.array(seats), v.minLength(1), v.maxLength(12))),
  /** A patch to a shipped pack, whose revision is 1 unless given. With no base, it is the whole pack. */
  pack: v.optional(
    v.object({
      base: v.string(),
      revision: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
      patch: v.unknown(),
    }),
  ),
});
