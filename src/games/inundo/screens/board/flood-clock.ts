import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { prefersReducedMotion } from '../../../../ui/motion.ts';

/** Runs from 0 to 1, and redraws its host in every frame on the way. */
export class FloodClock implements ReactiveController {
  progress = 1;
  private frame = 0;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  start(ms: number): void {
    this.finish();
    if (prefersReducedMotion()) return;
    const start = performance.now();
    const tick = (): void => {
      this.show(Math.min(1, (performance.now() - start) / ms));
      if (this.progress < 1) this.frame = requestAnimationFrame(tick);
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

  private show(progress: number): void {
    if (progress === this.progress) return;
    this.progress = progress;
    this.host.requestUpdate();
  }
}
