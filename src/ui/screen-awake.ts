import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Keeps the screen from dimming while its host is shown, where the browser allows that. */
export class ScreenAwake implements ReactiveController {
  private lock?: Promise<WakeLockSentinel | undefined>;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  // The browser drops the lock whenever the page is hidden.
  private readonly request = (): void => {
    if (document.hidden || !('wakeLock' in navigator)) return;
    this.lock = navigator.wakeLock.request('screen').catch(() => undefined);
  };

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.request);
    this.request();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.request);
    void this.lock?.then((sentinel) => sentinel?.release());
  }
}
