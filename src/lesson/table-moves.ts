import { succeed, type Result } from '../common/result.ts';
import * as engine from '../engine/play.ts';
import type { LessonTypes } from './contract.ts';
import { gameAt, gameOf, type Lesson, type Table } from './lesson.ts';

export function afterMoves<G extends LessonTypes>(
  table: Table<G>,
  played: engine.Played<G>,
): Table<G> {
  const revision = table.revision + played.moves.length - table.moves.length;
  return { ...engine.withPlayed<G, Table<G>>(table, played), revision };
}

export function afterUndo<G extends LessonTypes>(
  lesson: Lesson<G>,
  table: Table<G>,
  undo: engine.Undo<G>,
): Table<G> {
  const takeback = gameOf(lesson).takeback(undo);
  return {
    ...engine.withPlayed<G, Table<G>>(table, undo.played),
    revision: table.revision + 1,
    takebacks: takeback ? [...table.takebacks, takeback] : table.takebacks,
  };
}

/** Students may go back past a card that they have seen, but not past a die. */
export function allowsUndo<G extends LessonTypes>(
  lesson: Lesson<G>,
  undo: engine.Undo<G>,
): boolean {
  return (
    !lesson.settings.studentDevice || (gameOf(lesson).takeback(undo)?.revealed ?? 'card') === 'card'
  );
}

/** For a table that is not running. One that is goes through its session. */
export function makeMoves<G extends LessonTypes>(
  lesson: Lesson<G>,
  table: Table<G>,
  moves: readonly G['move'][],
): Result<Table<G>, G['refusal']> {
  const played = engine.makeMoves(gameAt(lesson, table), moves);
  return played.ok ? succeed(afterMoves(table, played.value)) : played;
}
