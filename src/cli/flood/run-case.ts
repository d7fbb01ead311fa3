import { at } from '../../common/lists.ts';
import type { Volumes } from '../../water/flood-case.ts';
import { startFlood } from '../../water/solver.ts';
import type { PlacedCase } from './place-case.ts';

/** In metres. Water has arrived once it is deeper. */
const WET = 0.01;

export interface Outcome {
  gauges: { depth: number; level: number; maxDepth: number; arrival: number | null }[];
  volume: Volumes;
  steps: number;
}

const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

/** @returns what is printed, and each cell's greatest depth, with NaN where there is no data */
export async function runCase(
  { floodCase, gauges }: PlacedCase,
  minutes: number,
  onStep: (minute: number) => void,
): Promise<[Outcome, Float32Array]> {
  const solver = await startFlood(floodCase);
  const arrivals = gauges.map((): number | null => null);
  for (;;) {
    gauges.forEach((cell, index) => {
      if (solver.depthAt(cell) > WET) arrivals[index] ??= rounded(solver.seconds / 60);
    });
    if (solver.seconds >= 60 * minutes) break;
    solver.stepTowards(60 * minutes);
    onStep(solver.seconds / 60);
  }
  const { ground } = floodCase;
  const greatest = solver
    .maxDepth()
    .map((depth, cell) => (Number.isNaN(ground[cell]) ? NaN : depth));
  const { start, in: added, out, end } = solver.volumes();
  const outcome = {
    gauges: gauges.map((cell, index) => ({
      depth: rounded(solver.depthAt(cell)),
      level: rounded(at(ground, cell) + solver.depthAt(cell)),
      maxDepth: rounded(at(greatest, cell)),
      arrival: arrivals[index] ?? null,
    })),
    volume: { start: rounded(start), in: rounded(added), out: rounded(out), end: rounded(end) },
    steps: solver.steps,
  };
  return [outcome, greatest];
}
