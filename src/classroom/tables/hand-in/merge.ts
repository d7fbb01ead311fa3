import * as v from 'valibot';
import { at, replaceAt } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { partOf } from '../../../engine/games.ts';
import { withPlayed } from '../../../engine/play.ts';
import { canonical, printOfPack, tagOf } from '../../../lesson/codes/fingerprints.ts';
import { checkTable, tableSchemaOf } from '../../../lesson/read-lesson.ts';
import { gameIdOf, gameOf, type Lesson, type Table } from '../../../lesson/lesson.ts';
import { isUntouched, plannedAt } from '../../../lesson/lesson-edits.ts';
import { MAX_TABLES } from '../../../lesson/plan.ts';
import { decodeSeats } from '../coded-seats.ts';
import type { HandIn } from '../contract.ts';
import { gistOf, withKnownWords } from './known-words.ts';
import { hasOtherVillages, regroup } from '../../../lesson/regroup.ts';

export type MergeProblem = 'otherLesson' | 'otherPack' | 'damaged' | 'newer' | 'full';

export interface Merge {
  /** The same object when nothing has changed. */
  lesson: Lesson;
  /**
   * `moved` means that another game already had the table's number. `differs` leaves the choice
   * to the teacher, and is `kept` once that falls on the game here.
   */
  outcome: 'added' | 'moved' | 'updated' | 'same' | 'older' | 'differs' | 'kept';
  /** The table's number in the lesson. */
  table: number;
  /** With `differs`: the game as it was handed in. */
  rival?: Table;
  /** Whether some students' village had to be guessed. */
  hasMovedNames?: boolean;
}

function rebuild(lesson: Lesson, handIn: HandIn): Result<Table, MergeProblem> {
  const { pack, code } = lesson;
  const { id, revision, moves, takebacks, rulesVersion } = handIn;
  const seats = decodeSeats(pack, handIn.seats);
  const setup = gameOf(lesson).deal(pack, { ...handIn, code, seats, stagedDice: handIn.dice });
  const table = { id, name: '', revision, moves, takebacks, setup: { ...setup, rulesVersion } };
  if (!v.is(tableSchemaOf(gameOf(lesson)), table)) return fail('damaged');
  const checked = checkTable(lesson, table);
  return checked.ok ? checked : fail(checked.error === 'newer' ? 'newer' : 'damaged');
}

/** Puts the game at this place, which keeps its id, its name and its students. */
function put(lesson: Lesson, index: number, handed: Table, outcome: Merge['outcome']): Merge {
  const before = lesson.tables[index] ?? handed;
  const { id, name, groups } = before;
  const [planned, played] = [before.setup.seats, handed.setup.seats];
  const table: Table = {
    ...withPlayed(before, handed),
    id,
    name,
    source: handed.id,
    sourceRevision: handed.revision,
    ...(!before.source && { planned: plannedAt(before) }),
    ...(groups && { groups: regroup(groups, planned, played) }),
  };
  return {
    lesson: { ...lesson, tables: replaceAt(lesson.tables, index, table) },
    outcome,
    table: index + 1,
    hasMovedNames: Boolean(groups?.flat().length) && hasOtherVillages(planned, played),
  };
}

/**
 * Revisions rise on both devices, so they order only the table's own copies. A later copy is
 * taken if it loses nothing that was played here; otherwise the teacher is asked.
 */
function update(lesson: Lesson, index: number, handed: Table, replaces: boolean): Merge {
  const known = at(lesson.tables, index);
  const { sourceRevision } = known;
  const unchanged = { lesson, table: index + 1 };
  if (handed.revision < (sourceRevision ?? 0)) return { ...unchanged, outcome: 'older' };
  const part = partOf(gameIdOf(lesson), 'handIn');
  const moves = withKnownWords(part, known.moves, handed.moves);
  const [here, there] = [gistOf(part, known.moves), gistOf(part, moves)];
  const isLater = handed.revision > (sourceRevision ?? known.revision);
  const losesNothing = known.revision === sourceRevision || there.startsWith(here);
  // With the same moves, a link may still bring the words that a QR code left out.
  const addsWords = there === here && canonical(moves) !== canonical(known.moves);
  if (replaces || addsWords || (isLater && losesNothing)) {
    return put(lesson, index, { ...handed, moves }, 'updated');
  }
  if (there !== here) return { ...unchanged, outcome: 'differs', rival: handed };
  return { ...unchanged, outcome: 'same' };
}

/** Its own place if that is free; else a new one, so that it takes no other table's. */
function placeFor(lesson: Lesson, wanted: number): number {
  const { tables } = lesson;
  const isFree = (table: Table | undefined): boolean =>
    Boolean(table && isUntouched(lesson, table));
  if (isFree(tables[wanted])) return wanted;
  return tables.length < MAX_TABLES ? tables.length : tables.findLastIndex(isFree);
}

export function belongsTo(lesson: Lesson, handIn: HandIn): boolean {
  const { tag, code } = handIn;
  return tag === tagOf(lesson.id) && code === lesson.code && gameIdOf(handIn) === gameIdOf(lesson);
}

/** Takes a table's result into the teacher's lesson. A game is known by its id, not its number. */
export function mergeHandIn(
  lesson: Lesson,
  handIn: HandIn,
  { replaces = false } = {},
): Result<Merge, MergeProblem> {
  if (!belongsTo(lesson, handIn)) return fail('otherLesson');
  if (handIn.packPrint !== printOfPack(lesson.pack)) return fail('otherPack');
  const rebuilt = rebuild(lesson, handIn);
  if (!rebuilt.ok) return rebuilt;
  const handed = rebuilt.value;

  const knownAt = lesson.tables.findIndex(({ source, id }) => (source ?? id) === handed.id);
  if (knownAt >= 0) return succeed(update(lesson, knownAt, handed, replaces));
  const index = placeFor(lesson, handIn.table - 1);
  if (index < 0) return fail('full');
  return succeed(put(lesson, index, handed, index + 1 === handIn.table ? 'added' : 'moved'));
}
