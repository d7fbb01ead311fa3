import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { prefersReducedMotion } from '../../ui/motion.ts';

/** The sources swell for a moment before the water runs. */
const LEAD_MS = 300;
const RUN_MS = 1800;
const SMOOTH_STEPS = 60;

/** Runs a flood's time from 0 to 1, and redraws its host at each step. */
export class FloodClock implements ReactiveController {
  time = 1;
  private frame = 0;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  start(steps = SMOOTH_STEPS): void {
    this.finish();
    if (prefersReducedMotion()) return;
    const start = performance.now() + LEAD_MS;
    const tick = (): void => {
      const share = Math.min(1, Math.max(0, (performance.now() - start) / RUN_MS));
      this.show(Math.floor(share * steps) / steps);
      if (this.time < 1) this.frame = requestAnimationFrame(tick);
    };
    tick();
  }

  finish(): void {
    cancelAnimationFrame(this.frame);
    this.show(1);
  }

  hostDisconnected(): void {
    this.finish();
  }

  private show(time: number): void {
    if (time === this.time) return;
    this.time = time;
    this.host.requestUpdate();
  }
}
