import type { ReactiveController, ReactiveControllerHost } from 'lit';

export interface TimedAct {
  ms: number;
  /** Called as the act opens: the place for its sound and its announcement. */
  begin?: () => void;
}

/** Plays acts one after another, and redraws its host as each opens. */
export class Timeline<Act extends TimedAct> implements ReactiveController {
  /** Undefined while nothing plays. */
  act?: Act;
  private timer?: number;

  /** `onEnd` hears of the last act's end and of a skip, but not of a stop. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onEnd: () => void,
  ) {
    host.addController(this);
  }

  play([act, ...later]: readonly Act[]): void {
    this.stop();
    this.act = act;
    if (!act) return this.onEnd();
    act.begin?.();
    this.timer = window.setTimeout(() => this.play(later), act.ms);
  }

  skip(): void {
    if (this.act) this.play([]);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.act = undefined;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }
}
