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

export function hostedLesson(): string | null {
  return sessionStorage.getItem(KEY);
}
