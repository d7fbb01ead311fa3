import { readPreference, writePreference } from '../platform/preferences.ts';

/** Fires `granted` when the browser agrees. */
export const persistenceAnswers = new EventTarget();

/** Whether the browser has promised not to clear the database by itself. Plain http cannot ask. */
export async function isPersistent(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persisted().catch(() => false);
}

export async function askForPersistence(): Promise<boolean> {
  const isGranted =
    'storage' in navigator && (await navigator.storage.persist().catch(() => false));
  if (isGranted) persistenceAnswers.dispatchEvent(new Event('granted'));
  return isGranted;
}

/** Firefox puts the question to the user, so the app asks unprompted only once. */
export async function askForPersistenceOnce(): Promise<void> {
  if (readPreference('askedForPersistence')) return;
  writePreference('askedForPersistence', 'yes');
  await askForPersistence();
}
