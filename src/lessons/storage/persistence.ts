import { readPreference, writePreference } from '../../ui/preferences.ts';

/** Whether the browser has promised not to clear the database by itself. Plain http cannot ask. */
export async function isPersistent(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persisted().catch(() => false);
}

export async function askForPersistence(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persist().catch(() => false);
}

/** Firefox puts the question to the user, so the app asks unprompted only once. */
export async function askForPersistenceOnce(): Promise<void> {
  if (readPreference('askedForPersistence')) return;
  writePreference('askedForPersistence', 'yes');
  await askForPersistence();
}
