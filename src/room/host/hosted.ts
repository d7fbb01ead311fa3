/** Rooms are kept apart from lessons, so that no exported file or backup holds a token. */
export const SAVED_ROOMS = 'rooms.1';

/** A lesson's groups play in one kind of room, and a unit's pupils vote in another. */
export const ROOM_KINDS = ['lesson', 'votes'] as const;
type RoomKind = (typeof ROOM_KINDS)[number];

/**
 * Kept for this tab alone, so that a second tab does not take the room just by opening the app.
 * @param id - of the lesson or the unit; null when the tab no longer hosts its room
 */
export function noteHosted(kind: RoomKind, id: string | null): void {
  try {
    if (id) sessionStorage.setItem(`inundo:hosted-${kind}`, id);
    else sessionStorage.removeItem(`inundo:hosted-${kind}`);
  } catch {
    // With storage blocked, the lesson itself does not outlast a reload.
  }
}

export function hosted(kind: RoomKind): string | null {
  return sessionStorage.getItem(`inundo:hosted-${kind}`);
}
