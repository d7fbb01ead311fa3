import { readPreference } from '../../platform/preferences.ts';
import { hosted, noteHosted, ROOM_KINDS, SAVED_ROOMS } from './hosted.ts';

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
    if (!isReload()) for (const kind of ROOM_KINDS) noteHosted(kind, null);
    const id = hosted('lesson');
    if (!id) return;
    const { OpenRoom } = await import('./open-room.ts');
    await OpenRoom.resume(id);
  } catch {
    // The app starts all the same, and the game's and the room's screens try again.
  }
}
