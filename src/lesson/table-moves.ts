import { at } from '../common/lists.ts';
import { succeed, unwrap, type Result } from '../common/result.ts';
import { apply } from '../games/inundo/rules/apply.ts';
import { canCount, rivalsOf } from '../games/inundo/rules/election.ts';
import type { Move, Refusal } from '../games/inundo/rules/moves.ts';
import type { GameState, TableState } from '../games/inundo/rules/state.ts';
import { forcedMove, waitingSeats } from '../games/inundo/rules/turns.ts';
import { statesOf, withStates, type Lesson, type Table, type Takeback } from './lesson.ts';

type Context = Pick<Lesson, 'pack' | 'settings'>;

/** With two candidates, ballots that cast themselves would end the election before its speeches. */
function waitsForSpeeches(state: GameState): boolean {
  return state.villages.every(
    ({ todo, mayor }, seat) => todo === 'ballot' && (mayor || rivalsOf(state, seat).length === 1),
  );
}

/** The move that needs no tap: a step with no choice in it, or a die that the app rolls. */
function automaticMove({ settings }: Context, state: GameState): Move | null {
  if (waitsForSpeeches(state)) return null;
  for (const seat of waitingSeats(state)) {
    const move = forcedMove(state, seat);
    if (move) return move;
  }
  if (settings.realDice) return null;
  if (state.phase === 'flood') return settings.waitForDie ? null : { type: 'roll' };
  // Only the teacher knows when an audience has finished voting.
  return canCount(state) && state.audienceSize === 0 ? { type: 'count' } : null;
}

/** Makes all of the moves or none, and then every move that needs no tap. */
export function makeMoves(
  lesson: Context,
  table: Table,
  wanted: readonly Move[],
): Result<Table, Refusal> {
  const states = [...statesOf(lesson, table)];
  const moves = [...table.moves];
  const current = (): GameState => at(states, moves.length);
  for (const move of wanted) {
    const outcome = apply(current(), move);
    if (!outcome.ok) return outcome;
    states.push(outcome.value);
    moves.push(move);
  }
  for (let move; (move = automaticMove(lesson, current())); moves.push(move)) {
    states.push(unwrap(apply(current(), move)));
  }
  const revision = table.revision + moves.length - table.moves.length;
  return succeed(withStates({ ...table, moves, revision }, states));
}

function hasRealDice(move: Move): boolean {
  return move.type === 'roll' ? move.die !== undefined : move.type === 'count' && !!move.dice;
}

function wasChosenByPeople(lesson: Context, before: GameState, move: Move): boolean {
  // The teacher may have switched real dice off since.
  if (hasRealDice(move)) return true;
  if (automaticMove(lesson, before)) return false;
  if (!('seat' in move) || move.type === 'adjust' || move.type === 'control') return true;
  return !at(before.villages, move.seat).mayor;
}

function revealedSince(before: GameState, after: GameState): Takeback['revealed'] | null {
  if (after.election && !before.election) return 'election';
  if (after.history.length > before.history.length) return 'flood';
  const isNewEvent =
    after.event !== null && (before.event === null || before.round !== after.round);
  return isNewEvent ? 'card' : null;
}

/** The dice that a round's flood or the election has now; none while it is still to come. */
export function diceAt(state: TableState, { round, revealed }: Takeback): number[] {
  if (revealed === 'election')
    return state.election?.candidates.flatMap((one) => one?.die ?? []) ?? [];
  const record = revealed === 'flood' && state.history[round - 1];
  return record ? [record.die] : [];
}

function takebackOf(state: GameState, revealed: Takeback['revealed']): Takeback {
  const takeback = { round: state.round, revealed };
  return revealed === 'card' ? takeback : { ...takeback, dice: diceAt(state, takeback) };
}

export interface Undo {
  table: Table;
  /** What the players have seen since that step; the screen asks before it undoes this. */
  revealed: Takeback['revealed'] | null;
  /** Whether it goes back to where real dice are typed in. */
  isRetyped: boolean;
}

/** Goes back to before the last thing that people chose. The deal stays; real dice are typed anew. */
export function planUndo(lesson: Context, table: Table): Undo | null {
  const states = statesOf(lesson, table);
  const kept = table.moves.findLastIndex((move, index) =>
    wasChosenByPeople(lesson, at(states, index), move),
  );
  if (kept < 0) return null;
  const now = at(states, table.moves.length);
  const revealed = revealedSince(at(states, kept), now);
  if (lesson.settings.studentDevice && revealed && revealed !== 'card') return null;
  const undone: Table = {
    ...table,
    revision: table.revision + 1,
    moves: table.moves.slice(0, kept),
    takebacks: revealed ? [...table.takebacks, takebackOf(now, revealed)] : table.takebacks,
  };
  const move = at(table.moves, kept);
  const isRetyped =
    move.type === 'roll' ||
    hasRealDice(move) ||
    (move.type === 'count' && lesson.settings.realDice);
  return { table: withStates(undone, states.slice(0, kept + 1)), revealed, isRetyped };
}
