import type { Workbox } from 'workbox-window/Workbox.js';

export interface Registered {
  workbox: Workbox;
  registration: ServiceWorkerRegistration;
}

/** The worker caches one file at a time, and the manifest last. */
const WITNESSES = ['index.html', 'manifest.json'];

/** Users, cleaners and other sites at the same origin delete caches, and leave the worker. */
export async function isCached(): Promise<boolean> {
  const found = WITNESSES.map((file) => caches.match(file, { ignoreSearch: true }));
  return (await Promise.all(found)).every(Boolean);
}

/** A worker fills the cache only as it is installed, and a new address has it installed again. */
async function workerAddress(): Promise<string> {
  const present = await navigator.serviceWorker.getRegistration();
  if (!present?.active || present.scope !== new URL('.', location.href).href) return 'sw.js';
  if (!(await isCached())) return `sw.js?refill=${Date.now()}`;
  return (present.installing ?? present.waiting ?? present.active).scriptURL;
}

/** Workbox waits for the page to load, so the first screen has the connection to itself. */
export async function registerWorker(): Promise<Registered> {
  // The package's entry is a build for old browsers, at twice the size.
  const { Workbox } = await import('workbox-window/Workbox.js');
  const workbox = new Workbox(await workerAddress());
  const registration = await workbox.register();
  if (!registration) throw new Error('The service worker was not registered');
  return { workbox, registration };
}

/** A new version keeps the active worker's address; the first install and a refill do not. */
export function isUpdate(
  worker: ServiceWorker | null,
  { active }: ServiceWorkerRegistration,
): boolean {
  return worker !== null && worker.scriptURL === active?.scriptURL;
}

/** Sees a first install or a refill through, and tells whether a worker is then in charge. */
export async function becomesActive({ workbox, registration }: Registered): Promise<boolean> {
  const newest = registration.installing ?? registration.waiting;
  const worker = newest && !isUpdate(newest, registration) ? newest : registration.active;
  while (worker && !['activated', 'redundant'].includes(worker.state)) {
    if (worker.state === 'installed') workbox.messageSkipWaiting();
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return worker?.state === 'activated';
}
