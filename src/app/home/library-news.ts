import type { Summary } from '../../storage/record.ts';
import { askForPersistenceOnce, isBackupDue } from '../../storage/safekeeping.ts';
import { listSummaries } from '../../storage/summaries.ts';

/** What the first screen says of the library. */
export interface LibraryNews {
  unfinished?: Summary;
  isBackupDue: boolean;
}

export async function readLibrary(): Promise<LibraryNews> {
  const summaries = await listSummaries();
  if (summaries.length > 0) void askForPersistenceOnce();
  const isDue = isBackupDue(summaries);
  if (isDue) await import('../../classroom/library/backup-reminder.ts');
  return { unfinished: summaries.find(({ isUnfinished }) => isUnfinished), isBackupDue: isDue };
}
