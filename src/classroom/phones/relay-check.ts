import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { findRelay } from '../../room/link/find-relay.ts';

/** Asks in the background whether a relay answers, so that no screen waits for the network. */
export class RelayCheck implements ReactiveController {
  isMissing = false;

  constructor(private readonly screen: ReactiveControllerHost) {
    screen.addController(this);
  }

  hostConnected(): void {
    void this.check();
  }

  async check(): Promise<void> {
    this.isMissing = (await findRelay()) === null;
    this.screen.requestUpdate();
  }
}
