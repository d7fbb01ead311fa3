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

/**
 * Reopens the room that this tab hosted before a reload. It must settle before any screen opens
 * the lesson, so that the two share one record.
 */
export async function resumeRoom(): Promise<void> {
  try {
    const id = sessionStorage.getItem(KEY);
    if (!id) return;
    const { OpenRoom } = await import('./open-room.ts');
    await OpenRoom.resume(id);
  } catch {
    // The app starts all the same, and the game's and the room's screens try again.
  }
}
