export const SKIP_WAITING = { type: 'SKIP_WAITING' };

/** The worker caches one file at a time, and the manifest last. */
const WITNESSES = ['index.html', 'manifest.json'];

function next(target: EventTarget, type: string): Promise<unknown> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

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

export async function registerWorker(): Promise<ServiceWorkerRegistration> {
  // The first screen has the connection to itself.
  if (document.readyState !== 'complete') await next(window, 'load');
  return navigator.serviceWorker.register(await workerAddress());
}

/** A new version keeps the active worker's address; the first install and a refill do not. */
export function isUpdate(
  worker: ServiceWorker | null,
  { active }: ServiceWorkerRegistration,
): boolean {
  return worker !== null && worker.scriptURL === active?.scriptURL;
}

/** Sees a first install or a refill through, and tells whether a worker is then in charge. */
export async function becomesActive(registration: ServiceWorkerRegistration): Promise<boolean> {
  const newest = registration.installing ?? registration.waiting;
  const worker = newest && !isUpdate(newest, registration) ? newest : registration.active;
  while (worker && !['activated', 'redundant'].includes(worker.state)) {
    if (worker.state === 'installed') worker.postMessage(SKIP_WAITING);
    await next(worker, 'statechange');
  }
  return worker?.state === 'activated';
}
