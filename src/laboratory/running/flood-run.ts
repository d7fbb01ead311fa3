import { releaseProxy } from 'comlink';
import type { Water } from '../../town/draw/scene.ts';
import type { Town } from '../../town/model/town.ts';
import { FIRST_EXPERIMENT, type Experiment } from '../model/experiment.ts';
import { waterOf, type Frame } from '../model/frame.ts';
import type { Outcome } from '../model/outcome.ts';
import { engine } from './engine.ts';
import type { Outlook } from './flood.worker.ts';

/** Asked for at once, so that the worker need not wait for a busy page after each. */
const FRAMES_AHEAD = 4;

/** A flood, whose frames arrive from the worker as fast as it can compute them. */
export class FloodRun {
  readonly frames: Frame[] = [];
  outlook?: Outlook;
  outcome?: Outcome;
  /** With no outcome, if it was cancelled. */
  readonly finished: Promise<Outcome | undefined>;
  private isCancelled = false;

  constructor(
    town: Town,
    readonly experiment: Experiment,
  ) {
    this.finished = this.compute(town);
  }

  cancel(): void {
    this.isCancelled = true;
  }

  private async compute(town: Town): Promise<Outcome | undefined> {
    const run = await engine().start(town, this.experiment);
    const { frames } = (this.outlook = await run.outlook());
    while (this.frames.length < frames && !this.isCancelled) {
      for (const asked of Array.from({ length: FRAMES_AHEAD }, () => run.next())) {
        const frame = await asked;
        if (frame) this.frames.push(frame);
      }
    }
    if (!this.isCancelled) this.outcome = await run.outcome();
    run[releaseProxy]();
    return this.outcome;
  }
}

/** The river on an ordinary day. Asking for it also warms the worker up for the first rain. */
export async function calmWater(town: Town): Promise<Water | undefined> {
  const run = await engine().start(town, FIRST_EXPERIMENT);
  const frame = await run.next();
  run[releaseProxy]();
  return frame && waterOf(frame);
}
