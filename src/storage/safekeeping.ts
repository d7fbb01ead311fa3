import { readPreference, writePreference } from '../platform/preferences.ts';
import type { Kept } from './record.ts';

const DAY_MS = 86_400_000;
// Safari may clear a site after seven days without a visit, so a reminder has to come sooner.
const GRACE_MS = 3 * DAY_MS;
const MANY_RECORDS = 5;
const QUIET_MS = 14 * DAY_MS;

function timeOf(preference: string): number {
  return Number(readPreference(preference)) || 0;
}

/** 0 if there has been none. */
export function lastBackupTime(): number {
  return timeOf('backedUpAt');
}

export function noteBackup(): void {
  writePreference('backedUpAt', String(Date.now()));
}

export function postponeBackup(): void {
  writePreference('backupPostponedAt', String(Date.now()));
}

/** Due when work has waited for days, or there is much of it; never soon after the last answer. */
export function isBackupDue(records: readonly Kept[], now = Date.now()): boolean {
  const backedUpAt = lastBackupTime();
  if (now - Math.max(backedUpAt, timeOf('backupPostponedAt')) < QUIET_MS) return false;
  const changes = records
    .map(({ updatedAt, editedAt = 0 }) => Math.max(updatedAt, editedAt))
    .filter((time) => time > backedUpAt);
  return changes.length >= MANY_RECORDS || changes.some((time) => now - time > GRACE_MS);
}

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
