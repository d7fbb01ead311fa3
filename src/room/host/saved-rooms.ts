import * as v from 'valibot';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { parseJson } from '../protocol/json.ts';
import { placeSchema } from '../protocol/requests.ts';
import { SAVED_ROOMS } from './hosted.ts';
import type { Room } from './room.ts';

/** Next week's lesson must not wait for this week's phones. */
const LIFETIME_MS = 6 * 60 * 60 * 1000;

const roomSchema: v.GenericSchema<unknown, Room> = v.object({
  token: v.string(),
  isLocked: v.boolean(),
  members: v.array(v.object({ id: v.string(), name: v.string(), place: v.nullable(placeSchema) })),
  removed: v.array(v.string()),
});
const savedSchema = v.array(v.object({ lesson: v.string(), time: v.number(), room: roomSchema }));

// Where storage is blocked, a room still lasts until the page closes.
let lastWritten: string | null = null;

function readRooms(): v.InferOutput<typeof savedSchema> {
  const saved = parseJson(savedSchema, readPreference(SAVED_ROOMS) ?? lastWritten) ?? [];
  return saved.filter(({ time }) => Date.now() - time < LIFETIME_MS);
}

export function savedRoom(lessonId: string): Room | undefined {
  return readRooms().find(({ lesson }) => lesson === lessonId)?.room;
}

/** Null forgets the lesson's room. */
export function saveRoom(lessonId: string, room: Room | null): void {
  const others = readRooms().filter(({ lesson }) => lesson !== lessonId);
  const own = room ? [{ lesson: lessonId, time: Date.now(), room }] : [];
  lastWritten = JSON.stringify([...others, ...own]);
  writePreference(SAVED_ROOMS, lastWritten);
}

/** Rooms hold the names that groups typed, so they do not stay longer than they are of use. */
export function eraseOldRooms(): void {
  const rooms = readRooms();
  writePreference(SAVED_ROOMS, rooms.length > 0 ? JSON.stringify(rooms) : null);
}
