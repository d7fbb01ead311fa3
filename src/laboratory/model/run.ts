import { at } from '../../common/lists.ts';
import { alertAt, alertLevels } from '../../town/model/alerts.ts';
import { middleOf } from '../../town/model/geometry.ts';
import { buildingCells, depthsInside, gaugeCell } from '../../town/model/readings.ts';
import { BASE_FLOW, siteCase } from '../../town/model/site-case.ts';
import type { Town } from '../../town/model/town.ts';
import { forcingOf } from '../../town/model/weather.ts';
import { valueOn } from '../../water/broken-line.ts';
import { startFlood } from '../../water/solver.ts';
import { build } from './build.ts';
import type { Experiment } from './experiment.ts';
import { packWater, type Frame, type Reading } from './frame.ts';
import { lossesOf, type Outcome, type Peak } from './outcome.ts';

/** A run keeps at most so many frames, and so many cells in all of them. */
const MOST_FRAMES = 120;
const MOST_CELLS = 10_000_000;

export interface Run {
  /** How long the flood lasts. */
  minutes: number;
  /** How many frames it gives, at equal steps from minute 0 to the end. */
  frames: number;
  /** Computes one more frame. The first costs nothing, and after the last comes undefined. */
  next(): Frame | undefined;
  /** Of the frames so far. */
  outcome(): Outcome;
}

/** Whole minutes between frames, which divide the run. */
function minutesApart(minutes: number, cells: number): number {
  let apart = Math.ceil(minutes / Math.min(MOST_FRAMES, MOST_CELLS / cells));
  while (minutes % apart !== 0) apart++;
  return apart;
}

function peakIn(readings: readonly Reading[], key: 'above' | 'untouched' | 'below'): Peak {
  const highest = readings.reduce((best, each) => (each[key] > best[key] ? each : best));
  return { flow: highest[key], minute: highest.minute };
}

/** Starts from an ordinary day's river, with the flood just about to rise. */
export async function startRun(town: Town, { weather, works }: Experiment): Promise<Run> {
  const { site, upstream, price } = build(town, works);
  const forcing = forcingOf(site, weather, upstream);
  const solver = await startFlood(siteCase(site, forcing));
  const [cells, gauge, levels] = [buildingCells(site), gaugeCell(town), alertLevels(town)];
  const { minutes } = forcing;
  const apart = minutesApart(minutes, site.ground.length);
  const dugAt = (cell: number): number => at(town.ground, cell) - at(site.ground, cell) || 0;
  const readings: Reading[] = [];

  function next(): Frame | undefined {
    const minute = readings.length * apart;
    if (minute > minutes) return undefined;
    const outBefore = solver.volumes().out;
    solver.advanceTo(60 * minute);
    const depth = solver.depth();
    const above = valueOn(forcing.inflow, minute);
    const stage = Math.max(0, at(depth, gauge) - dugAt(gauge));
    const reading: Reading = {
      minute,
      above,
      untouched: valueOn(forcing.untouched, minute),
      below: minute > 0 ? (solver.volumes().out - outBefore) / (60 * apart) : BASE_FLOW * town.q100,
      stage,
      alert: alertAt(levels, stage),
      reservoir: Math.min(1, Math.max(0, valueOn(forcing.reservoir, minute))),
      ...lossesOf(site.buildings, depthsInside(cells, solver.maxDepth())),
    };
    readings.push(reading);
    const water = packWater(depth, solver.flow());
    return { ...reading, water, buildings: depthsInside(cells, depth) };
  }

  function outcome(): Outcome {
    if (readings.length === 0) next();
    const depth = solver.maxDepth();
    const buildings = depthsInside(cells, depth);
    const stage = Math.max(...readings.map((each) => each.stage));
    return {
      ...lossesOf(site.buildings, buildings),
      readings: readings.slice(),
      above: peakIn(readings, 'above'),
      untouched: peakIn(readings, 'untouched'),
      below: peakIn(readings, 'below'),
      stage,
      alert: alertAt(levels, stage),
      firstFlooded: readings.find(({ flooded }) => flooded > 0)?.minute,
      depth,
      buildings,
      overTown: depth.map((metres, cell) => Math.max(0, metres - dugAt(cell))),
      buildingKeys: site.buildings.map(({ outline }, index) =>
        String(index < town.buildings.length ? index : middleOf(outline)),
      ),
      price,
    };
  }

  return { minutes, frames: minutes / apart + 1, next, outcome };
}

export async function runToEnd(town: Town, experiment: Experiment): Promise<Outcome> {
  const run = await startRun(town, experiment);
  while (run.next());
  return run.outcome();
}
