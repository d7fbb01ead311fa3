import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { prefersReducedMotion } from '../../../../ui/motion.ts';

/** The sources swell for a moment before the water runs. */
const LEAD_MS = 300;
const RUN_MS = 1800;
const SMOOTH_STEPS = 60;

/** Runs a flood's time from 0 to 1, and redraws its host at each step. */
export class FloodClock implements ReactiveController {
  time = 1;
  private timer?: number;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  start(steps = SMOOTH_STEPS): void {
    this.finish();
    if (prefersReducedMotion()) return;
    const start = performance.now() + LEAD_MS;
    this.show(0);
    // Asking for every frame would keep an old laptop too busy to answer a tap.
    this.timer = window.setInterval(() => {
      const share = (performance.now() - start) / RUN_MS;
      if (share >= 1) this.finish();
      else this.show(Math.max(0, share));
    }, RUN_MS / steps);
  }

  finish(): void {
    clearInterval(this.timer);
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
