// From weather to the water that reaches a town, by way of a typical catchment above its map.
import { at, range, sumBy } from '../../common/lists.ts';
import { valueOn, type BrokenLine } from '../../water/broken-line.ts';
import { flowOfYears } from '../../water/catchment/return-periods.ts';
import { heldBetween, throughDam } from '../../water/catchment/routing.ts';
import { retentionOf, runoffByStep, soaked } from '../../water/catchment/runoff.ts';
import { joined, peakOf, volumeOf, waveOf, type Wave } from '../../water/catchment/wave.ts';
import type { Series } from '../../water/flood-case.ts';
import { BASE_FLOW, type Water } from './site-case.ts';
import { COVERS, type Cover, type Site } from './town.ts';

export const SOILS = ['dry', 'normal', 'soaked'] as const;
export type Soil = (typeof SOILS)[number];

interface Rainfall {
  /** In mm. */
  rain: number;
  hours: number;
  soil: Soil;
}

/** `rain` falls on the catchment above the map, and a `cloudburst` on the town itself. */
export type Weather =
  | { kind: 'river'; years: number }
  | ({ kind: 'rain' } & Rainfall)
  | ({ kind: 'cloudburst' } & Rainfall);

/** What has been done above the map. */
export interface Upstream {
  /** The parts of the fields that have been turned to each. */
  grass: number;
  forest: number;
  /** The room for floods behind dams, in m³. */
  reservoir: number;
}
export const UNTOUCHED: Upstream = { grass: 0, forest: 0, reservoir: 0 };

export interface Forcing extends Water {
  /** How long the flood is worth watching. */
  minutes: number;
  /** All that enters the map, in m³/s, and what would with nothing done upstream. */
  inflow: Series;
  untouched: Series;
  /** How full the reservoir is, from 0 to 1. */
  reservoir: Series;
}

type River = Pick<Site, 'q100' | 'watercourses'>;

const HOUR = 3600;
const STEP = 300;
const CURVE_NUMBERS: Readonly<Record<Cover, number>> = {
  grass: 71,
  field: 79,
  forest: 66,
  built: 86,
  water: 100,
};
const LAND_USE = { field: 0.45, grass: 0.2, forest: 0.35 } as const;
/** On soaked ground it gives the hundred-year flow, which sets the catchment's area. */
const DESIGN_RAIN = { rain: 60, hours: 3 };
/** The share of the rain that has fallen, by the share of its time. A cloudburst peaks early. */
const RAIN_SHAPE: BrokenLine = [
  [0, 0],
  [0.3, 0.18],
  [0.45, 0.36],
  [0.65, 0.72],
  [0.8, 0.89],
  [1, 1],
];
const BURST_SHAPE: BrokenLine = [
  [0, 0],
  [0.15, 0.25],
  [0.4, 0.7],
  [0.7, 0.92],
  [1, 1],
];
/** The km² of each watercourse's catchment that a cloudburst hits, and their time to peak. */
const STORM_CELL = { area: 6, timeToPeak: 0.6 * HOUR };
/** A dam lets this part of the hundred-year flow go: a little under Q5. */
const DAM_RELEASE = 0.3;

/** What is left of the ground's retention. */
const ROOM_IN: Readonly<Record<Soil, number>> = {
  dry: 1 / soaked(1),
  normal: 1,
  soaked: soaked(1),
};

/** Greater rivers rise more slowly. */
function timeToPeak(q100: number): number {
  return HOUR * Math.min(6, Math.max(0.75, 0.5 * Math.sqrt(Math.sqrt(q100))));
}

interface Storm {
  /** In mm, by step. */
  rain: number[];
  room: number;
  timeToPeak: number;
}

/** From 1 km². */
function specificWave({ rain, room, timeToPeak }: Storm, { grass, forest }: Upstream): Wave {
  const clock = { step: STEP, steps: rain.length + Math.ceil((5 * timeToPeak + HOUR) / STEP) };
  const from = (cover: Cover, area: number): Wave =>
    waveOf(rain, { area, retention: room * retentionOf(CURVE_NUMBERS[cover]), timeToPeak }, clock);
  return [
    from('field', LAND_USE.field * (1 - grass - forest)),
    from('grass', LAND_USE.grass + LAND_USE.field * grass),
    from('forest', LAND_USE.forest + LAND_USE.field * forest),
  ].reduce(joined);
}

function rainByStep(shape: BrokenLine, rain: number, hours: number): number[] {
  const fallen = (step: number): number => rain * valueOn(shape, (step * STEP) / HOUR / hours);
  return range(Math.ceil((hours * HOUR) / STEP)).map((step) => fallen(step + 1) - fallen(step));
}

