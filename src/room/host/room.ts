import type { Seat } from '../../engine/rules.ts';
import type { Denial } from '../protocol/replies.ts';
import type { Place } from '../protocol/requests.ts';

export const MAX_MEMBERS = 200;

export interface Member {
  /** The relay's hash of the device's token. The token itself never comes here. */
  id: string;
  /** What the group or student calls itself, or empty. */
  name: string;
  place: Place | null;
}

/** Who is in, and where. It stays on the teacher's device, apart from the lesson. */
export interface Room {
  /** Whoever has this is the room's host. */
  token: string;
  isLocked: boolean;
  members: readonly Member[];
  removed: readonly string[];
}

export function newRoom(token: string): Room {
  return { token, isLocked: false, members: [], removed: [] };
}

export function memberOf(room: Room, id: string): Member | undefined {
  return room.members.find((member) => member.id === id);
}

export function membersAt(room: Room, table: string): Member[] {
  return room.members.filter(({ place }) => place?.table === table);
}

export function holderOf(room: Room, table: string, seat: Seat): Member | undefined {
  return membersAt(room, table).find(({ place }) => place?.seat === seat);
}

export function audienceOf(room: Room, table: string): Member[] {
  return membersAt(room, table).filter(({ place }) => place?.seat === null);
}

/** Why a device that has no place cannot come in and choose one. */
export function denialFor(room: Room, id: string): Denial | null {
  if (room.removed.includes(id)) return 'removed';
  if (room.isLocked) return 'locked';
  return room.members.length >= MAX_MEMBERS && !memberOf(room, id) ? 'full' : null;
}

export function withMember(room: Room, member: Member): Room {
  const members = memberOf(room, member.id)
    ? room.members.map((other) => (other.id === member.id ? member : other))
    : [...room.members, member];
  return { ...room, members };
}

export function withoutMember(room: Room, id: string): Room {
  return { ...room, members: room.members.filter((member) => member.id !== id) };
}
