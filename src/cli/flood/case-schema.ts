import * as v from 'valibot';
import type { Series } from '../../water/flood-case.ts';

export const CASE_LIMITS = {
  fileBytes: 5e6,
  minutes: 14_400,
  flow: 100_000,
  rain: 2000,
  items: 1000,
} as const;

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const list = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.optional(v.pipe(v.array(item), v.maxLength(CASE_LIMITS.items)), []);

const coordinate = between(-1e9, 1e9);
const point = v.strictTuple([coordinate, coordinate]);
const height = between(-9000, 9000);

function series(most: number): v.GenericSchema<unknown, Series> {
  return v.pipe(
    v.array(v.strictTuple([between(-1e9, 1e9), between(0, most)])),
    v.nonEmpty(),
    v.checkItems(([minute], index, points) => minute >= (points[index - 1]?.[0] ?? -Infinity)),
  );
}

export const caseSchema = v.strictObject({
  description: v.optional(v.string()),
  terrain: v.pipe(v.string(), v.nonEmpty()),
  roughness: between(0.001, 1),
  minutes: between(0, CASE_LIMITS.minutes),
  inflows: list(
    v.strictObject({
      at: point,
      radius: v.optional(between(0, 1e9), 0),
      flow: series(CASE_LIMITS.flow),
    }),
  ),
  rain: v.optional(series(CASE_LIMITS.rain)),
  open: list(v.picklist(['north', 'east', 'south', 'west'])),
  levees: list(v.strictObject({ line: v.pipe(v.array(point), v.minLength(2)), crest: height })),
  startLevel: v.optional(height),
  gauges: list(point),
});

/** A case as its file gives it, in the terrain's own coordinates. */
export type CaseFile = v.InferOutput<typeof caseSchema>;
