import { at } from '../../common/lists.ts';
import type { Move } from '../../games/inundo/rules/moves.ts';
import type { Seat } from '../../engine/rules.ts';
import { statesOf, type Lesson, type Table } from '../../lesson/lesson.ts';
import type { Basis } from '../protocol/requests.ts';

export function basisOf({ id, revision, moves }: Table): Basis {
  return { table: id, revision, moveCount: moves.length };
}

/** Corrections and hand-overs name a seat too, but they are the teacher's. */
export function isMoveOf(seat: Seat, move: Move): boolean {
  return 'seat' in move && move.seat === seat && move.type !== 'adjust' && move.type !== 'control';
}

/**
 * The moves made since a device saw the table, or null if it has missed an undo.
 * A move raises the revision and the count alike; only an undo sets them further apart.
 */
export function movesSince(table: Table, basis: Basis): readonly Move[] | null {
  const made = table.moves.length - basis.moveCount;
  if (basis.table !== table.id || made < 0 || table.revision - basis.revision !== made) return null;
  return table.moves.slice(basis.moveCount);
}

export function isSameRound(lesson: Lesson, table: Table, basis: Basis): boolean {
  const states = statesOf(lesson, table);
  return at(states, basis.moveCount).round === at(states, table.moves.length).round;
}

/**
 * Villages decide at the same time, so the others' moves leave a request fresh; the seat's own do
 * not. All of this is read from the table, so it still holds after the teacher's tab reloads.
 */
export function ageOf(
  since: readonly Move[],
  seat: Seat,
  moves: readonly Move[],
): 'fresh' | 'repeated' | 'stale' {
  const own = since.filter((move) => isMoveOf(seat, move));
  if (own.length === 0) return 'fresh';
  const isRepeated = JSON.stringify(own.slice(0, moves.length)) === JSON.stringify(moves);
  return isRepeated ? 'repeated' : 'stale';
}
