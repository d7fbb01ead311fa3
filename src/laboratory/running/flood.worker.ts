import { expose, proxy, transfer, type ProxyMarked } from 'comlink';
import { computeFloods } from '../../town/model/compute-floods.ts';
import type { Town } from '../../town/model/town.ts';
import { forcingOf } from '../../town/model/weather.ts';
import { budgetFor } from '../model/challenge.ts';
import type { Experiment } from '../model/experiment.ts';
import { buffersOf } from '../model/frame.ts';
import { placeWorks } from '../model/placing.ts';
import { startRun, type Run } from '../model/run.ts';

/** What is known of a flood before it is computed. */
export interface Outlook extends Pick<Run, 'minutes' | 'frames'> {
  /** In m³/s, above the town with no works. */
  peak: number;
}

type Stepped = Pick<Run, 'next' | 'outcome'> & { outlook(): Outlook } & ProxyMarked;

async function start(town: Town, experiment: Experiment): Promise<Stepped> {
  const { minutes, frames, next, outcome } = await startRun(town, experiment);
  const flows = forcingOf(town, experiment.weather).untouched.map(([, flow]) => flow);
  return proxy({
    outlook: () => ({ minutes, frames, peak: Math.max(...flows) }),
    next() {
      const frame = next();
      return frame && transfer(frame, buffersOf(frame));
    },
    outcome,
  });
}

const engine = { start, placeWorks, budgetFor, computeFloods };
export type Engine = typeof engine;

expose(engine);
