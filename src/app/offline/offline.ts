import type { Workbox } from 'workbox-window';
import { areUpdatesHeld } from './update-hold.ts';

export type OfflineStatus = 'preparing' | 'ready' | 'unavailable';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/**
 * The service worker's life, and the browser's offer to install the app.
 * @fires change - when any public field changes
 */
class Offline extends EventTarget {
  status: OfflineStatus = 'preparing';
  hasUpdate = false;
  /** Another tab accepted an update, so the files that this page has yet to load are gone. */
  isOutdated = false;
  installPrompt?: InstallPrompt;

  private workbox?: Workbox;
  private isAccepted = false;

  start(): void {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.set({ installPrompt: event as InstallPrompt });
    });
    addEventListener('vite:preloadError', () => {
      if (this.isOutdated) location.reload();
    });
    if (import.meta.env.MODE === 'single') this.set({ status: 'ready' });
    else this.register().catch(() => this.giveUp());
  }

  install(): void {
    void this.installPrompt?.prompt();
    this.set({ installPrompt: undefined });
  }

  /** Reloads into the new version, or gives false while some tab holds updates. */
  async acceptUpdate(): Promise<boolean> {
    this.isAccepted = !(await areUpdatesHeld());
    if (!this.isAccepted) return false;
    if (this.isOutdated) location.reload();
    else this.workbox?.messageSkipWaiting();
    return true;
  }

  private async register(): Promise<void> {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) this.set({ status: 'ready' });
    const { Workbox } = await import('workbox-window');
    const workbox = (this.workbox = new Workbox('sw.js'));
    workbox.addEventListener('waiting', () => this.set({ hasUpdate: true }));
    workbox.addEventListener('controlling', () => this.changeVersion());
    workbox.addEventListener('redundant', () => this.giveUp());
    const registration = await workbox.register();
    if (registration?.active) this.watchForUpdates(registration);
    await serviceWorker.ready;
    this.set({ status: 'ready' });
    // An installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && registration) this.watchForUpdates(registration);
    });
  }

  private watchForUpdates(registration: ServiceWorkerRegistration): void {
    // Workbox overlooks a version that an earlier page had already begun to install.
    registration.installing?.addEventListener('statechange', () => {
      if (registration.waiting) this.set({ hasUpdate: true });
    });
    registration.update().catch(() => undefined);
  }

  private giveUp(): void {
    if (this.status === 'preparing') this.set({ status: 'unavailable' });
  }

  private changeVersion(): void {
    if (this.isAccepted) location.reload();
    else if (this.hasUpdate) this.set({ isOutdated: true });
  }

  private set(changes: Partial<Offline>): void {
    Object.assign(this, changes);
    this.dispatchEvent(new Event('change'));
  }
}

export const offline = new Offline();
