import type { Seat } from '../../engine/rules.ts';
import type { GameState } from '../../games/inundo/rules/state.ts';
import { decisionFor } from '../../games/inundo/rules/turns.ts';
import { stateOf, type Lesson, type Table } from '../../lesson/lesson.ts';
import type { Snapshot } from '../protocol/replies.ts';
import type { Place } from '../protocol/requests.ts';
import { isMoveOf } from './judge.ts';
import { audienceOf, holderOf, membersAt, type Member, type Room } from './room.ts';

/** All that decides what a device is shown and may do. */
export interface Situation {
  lesson: Lesson;
  room: Room;
  /** The members that are connected. */
  online: { has(id: string): boolean };
  /** The table on the teacher's screen, which the teacher moves on. */
  projected: string | null;
  /** By member: the flood that it has finished looking at. */
  seenFloods: ReadonlyMap<string, GameState['history']>;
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

function hasVoted(state: GameState, member: Member): boolean {
  return [...state.secrets.audience].some(({ voter }) => voter === voterOf(member));
}

/** An audience's ballots replace the mayors', who would otherwise end the election before it. */
export function audienceElects({ lesson, room, online }: Situation, table: Table): boolean {
  const { phase, audienceSize } = stateOf(lesson, table);
  if (phase !== 'election') return false;
  return audienceSize > 0 || audienceOf(room, table.id).some(({ id }) => online.has(id));
}

export function taskOf(situation: Situation, member: Member): Snapshot['task'] {
  const table = tableOf(situation.lesson, member.place);
  if (!member.place || !table) return 'wait';
  const { seat } = member.place;
  const state = stateOf(situation.lesson, table);
  if (seat === null) {
    if (state.phase !== 'election') return 'wait';
    return hasVoted(state, member) ? 'voted' : 'vote';
  }
  if (audienceElects(situation, table)) return 'listen';
  if (state.phase === 'damage' && situation.projected !== table.id) {
    return situation.seenFloods.get(member.id) === state.history ? 'seen' : 'continue';
  }
  return decisionFor(state, seat) && !state.villages[seat]?.mayor ? 'decide' : 'wait';
}

/** Away from the projector, a table goes on once every connected group has seen the flood. */
export function hasSeenFlood(situation: Situation, table: Table): boolean {
  if (stateOf(situation.lesson, table).phase !== 'damage') return false;
  const groups = membersAt(situation.room, table.id).filter(
    ({ id, place }) => place?.seat !== null && situation.online.has(id),
  );
  const isDone = (member: Member): boolean => taskOf(situation, member) === 'seen';
  return groups.length > 0 && groups.every(isDone);
}

export function isFree({ lesson, room }: Situation, place: Place): boolean {
  if (room.isLocked) return false;
  const table = tableOf(lesson, place);
  if (!table || place.seat === null) return table !== undefined;
  const village = stateOf(lesson, table).villages[place.seat];
  return village?.mayor === null && !holderOf(room, table.id, place.seat);
}

/** A slip of the finger can be mended; hopping from hand to hand, or voting twice, cannot be done. */
export function mayLeave({ lesson, room }: Situation, member: Member): boolean {
  if (room.isLocked) return false;
  const table = tableOf(lesson, member.place);
  const seat: Seat | null = member.place?.seat ?? null;
  if (!table) return true;
  if (seat !== null) return !table.moves.some((move) => isMoveOf(seat, move));
  const state = stateOf(lesson, table);
  return state.phase === 'over' || !hasVoted(state, member);
}
