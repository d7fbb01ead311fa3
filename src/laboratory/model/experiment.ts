import * as v from 'valibot';
import { listOf, whole } from '../../common/schemas.ts';
import type { Line } from '../../town/model/geometry.ts';
import { TOWN_LIMITS } from '../../town/model/town-schema.ts';
import { SOILS, type Weather } from '../../town/model/weather.ts';
import type { Point } from '../../water/grid.ts';
import { WORKS, type WorkType } from './catalogue.ts';

export type { Weather };

/** `WORKS` says what each `size` means, and how far it goes. */
export type Work =
  /** Dredging deepens the river between the places nearest to the line's ends. */
  | { type: 'levee' | 'dredging'; line: Line; size: number }
  /** It begins to fill in a flood of so many `years`. */
  | { type: 'polder'; at: Point; size: number; years: number }
  | { type: 'dam'; size: number }
  | { type: 'floodplain' | 'grass' | 'forest' | 'houses'; at: Point; size: number }
  /** `building` counts the town's own and then those added before this work. */
  | { type: 'move'; building: number; at: Point };

/** All that a run needs besides its town. */
export interface Experiment {
  weather: Weather;
  works: readonly Work[];
}

export const LIMITS = {
  works: 100,
  points: 300,
  years: { min: 1, max: 500 },
  rain: { rain: { min: 10, max: 250 }, hours: { min: 1, max: 24 } },
  cloudburst: { rain: { min: 10, max: 150 }, hours: { min: 0.25, max: 3 } },
} as const;

export const FIRST_WEATHER: { readonly [Kind in Weather['kind']]: Weather & { kind: Kind } } = {
  river: { kind: 'river', years: 100 },
  rain: { kind: 'rain', rain: 90, hours: 6, soil: 'normal' },
  cloudburst: { kind: 'cloudburst', rain: 70, hours: 1, soil: 'normal' },
};
export const FIRST_EXPERIMENT: Experiment = { weather: FIRST_WEATHER.river, works: [] };
export const POLDER_YEARS = 50;

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const metres = within({ min: -20_000, max: 20_000 });
const at = v.strictTuple([metres, metres]);
const years = within(LIMITS.years);
const soil = v.picklist(SOILS);

export const weatherSchema: v.GenericSchema<Weather> = v.variant('kind', [
  v.object({ kind: v.literal('river'), years }),
  ...(['rain', 'cloudburst'] as const).map((kind) =>
    v.object({
      kind: v.literal(kind),
      rain: within(LIMITS[kind].rain),
      hours: within(LIMITS[kind].hours),
      soil,
    }),
  ),
]);

const sized = <const Type extends WorkType>(
  type: Type,
): { type: v.LiteralSchema<Type, undefined>; size: v.GenericSchema<number> } => ({
  type: v.literal(type),
  size: within(WORKS[type].size ?? { min: 0, max: 0 }),
});

const workSchema: v.GenericSchema<Work> = v.variant('type', [
  ...(['levee', 'dredging'] as const).map((type) =>
    v.object({ ...sized(type), line: listOf(at, 2, LIMITS.points) }),
  ),
  v.object({ ...sized('polder'), at, years }),
  v.object(sized('dam')),
  ...(['floodplain', 'grass', 'forest', 'houses'] as const).map((type) =>
    v.object({ ...sized(type), at }),
  ),
  v.object({ type: v.literal('move'), building: whole(0, 2 * TOWN_LIMITS.buildings), at }),
]);

export const experimentSchema: v.GenericSchema<Experiment> = v.object({
  weather: weatherSchema,
  works: listOf(workSchema, 0, LIMITS.works),
});

/** Works stand on whole metres, so that a short link gives the very same flood. */
export function snapped(work: Work): Work {
  const snap = ([x, y]: Point): Point => [Math.round(x) || 0, Math.round(y) || 0];
  if ('line' in work) return { ...work, line: work.line.map(snap) };
  return 'at' in work ? { ...work, at: snap(work.at) } : work;
}
