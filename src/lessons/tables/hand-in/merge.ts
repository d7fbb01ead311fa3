import * as v from 'valibot';
import { at, replaceAt } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { mergeHouses } from '../../../inundo/pack/houses.ts';
import type { Move } from '../../../inundo/rules/moves.ts';
import { createSetup } from '../../../inundo/rules/setup.ts';
import { checkTable, tableSchema } from '../../lesson.record.ts';
import type { Lesson, Table } from '../../lesson.ts';
import { isUntouched } from '../../setup/lesson-edits.ts';
import { MAX_TABLES } from '../../timetable/plan.ts';
import { canonical, printOfPack, tagOf } from '../../../inundo/formats/fingerprints.ts';
import { withoutWords, type HandIn } from './hand-in.ts';

export type MergeProblem = 'otherLesson' | 'otherPack' | 'damaged' | 'newer' | 'full';

export interface Merge {
  /** The same object when nothing has changed. */
  lesson: Lesson;
  /** `moved` means that another game already had the table's number. */
  outcome: 'added' | 'moved' | 'updated' | 'same' | 'older';
  /** The table's number in the lesson. */
  table: number;
}

function rebuild({ pack, code }: Lesson, handIn: HandIn): Result<Table, MergeProblem> {
  const { id, revision, moves, takebacks, rulesVersion } = handIn;
  const seats = handIn.seats.map((seat) => ({
    ...seat,
    village: at(pack.villages, seat.village).id,
  }));
  const setup = createSetup(pack, { ...handIn, code, seats, stagedDice: handIn.dice });
  const table = { id, name: '', revision, moves, takebacks, setup: { ...setup, rulesVersion } };
  if (!v.is(tableSchema, table)) return fail('damaged');
  const checked = checkTable(pack, table);
  return checked.ok ? checked : fail(checked.error === 'newer' ? 'newer' : 'damaged');
}

/** What is left of moves in a QR code. */
function gist(moves: readonly Move[]): string {
  const sorted = withoutWords(moves).map((move) =>
    move.type === 'protect' ? { ...move, houses: mergeHouses(move.houses) } : move,
  );
  return canonical(sorted);
}

/** The new moves, with the notes and reasons known for the part that both copies share. */
function withKnownWords(known: readonly Move[], moves: readonly Move[]): Move[] {
  const merged: Move[] = [];
  let next = 0;
  for (const old of known) {
    for (; moves[next]?.type === 'note' && old.type !== 'note'; next++)
      merged.push(at(moves, next));
    const move = moves[next];
    if (old.type === 'note') {
      merged.push(old);
      if (canonical(old) === canonical(move)) next++;
    } else if (move && gist([old]) === gist([move])) {
      merged.push(move.type === 'reflect' && move.reason ? move : old);
      next++;
    } else break;
  }
  return [...merged, ...moves.slice(next)];
}

function update(lesson: Lesson, index: number, handed: Table): Merge {
  const known = at(lesson.tables, index);
  const table = index + 1;
  if (handed.revision < known.revision) return { lesson, outcome: 'older', table };
  const moves = withKnownWords(known.moves, handed.moves);
  // At the same revision, a link may still bring the words that a QR code left out.
  const addsWords =
    gist(moves) === gist(known.moves) && canonical(moves) !== canonical(known.moves);
  if (handed.revision === known.revision && !addsWords) return { lesson, outcome: 'same', table };
  const { revision, setup, takebacks } = handed;
  const tables = replaceAt(lesson.tables, index, { ...known, revision, setup, takebacks, moves });
  return { lesson: { ...lesson, tables }, outcome: 'updated', table };
}

/** Its own place if that is free; else a new one, so that it takes no other table's. */
function placeFor(lesson: Lesson, wanted: number): number {
  const { tables } = lesson;
  const isFree = (table: Table | undefined): boolean =>
    Boolean(table && isUntouched(lesson, table));
  if (isFree(tables[wanted])) return wanted;
  return tables.length < MAX_TABLES ? tables.length : tables.findLastIndex(isFree);
}

/** Takes a table's result into the teacher's lesson. A game is known by its id, not its number. */
export function mergeHandIn(lesson: Lesson, handIn: HandIn): Result<Merge, MergeProblem> {
  if (handIn.tag !== tagOf(lesson.id) || handIn.code !== lesson.code) return fail('otherLesson');
  if (handIn.packPrint !== printOfPack(lesson.pack)) return fail('otherPack');
  const rebuilt = rebuild(lesson, handIn);
  if (!rebuilt.ok) return rebuilt;
  const handed = rebuilt.value;

  const knownAt = lesson.tables.findIndex(({ source, id }) => (source ?? id) === handed.id);
  if (knownAt >= 0) return succeed(update(lesson, knownAt, handed));
  const index = placeFor(lesson, handIn.table - 1);
  if (index < 0) return fail('full');
  const { id, name } = lesson.tables[index] ?? handed;
  const table = { ...lesson.tables[index], ...handed, id, name, source: handed.id };
  return succeed({
    lesson: { ...lesson, tables: replaceAt(lesson.tables, index, table) },
    outcome: index + 1 === handIn.table ? 'added' : 'moved',
    table: index + 1,
  });
}
