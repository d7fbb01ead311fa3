import { readPreference } from '../../platform/preferences.ts';

/** Rooms are kept apart from lessons, so that no exported file or backup holds a token. */
export const SAVED_ROOMS = 'rooms.1';

// Kept for this tab alone, so that a second tab does not take the room just by opening the app.
const KEY = 'inundo:hosted-lesson';

/** Null when the tab no longer hosts a room. */
export function noteHostedLesson(id: string | null): void {
  try {
    if (id) sessionStorage.setItem(KEY, id);
    else sessionStorage.removeItem(KEY);
  } catch {
    // With storage blocked, the lesson itself does not outlast a reload.
  }
}

/** A copy of a tab gets its `sessionStorage` too, but is not a reload. */
function isReload(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload';
}

/**
 * Reopens the room that this tab hosted before a reload. It must settle before any screen opens
 * the lesson, so that the two share one record.
 */
export async function resumeRoom(): Promise<void> {
  try {
    if (readPreference(SAVED_ROOMS)) (await import('./saved-rooms.ts')).eraseOldRooms();
    if (!isReload()) noteHostedLesson(null);
    const id = sessionStorage.getItem(KEY);
    if (!id) return;
    const { OpenRoom } = await import('./open-room.ts');
    await OpenRoom.resume(id);
  } catch {
    // The app starts all the same, and the game's and the room's screens try again.
  }
}
