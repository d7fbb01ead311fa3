import { at, range, sum } from '../../common/lists.ts';
import { valueOn, type BrokenLine } from '../broken-line.ts';
import { runoffByStep } from './runoff.ts';

/** A hydrograph: flows in m³/s at equal steps of time, from time 0. */
export type Wave = readonly number[];

export interface Clock {
  /** In seconds. */
  step: number;
  /** How many flows a wave has. */
  steps: number;
}

export interface Catchment {
  /** In km². */
  area: number;
  /** In mm; see `retentionOf`. */
  retention: number;
  /** Seconds from a burst of rain to the peak that it makes. At least two steps. */
  timeToPeak: number;
}

/** The SCS dimensionless unit hydrograph: flow over peak flow, by time over time to peak. */
const UNIT_SHAPE: BrokenLine = [
  [0, 0],
  [0.2, 0.1],
  [0.4, 0.31],
  [0.6, 0.66],
  [0.8, 0.93],
  [1, 1],
  [1.2, 0.93],
  [1.4, 0.78],
  [1.6, 0.56],
  [1.8, 0.39],
  [2, 0.28],
  [2.4, 0.147],
  [3, 0.055],
  [4, 0.011],
  [5, 0],
];
const UNIT_LENGTH = 5;
const CUBIC_METRES_IN_MM_ON_KM2 = 1000;

/** The wave from 1 mm of runoff on 1 km². It holds exactly that volume. */
export function unitHydrograph(timeToPeak: number, step: number): Wave {
  const shape = range(Math.ceil((UNIT_LENGTH * timeToPeak) / step) + 1).map((index) =>
    valueOn(UNIT_SHAPE, (index * step) / timeToPeak),
  );
  const scale = CUBIC_METRES_IN_MM_ON_KM2 / (sum(shape) * step);
  return shape.map((share) => share * scale);
}

/** So many mm, spread evenly over so many seconds, as mm in each step. */
export function steadyRain(depth: number, seconds: number, step: number): number[] {
  return range(Math.ceil(seconds / step)).map(
    (index) => (depth * Math.min(step, seconds - index * step)) / seconds,
  );
}

/** What leaves a catchment after a rain, given as mm in each step. */
export function waveOf(rain: readonly number[], catchment: Catchment, clock: Clock): Wave {
  const unit = unitHydrograph(catchment.timeToPeak, clock.step);
  const runoff = runoffByStep(rain, catchment.retention);
  return range(clock.steps).map((now) => {
    let flow = 0;
    const last = Math.min(now, runoff.length - 1);
    for (let then = Math.max(0, now - unit.length + 1); then <= last; then++) {
      flow += at(runoff, then) * at(unit, now - then);
    }
    return flow * catchment.area;
  });
}

/** Two rivers after they meet. */
export function joined(wave: Wave, other: Wave): Wave {
  return wave.map((flow, index) => flow + (other[index] ?? 0));
}

export function peakOf(wave: Wave): number {
  let peak = 0;
  for (const flow of wave) if (flow > peak) peak = flow;
  return peak;
}

/** In m³. */
export function volumeOf(wave: Wave, step: number): number {
  return sum(wave) * step;
}
