import { at } from '../../common/lists.ts';
import type { Move } from '../../games/inundo/rules/moves.ts';
import { stateOf, type Table } from '../../lesson/lesson.ts';
import { makeMoves } from '../../lesson/table-moves.ts';
import type { Outcome } from '../protocol/replies.ts';
import type { PlayRequest } from '../protocol/requests.ts';
import { ageOf, isMoveOf, isSameRound, movesSince } from './judge.ts';
import type { Member } from './room.ts';
import { audienceElects, tableOf, taskOf, voterOf, type Situation } from './tasks.ts';

export interface Verdict {
  outcome: Outcome;
  /** The table after the moves, if they changed it. */
  played?: Table;
  /** The table whose flood the device has finished looking at. */
  seen?: Table;
}

function attempt({ lesson }: Situation, table: Table, moves: readonly Move[]): Verdict {
  const played = makeMoves(lesson, table, moves);
  return played.ok ? { outcome: 'done', played: played.value } : { outcome: 'refused' };
}

function judgeVote(situation: Situation, member: Member, table: Table, move: Move): Verdict {
  if (move.type !== 'audienceBallot') return { outcome: 'refused' };
  const task = taskOf(situation, member);
  if (task !== 'vote') return { outcome: task === 'voted' ? 'done' : 'stale' };
  return attempt(situation, table, [{ ...move, voter: voterOf(member) }]);
}

/** What comes of a device's moves. It may move only for its own place, in the game that it saw. */
export function judgePlay(situation: Situation, member: Member, request: PlayRequest): Verdict {
  const { lesson } = situation;
  const { basis, moves } = request;
  const table = tableOf(lesson, member.place);
  const since = table && movesSince(table, basis);
  if (!member.place || !table || !since) return { outcome: 'stale' };
  const { seat } = member.place;
  if (seat === null) return judgeVote(situation, member, table, at(moves, 0));

  const isCurrent = isSameRound(lesson, table, basis);
  if (moves.every(({ type }) => type === 'continue')) {
    // If the table has gone on without this device, so much the better.
    const isAsked = isCurrent && taskOf(situation, member) === 'continue';
    return { outcome: 'done', seen: isAsked ? table : undefined };
  }
  if (!moves.every((move) => isMoveOf(seat, move))) return { outcome: 'refused' };
  const age = ageOf(since, seat, moves);
  if (age === 'repeated') return { outcome: 'done' };
  const isTakenOver = at(stateOf(lesson, table).villages, seat).mayor !== null;
  if (age === 'stale' || !isCurrent || isTakenOver || audienceElects(situation, table)) {
    return { outcome: 'stale' };
  }
  return attempt(situation, table, moves);
}
