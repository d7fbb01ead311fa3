import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { prefersReducedMotion } from '../../ui/motion.ts';
import type { Frame } from '../model/frame.ts';
import type { Outcome } from '../model/outcome.ts';
import type { FloodRun } from './flood-run.ts';

/** How long any flood takes to watch. */
const SECONDS = 13;

/** Plays a run while it is being computed. One step past its last frame stands the whole outcome. */
export class Player implements ReactiveController {
  run?: FloodRun;
  isPlaying = false;
  /** In frames. */
  private position = 0;
  /** Where it has been asked to go, which may not be computed yet. */
  private wanted = 0;
  private request?: number;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onEnd: (outcome: Outcome) => void,
  ) {
    host.addController(this);
  }

  get step(): number {
    return Math.floor(this.position);
  }

  get lastStep(): number {
    return this.run?.outlook?.frames ?? 1;
  }

  get frame(): Frame | undefined {
    return this.run?.frames[this.step];
  }

  /** Only while the end is shown. */
  get outcome(): Outcome | undefined {
    return this.step >= this.lastStep ? this.run?.outcome : undefined;
  }

  get isWaiting(): boolean {
    return this.wanted > this.position && !this.isPlaying;
  }

  hostDisconnected(): void {
    this.load();
  }

  load(run?: FloodRun): void {
    if (run !== this.run) this.run?.cancel();
    this.run = run;
    this.position = 0;
    this.seek(0);
  }

  play(): void {
    if (prefersReducedMotion()) return this.skip();
    if (this.outcome) this.position = 0;
    this.seek(this.position);
    this.isPlaying = true;
  }

  pause(): void {
    this.seek(this.position);
  }

  skip(): void {
    this.seek(Infinity);
  }

  seek(step: number): void {
    this.isPlaying = false;
    this.wanted = step;
    this.host.requestUpdate();
    this.tickSoon();
  }

  private tickSoon(before?: number): void {
    this.request ??= requestAnimationFrame((now) => {
      this.request = undefined;
      if (this.tick(Math.min(0.2, (now - (before ?? now)) / 1000))) this.tickSoon(now);
    });
  }

  /** True while there is further to go. */
  private tick(seconds: number): boolean {
    const { run, step, frame, lastStep } = this;
    if (!run) return false;
    const computed = run.outcome ? lastStep : Math.max(0, run.frames.length - 1);
    if (this.isPlaying) this.wanted = this.position + (seconds * lastStep) / SECONDS;
    if (this.wanted <= computed || run.outcome || !prefersReducedMotion()) {
      this.position = Math.min(this.wanted, computed);
    }
    if (this.step !== step || !frame) this.host.requestUpdate();
    if (!this.outcome) return this.isPlaying || this.isWaiting;
    this.isPlaying = false;
    this.wanted = this.position;
    if (step < lastStep) this.onEnd(this.outcome);
    return false;
  }
}
