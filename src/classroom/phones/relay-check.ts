import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { findRelay } from '../../room/link/find-relay.ts';

/** Asks in the background whether a relay answers, so that no screen waits for the network. */
export class RelayCheck implements ReactiveController {
  isFound = false;

  constructor(private readonly screen: ReactiveControllerHost) {
    screen.addController(this);
  }

  hostConnected(): void {
    void findRelay().then((info) => {
      this.isFound = info !== null;
      if (this.isFound) this.screen.requestUpdate();
    });
  }
}
