import { at, sumBy } from '../../common/lists.ts';
import { flowOfYears } from '../../water/catchment/return-periods.ts';
import { startFlood } from '../../water/solver.ts';
import { buildingCells, depthsInside, gaugeCell } from './readings.ts';
import { siteCase } from './site-case.ts';
import type { Cloudburst, FloodMap, RiverFlood, Site, Town } from './town.ts';
import { forcingOf, type Forcing, type Weather } from './weather.ts';

const YEARS = [1, 5, 20, 100, 500];
/** In mm within an hour. */
const RAINS = [30, 50, 70];
/** In metres. Shallower water is left off the maps, which keeps a town's file small. */
const LEAST_DEPTH = 0.03;
const SLICE_MINUTES = 5;

/** The water has passed its highest everywhere once the inflow is down to half of its peak. */
function minutesToCrest({ inflow, minutes, runoff }: Forcing): number {
  if (runoff) return minutes;
  const peak = Math.max(...inflow.map(([, flow]) => flow));
  return Math.min(minutes, inflow.findLast(([, flow]) => flow > peak / 2)?.[0] ?? minutes);
}

/**
 * Runs the floods that a town carries as maps. They are the very floods of the laboratory.
 * @param onProgress - hears the part done, and is awaited. To cancel, it throws.
 */
export async function computeFloods(
  site: Site,
  onProgress?: (done: number) => void | Promise<void>,
): Promise<Town> {
  const weathers: Weather[] = [
    ...YEARS.map((years) => ({ kind: 'river', years }) as const),
    ...RAINS.map((rain) => ({ kind: 'cloudburst', rain, hours: 1, soil: 'normal' }) as const),
  ];
  const runs = weathers.map((weather) => {
    const forcing = forcingOf(site, weather);
    return { weather, forcing, minutes: minutesToCrest(forcing) };
  });
  const allMinutes = sumBy(runs, ({ minutes }) => minutes);
  const [cells, gauge] = [buildingCells(site), gaugeCell(site)];
  const floods: RiverFlood[] = [];
  const cloudbursts: Cloudburst[] = [];
  let done = 0;
  for (const { weather, forcing, minutes } of runs) {
    const solver = await startFlood(siteCase(site, forcing));
    for (let minute = 0; minute < minutes;) {
      minute = Math.min(minutes, minute + SLICE_MINUTES);
      solver.advanceTo(60 * minute);
      await onProgress?.((done + minute) / allMinutes);
    }
    done += minutes;
    const depth = solver
      .maxDepth()
      .map((metres) => (metres < LEAST_DEPTH ? 0 : Math.round(metres * 100) / 100));
    const map: FloodMap = { depth, buildings: depthsInside(cells, depth) };
    if (weather.kind === 'river') {
      const { years } = weather;
      const stage = Math.round(at(depth, gauge) * 100) / 100;
      floods.push({ ...map, years, flow: flowOfYears(years, site.q100), stage });
    } else cloudbursts.push({ ...map, rain: weather.rain });
  }
  return { ...site, floods, cloudbursts };
}
