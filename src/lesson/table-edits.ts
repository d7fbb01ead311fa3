import { unique } from '../common/lists.ts';
import { newTable, type Lesson, type Table } from './lesson.ts';
import { newId } from '../platform/ids.ts';
import { regroup } from './regroup.ts';
import { MAX_TABLES } from './plan.ts';
import { isStray, isUntouched, plannedAt, setupFor } from './lesson-edits.ts';
import { wayOf } from './way.ts';

/** Later tables move up, so none of them may still be known to its device by number alone. */
export function canRemove(lesson: Lesson, table: Table): boolean {
  const { tables } = lesson;
  const later = tables.slice(tables.indexOf(table) + 1);
  return tables.length > 1 && (wayOf(lesson) !== 'devices' || later.every(({ source }) => source));
}

export function withoutTable(lesson: Lesson, table: Table): Lesson {
  return { ...lesson, tables: lesson.tables.filter((other) => other !== table) };
}

/** The table as the teacher seated it. A stray one with no students goes with its game. */
export function withoutGame(lesson: Lesson, table: Table): Lesson {
  if (isStray(table) && canRemove(lesson, table) && !table.groups?.flat().length)
    return withoutTable(lesson, table);
  const blank = newTable(table.id, setupFor(lesson, plannedAt(table).seats));
  return withGame(lesson, table, { ...blank, revision: table.revision + 1 });
}

/** The name, the seating and the students are the table's; all else comes with the game. */
function withGame(lesson: Lesson, table: Table, game: Table): Lesson {
  const planned = plannedAt(table);
  const { groups, seats } = planned.groups ? planned : { ...table.setup, groups: table.groups };
  const seated: Table = {
    ...game,
    // Otherwise the next hand-in of a stray table's old game would find it by its id.
    id: isStray(table) ? (game.source ?? newId()) : table.id,
    name: table.name,
    planned: game.source ? planned : undefined,
    groups: groups && regroup(groups, seats, game.setup.seats),
  };
  return { ...lesson, tables: lesson.tables.map((other) => (other === table ? seated : other)) };
}

/** Gives a handed-in game to another table. If that has a game too, the two change places. */
export function moveGame(lesson: Lesson, from: Table, to: Table): Lesson {
  const moved = withGame(lesson, to, from);
  return isUntouched(lesson, to) ? withoutGame(moved, from) : withGame(moved, from, to);
}

/** Keeps what has happened at other tables since. Null if the edited ones have changed too. */
export function undoEdit(now: Lesson, before: Lesson, after: Lesson): Lesson | null {
  const edited = after.tables.filter((table) => !before.tables.includes(table));
  if (!edited.every((table) => now.tables.includes(table))) return null;
  const restored = before.tables.flatMap((table) =>
    after.tables.includes(table) ? now.tables.filter(({ id }) => id === table.id) : [table],
  );
  const added = now.tables.filter(({ id }) => !after.tables.some((table) => table.id === id));
  const tables = [...restored, ...added];
  // A removed game may have been handed in again.
  const games = unique(tables.map(({ id, source }) => source ?? id));
  return games.length === tables.length && tables.length <= MAX_TABLES ? { ...now, tables } : null;
}
