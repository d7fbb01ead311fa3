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
