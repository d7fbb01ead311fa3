import * as engine from '../../../src/engine/play.ts';
import { isRetyped, takebackOf } from '../../../src/games/inundo/rules/undo.ts';
import { gameAt } from '../../../src/lesson/lesson.ts';
import { afterUndo, allowsUndo } from '../../../src/lesson/table-moves.ts';
import '../../support/games.js';

/** The table as an undo would leave it, and what the screen would ask first. */
export function planUndo(lesson, table) {
  const undo = engine.planUndo(gameAt(lesson, table));
  if (!undo || !allowsUndo(lesson, undo)) return null;
  return {
    table: afterUndo(lesson, table, undo),
    revealed: takebackOf(undo)?.revealed ?? null,
    isRetyped: isRetyped(undo.undone[0], lesson.settings),
  };
}