function wideStorm(q100: number, rain: number, hours: number, room: number): Storm {
  return { rain: rainByStep(RAIN_SHAPE, rain, hours), room, timeToPeak: timeToPeak(q100) };
}

/** Areas are in km², and the volume of the hundred-year wave in m³. */
export function catchmentOf(q100: number): { area: number; fields: number; volume: number } {
  const storm = wideStorm(q100, DESIGN_RAIN.rain, DESIGN_RAIN.hours, ROOM_IN.soaked);
  const wave = specificWave(storm, UNTOUCHED);
  const area = ((1 - BASE_FLOW) * q100) / peakOf(wave);
  return { area, fields: area * LAND_USE.field, volume: area * volumeOf(wave, STEP) };
}

/** The rain that gives an N-year flow. The rarer the flood, the wetter the ground before it. */
function stormOfYears(q100: number, years: number): Storm {
  const flow = flowOfYears(years, q100);
  const wanted = (flow - BASE_FLOW * q100) / catchmentOf(q100).area;
  const wetness: BrokenLine = [
    [flowOfYears(1, q100), ROOM_IN.normal],
    [q100, ROOM_IN.soaked],
  ];
  const storm = (rain: number): Storm =>
    wideStorm(q100, rain, DESIGN_RAIN.hours, valueOn(wetness, flow));
  let [low, high] = [0, 4 * DESIGN_RAIN.rain];
  while (high - low > 0.001) {
    const middle = (low + high) / 2;
    if (peakOf(specificWave(storm(middle), UNTOUCHED)) < wanted) low = middle;
    else high = middle;
  }
  return storm(high);
}

function stormOf(q100: number, weather: Weather): Storm {
  if (weather.kind === 'river') return stormOfYears(q100, weather.years);
  const { rain, hours, soil } = weather;
  if (weather.kind === 'rain') return wideStorm(q100, rain, hours, ROOM_IN[soil]);
  return {
    rain: rainByStep(BURST_SHAPE, rain, hours),
    room: ROOM_IN[soil],
    timeToPeak: STORM_CELL.timeToPeak,
  };
}

/** In mm/h, for each of `COVERS`. */
function runoffOnMap({ rain, room }: Storm): Series[] {
  return COVERS.map((cover) => {
    const steps = runoffByStep(rain, room * retentionOf(CURVE_NUMBERS[cover]));
    return [...steps, 0].map((depth, step) => [((step + 0.5) * STEP) / 60, (depth * HOUR) / STEP]);
  });
}

/** A river flood's clock starts as the river begins to rise, and a cloudburst's with the rain. */
export function forcingOf(
  { q100, watercourses }: River,
  weather: Weather,
  upstream = UNTOUCHED,
): Forcing {
  const isLocal = weather.kind === 'cloudburst';
  const storm = stormOf(q100, weather);
  const { area } = catchmentOf(q100);
  const wavesFrom = (wave: Wave): Wave[] =>
    watercourses.map(({ share }) => {
      const hit = Math.min(share * area, isLocal ? STORM_CELL.area : Infinity);
      return wave.map((flow) => share * BASE_FLOW * q100 + hit * flow);
    });
  const natural = specificWave(storm, UNTOUCHED);
  const [river = [], ...streams] = wavesFrom(specificWave(storm, upstream));
  const release = DAM_RELEASE * q100 * at(watercourses, 0).share;
  const dammed = throughDam(river, { release, capacity: upstream.reservoir }, STEP);

  const stirring = 0.04 * peakOf(natural);
  const first = isLocal ? 0 : Math.max(0, natural.findIndex((flow) => flow > stirring) - 1);
  const seconds = (storm.rain.length - first) * STEP + (isLocal ? HOUR : 3 * storm.timeToPeak);
  const series = (wave: Wave): Series =>
    wave.slice(first).map((value, step) => [(step * STEP) / 60, value]);
  const total = (waves: Wave[]): Series =>
    series(natural.map((_, step) => sumBy(waves, (wave) => at(wave, step))));
  return {
    minutes: isLocal ? seconds / 60 : 60 * Math.round(seconds / HOUR),
    flows: [dammed, ...streams].map(series),
    ...(isLocal && { runoff: runoffOnMap(storm) }),
    inflow: total([dammed, ...streams]),
    untouched: total(wavesFrom(natural)),
    reservoir: series(
      heldBetween(river, dammed, STEP).map((held) => held / (upstream.reservoir || 1)),
    ),
  };
}
