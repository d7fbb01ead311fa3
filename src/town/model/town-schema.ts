import * as v from 'valibot';
import { listOf, nameSchema, whole } from '../../common/schemas.ts';
import { COVERS } from './town.ts';

export const TOWN_LIMITS = {
  cells: 250_000,
  buildings: 20_000,
  /** Of the file's packed text, and of what it unpacks to. */
  packedBytes: 8_000_000,
  unpackedBytes: 32_000_000,
} as const;

/** The hundred-year flows that a town can be built for, in m³/s. */
export const Q100_BOUNDS = { min: 1, max: 6000 } as const;

const within = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const metres = within(-100_000, 100_000);
const point = v.strictTuple([metres, metres]);
const line = listOf(point, 2, 20_000);
const text = v.object({ cs: nameSchema, en: nameSchema });
const layer = v.custom<number[]>((value) => Array.isArray(value) && value.every(Number.isInteger));
const map = { depth: layer, buildings: layer };

/** What version 1 of the file unpacks to. */
export const packedTownSchema = v.object({
  name: text,
  grid: v.object({ columns: whole(4, 5000), rows: whole(4, 5000), cellSize: within(0.5, 200) }),
  ground: layer,
  cover: v.pipe(
    layer,
    v.check((cover) => cover.every((index) => index in COVERS)),
  ),
  buildings: v.array(
    v.object({
      outline: listOf(point, 3, 2000),
      kind: v.picklist(['house', 'school', 'public', 'works', 'shed']),
    }),
  ),
  streets: listOf(
    v.object({ line, kind: v.picklist(['road', 'street', 'path', 'rail', 'bridge']) }),
    0,
    20_000,
  ),
  watercourses: listOf(v.object({ line, width: within(0, 1000), share: within(0, 1) }), 1, 500),
  levees: listOf(
    v.pipe(
      v.object({ line, crest: v.union([metres, v.array(metres)]) }),
      v.check(({ line, crest }) => !Array.isArray(crest) || crest.length === line.length),
    ),
    0,
    500,
  ),
  landmarks: listOf(v.object({ at: point, name: text }), 0, 200),
  gauge: point,
  q100: within(0.01, 100_000),
  place: v.optional(
    v.object({
      epsg: whole(0, 1_000_000),
      west: within(-1e8, 1e8),
      north: within(-1e8, 1e8),
      credits: listOf(v.pipe(v.string(), v.maxLength(500)), 0, 20),
    }),
  ),
  floods: listOf(
    v.object({ ...map, years: within(0.1, 10_000), flow: within(0.001, 1e6), stage: metres }),
    0,
    12,
  ),
  cloudbursts: listOf(v.object({ ...map, rain: within(1, 500) }), 0, 6),
});

export type PackedTown = v.InferOutput<typeof packedTownSchema>;
