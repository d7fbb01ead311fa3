import * as v from 'valibot';
import type { GameTypes } from '../../engine/rules.ts';
import { idSchema } from '../../storage/kept-schema.ts';
import { parseJson } from './json.ts';

/** Rises when a teacher's app and a phone's of different releases could misread each other. */
export const PROTOCOL_VERSION = 1;
export const MAX_NAME_LENGTH = 24;
const MAX_MOVES_AT_ONCE = 8;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const moveOutline: v.GenericSchema<unknown, GameTypes['move']> = v.looseObject({
  type: v.string(),
});

/** A village at a table, or with no seat that table's audience. */
export const placeSchema = v.object({ table: idSchema, seat: v.nullable(count) });
export type Place = v.InferOutput<typeof placeSchema>;

/** The moment of a game that a device saw when it chose its moves. */
export const basisSchema = v.object({ table: idSchema, revision: count, moveCount: count });
export type Basis = v.InferOutput<typeof basisSchema>;

/** The moves are checked only in outline. The host reads them with its game's schema. */
export const playSchema = v.object({
  type: v.literal('play'),
  id: idSchema,
  basis: basisSchema,
  moves: v.pipe(v.array(moveOutline), v.minLength(1), v.maxLength(MAX_MOVES_AT_ONCE)),
});
export type PlayRequest = v.InferOutput<typeof playSchema>;

const requestSchema = v.variant('type', [
  /** Asks to be let in, and for everything afresh. */
  v.object({ type: v.literal('hello'), version: count }),
  v.object({
    type: v.literal('take'),
    place: placeSchema,
    name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.trim()),
  }),
  v.object({ type: v.literal('leave') }),
  playSchema,
]);

/** What a device may say to the teacher's browser. */
export type DeviceRequest = v.InferOutput<typeof requestSchema>;

export function parseRequest(text: string): DeviceRequest | null {
  return parseJson(requestSchema, text);
}
