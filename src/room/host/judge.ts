import * as v from 'valibot';
import { at } from '../../common/lists.ts';
import { gameOf, statesOf, type Lesson, type Table } from '../../lesson/lesson.ts';
import type { Outcome } from '../protocol/replies.ts';
import type { Basis, PlayRequest } from '../protocol/requests.ts';
import type { Member } from './room.ts';
import {
  audienceVotes,
  isComputer,
  pauseAt,
  tableOf,
  taskOf,
  voterOf,
  type Situation,
} from './tasks.ts';

type Moves = Table['moves'];

/** An answer, or moves that the rules have still to judge, or a pause that the device has seen. */
type Verdict = Outcome | { table: Table; moves: Moves } | { seen: object };

/**
 * The moves made since a device saw the table, or null if it has missed an undo.
 * A move raises the revision and the count alike; only an undo sets them further apart.
 */
function movesSince(table: Table, basis: Basis): Moves | null {
  const made = table.moves.length - basis.moveCount;
  if (basis.table !== table.id || made < 0 || table.revision - basis.revision !== made) return null;
  return table.moves.slice(basis.moveCount);
}

function isSameRound(lesson: Lesson, table: Table, basis: Basis): boolean {
  const states = statesOf(lesson, table);
  const roundAt = (index: number): number =>
    gameOf(lesson).progress(at(states, index), table.setup).round;
  return roundAt(basis.moveCount) === roundAt(table.moves.length);
}

function judgeVote(situation: Situation, member: Member, table: Table, moves: Moves): Verdict {
  const ballot = situation.game.vote?.sign(at(moves, 0), voterOf(member));
  if (!ballot) return 'refused';
  const task = taskOf(situation, member);
  if (task === 'vote') return { table, moves: [ballot] };
  return task === 'voted' ? 'done' : 'stale';
}

/**
 * What comes of a device's moves. It may move only for its own place, in the game that it saw.
 * All of this is read from the table, so it still holds after the teacher's tab reloads.
 */
export function judgePlay(situation: Situation, member: Member, request: PlayRequest): Verdict {
  const { lesson, game } = situation;
  const read = v.safeParse(v.array(gameOf(lesson).schemas.move), request.moves);
  if (!read.success) return 'refused';
  const moves = read.output;
  const table = tableOf(lesson, member.place);
  const since = table && movesSince(table, request.basis);
  if (!member.place || !table || !since) return 'stale';
  const { seat } = member.place;
  if (seat === null) return judgeVote(situation, member, table, moves);

  const isCurrent = isSameRound(lesson, table, request.basis);
  if (moves.every(({ type }) => type === game.pause?.goOn.type)) {
    // If the table has gone on without this device, so much the better.
    const seen = isCurrent && taskOf(situation, member) === 'continue' && pauseAt(situation, table);
    return seen ? { seen } : 'done';
  }
  if (moves.some((move) => game.moverOf(move) !== seat)) return 'refused';
  // Seats decide at the same time, so the others' moves leave a request fresh; its own do not.
  const own = since.filter((move) => game.moverOf(move) === seat);
  if (own.length > 0) {
    const isRepeated = JSON.stringify(own.slice(0, moves.length)) === JSON.stringify(moves);
    return isRepeated ? 'done' : 'stale';
  }
  const isTakenOver = isComputer(lesson, table, seat) || audienceVotes(situation, table);
  return isCurrent && !isTakenOver ? { table, moves } : 'stale';
}
