import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Summary } from '../../../bots/statistics.ts';
import { TRIAL_GAMES, type TrialOrder, type TrialReport } from './trial-order.ts';
import TrialWorker from './trial.worker.ts?worker&inline';

/** In milliseconds: long enough that the first digit of a number starts no trial. */
const TYPING_PAUSE = 250;
/** So that undo shows its result at once. */
const MOST_KEPT = 20;

/** Plays the trials that its host asks for, in one worker that stays warm between edits. */
export class TrialRunner implements ReactiveController {
  hasFailed = false;
  private worker?: Worker;
  private timer?: ReturnType<typeof setTimeout>;
  private wanted = '';
  /** By key, the latest last. */
  private readonly summaries = new Map<string, Summary>();

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
    this.wanted = '';
  }

  /** Of the games played so far, if any. */
  summaryOf({ key }: TrialOrder): Summary | undefined {
    return this.summaries.get(key);
  }

  /** Stops all other trials. */
  ask(orders: readonly TrialOrder[]): void {
    const wanted = orders.map(({ key }) => key).join();
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.hasFailed = false;
    for (const { key } of orders) this.keep(key, this.summaries.get(key));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.worker ??= this.startWorker();
      this.worker.postMessage(
        orders.filter((order) => this.summaryOf(order)?.games !== TRIAL_GAMES),
      );
    }, TYPING_PAUSE);
  }

  private keep(key: string, summary: Summary | undefined): void {
    if (!summary) return;
    this.summaries.delete(key);
    this.summaries.set(key, summary);
    const [oldest = key] = this.summaries.keys();
    if (this.summaries.size > MOST_KEPT) this.summaries.delete(oldest);
  }

  private startWorker(): Worker {
    const worker = new TrialWorker();
    worker.addEventListener('message', ({ data: { key, summary } }: MessageEvent<TrialReport>) => {
      // A trial that was stopped starts again from its first game.
      if (summary.games > (this.summaries.get(key)?.games ?? 0)) this.keep(key, summary);
      this.host.requestUpdate();
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      console.error(event.message);
      this.hasFailed = true;
      this.host.requestUpdate();
    });
    return worker;
  }
}
