import type { Seat } from '../../engine/rules.ts';
import { gameOf, stateOf, type Lesson, type Table } from '../../lesson/lesson.ts';
import type { RoomGame } from '../contract.ts';
import type { Snapshot } from '../protocol/replies.ts';
import type { Place } from '../protocol/requests.ts';
import { audienceOf, holderOf, membersAt, type Member, type Room } from './room.ts';

/** All that decides what a device is shown and may do. */
export interface Situation {
  lesson: Lesson;
  game: RoomGame;
  room: Room;
  /** The members that are connected. */
  online: { has(id: string): boolean };
  /** The table on the teacher's screen, which the teacher moves on. */
  projected: string | null;
  /** By member: the subject of the pause that it has finished looking at. */
  seen: ReadonlyMap<string, object>;
}

const VOTER_LENGTH = 8;

/** Undefined also when the teacher has since taken that table or seat out of the lesson. */
export function tableOf(lesson: Lesson, place: Place | null): Table | undefined {
  const table = lesson.tables.find(({ id }) => id === place?.table);
  return table?.setup.seats[place?.seat ?? 0] ? table : undefined;
}

/** Enough to tell voters apart in the lesson, which may be exported. */
export function voterOf({ id }: Member): string {
  return id.slice(0, VOTER_LENGTH);
}

export function isComputer(lesson: Lesson, table: Table, seat: Seat): boolean {
  return gameOf(lesson).rules.computers(stateOf(lesson, table))[seat] ?? false;
}

export function isAwaited(lesson: Lesson, table: Table, seat: Seat): boolean {
  return gameOf(lesson).rules.waiting(stateOf(lesson, table)).includes(seat);
}

/** What the table has stopped to look at, if it has. */
export function pauseAt({ lesson, game }: Situation, table: Table): object | null {
  return game.pause?.subject(stateOf(lesson, table)) ?? null;
}

/** An audience's ballots replace the seats', who would otherwise end the vote before it. */
export function audienceVotes({ lesson, game, room, online }: Situation, table: Table): boolean {
  const state = stateOf(lesson, table);
  if (!game.vote?.isOpen(state)) return false;
  return (
    game.vote.ballots(state) > 0 || audienceOf(room, table.id).some(({ id }) => online.has(id))
  );
}

export function taskOf(situation: Situation, member: Member): Snapshot['task'] {
  const { lesson, game } = situation;
  const table = tableOf(lesson, member.place);
  if (!member.place || !table) return 'wait';
  const { seat } = member.place;
  if (seat === null) {
    const state = stateOf(lesson, table);
    if (!game.vote?.isOpen(state)) return 'wait';
    return game.vote.hasVoted(state, voterOf(member)) ? 'voted' : 'vote';
  }
  if (audienceVotes(situation, table)) return 'listen';
  const subject = pauseAt(situation, table);
  if (subject && situation.projected !== table.id) {
    return situation.seen.get(member.id) === subject ? 'seen' : 'continue';
  }
  return isAwaited(lesson, table, seat) && !isComputer(lesson, table, seat) ? 'decide' : 'wait';
}

/** Away from the projector, a table ends its pause once every connected group has looked. */
export function haveAllSeen(situation: Situation, table: Table): boolean {
  if (!pauseAt(situation, table)) return false;
  const groups = membersAt(situation.room, table.id).filter(
    ({ id, place }) => place?.seat !== null && situation.online.has(id),
  );
  return groups.length > 0 && groups.every((member) => taskOf(situation, member) === 'seen');
}

export function isFree({ lesson, room }: Situation, place: Place): boolean {
  if (room.isLocked) return false;
  const table = tableOf(lesson, place);
  if (!table || place.seat === null) return table !== undefined;
  return !isComputer(lesson, table, place.seat) && !holderOf(room, table.id, place.seat);
}

/** A slip of the finger can be mended; hopping from hand to hand, or voting twice, cannot be done. */
export function mayLeave({ lesson, game, room }: Situation, member: Member): boolean {
  if (room.isLocked) return false;
  const table = tableOf(lesson, member.place);
  if (!member.place || !table) return true;
  const { seat } = member.place;
  if (seat !== null) return !table.moves.some((move) => game.moverOf(move) === seat);
  const state = stateOf(lesson, table);
  return gameOf(lesson).rules.isOver(state) || !game.vote?.hasVoted(state, voterOf(member));
}
