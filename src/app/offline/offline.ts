import { areUpdatesHeld } from '../../platform/update-hold.ts';
import { becomesActive, isCached, isUpdate, registerWorker, type Registered } from './worker.ts';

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

  private registered?: Registered;
  private isAccepted = false;
  private isChecking = false;

  start(): void {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.set({ installPrompt: event as InstallPrompt });
    });
    if (import.meta.env.MODE === 'single') return this.set({ status: 'ready' });
    // In a sandboxed frame, which has no origin, even looking at the worker throws.
    if (origin === 'null' || !('serviceWorker' in navigator))
      return this.set({ status: 'unavailable' });
    navigator.serviceWorker.addEventListener('controllerchange', () => this.changeVersion());
    // An installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => document.hidden || void this.refresh());
    addEventListener('online', () => void this.refresh());
    void this.refresh();
  }

  /** Finds out whether the app would open offline, and makes it so if it can. */
  async check(): Promise<void> {
    if (this.isChecking || import.meta.env.MODE === 'single') return;
    this.isChecking = true;
    const isReady = await this.prepare().catch(() => false);
    this.isChecking = false;
    this.set({ status: isReady ? 'ready' : 'unavailable' });
  }

  install(): void {
    void this.installPrompt?.prompt();
    this.set({ installPrompt: undefined });
  }

  /** Reloads into the new version, or gives false while some tab holds updates. */
  async acceptUpdate(): Promise<boolean> {
    this.isAccepted = !(await areUpdatesHeld());
    if (!this.isAccepted) return false;
    const { workbox, registration } = this.registered ?? {};
    if (registration?.waiting && !this.isOutdated) workbox?.messageSkipWaiting();
    else location.reload();
    return true;
  }

  private async refresh(): Promise<void> {
    await this.check();
    await this.registered?.workbox.update().catch(() => undefined);
  }

  private async prepare(): Promise<boolean> {
    if (!(await isCached())) this.set({ status: 'preparing' });
    else if (navigator.serviceWorker.controller) this.set({ status: 'ready' });
    this.registered = await registerWorker();
    this.watchForUpdates(this.registered.registration);
    return (await becomesActive(this.registered)) && isCached();
  }

  /** Workbox's `waiting` misses an install that an earlier page began, and a second update. */
  private watchForUpdates(registration: ServiceWorkerRegistration): void {
    const look = (): void => {
      if (isUpdate(registration.waiting, registration)) this.set({ hasUpdate: true });
      registration.installing?.addEventListener('statechange', look, { once: true });
    };
    registration.onupdatefound = look;
    look();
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
