import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Tells a screen when it has waited for something, without a break, for too long. */
export class Overdue implements ReactiveController {
  isOverdue = false;
  private timer?: number;

  constructor(
    private readonly screen: ReactiveControllerHost,
    private readonly patienceMs: number,
    private readonly isWaiting: () => boolean,
  ) {
    screen.addController(this);
  }

  hostUpdate(): void {
    if (!this.isWaiting()) return this.reset();
    this.timer ??= window.setTimeout(() => {
      this.isOverdue = true;
      this.screen.requestUpdate();
    }, this.patienceMs);
  }

  hostDisconnected(): void {
    this.reset();
  }

  private reset(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isOverdue = false;
  }
}
