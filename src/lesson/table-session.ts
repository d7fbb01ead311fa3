import { at } from '../common/lists.ts';
import { Session, type Keeper } from '../session/session.ts';
import type { OpenRecord } from '../storage/open-record.ts';
import type { AnyGame, LessonTypes } from './contract.ts';
import { gameAt, withTable, type Lesson, type Table } from './lesson.ts';
import { afterMoves, afterUndo, allowsUndo } from './table-moves.ts';

export type LessonStore<G extends LessonTypes = AnyGame> = EventTarget &
  Pick<OpenRecord<Lesson<G>>, 'data' | 'status' | 'updateWith' | 'download'>;

function tableKeeper<G extends LessonTypes>(record: LessonStore<G>, tableId: string): Keeper<G> {
  const tableIn = ({ tables }: Lesson<G>): Table<G> | undefined =>
    tables.find(({ id }) => id === tableId);
  return {
    changes: record,
    read() {
      const table = tableIn(record.data);
      return table ? { ...gameAt(record.data, table), seed: record.data.code } : null;
    },
    keep(played, undo) {
      void record.updateWith((lesson) => {
        const table = tableIn(lesson);
        if (!table) return lesson;
        return withTable(lesson, undo ? afterUndo(lesson, table, undo) : afterMoves(table, played));
      });
    },
    allowsUndo: (undo) => allowsUndo(record.data, undo),
  };
}

class TableSession<G extends LessonTypes = AnyGame> extends Session<G> {
  constructor(
    readonly record: LessonStore<G>,
    readonly tableId: string,
  ) {
    super(tableKeeper(record, tableId));
  }

  get lesson(): Lesson<G> {
    return this.record.data;
  }

  get table(): Table<G> {
    const { tables } = this.lesson;
    return at(
      tables,
      tables.findIndex(({ id }) => id === this.tableId),
    );
  }
}

export type { TableSession };

const sessions = new WeakMap<EventTarget, Map<string, unknown>>();

/** A table's one session, which the screen and the phones' room share. */
export function sessionOf<G extends LessonTypes>(
  record: LessonStore<G>,
  tableId: string,
): TableSession<G> {
  const byTable = sessions.get(record) ?? new Map<string, unknown>();
  if (!byTable.has(tableId)) byTable.set(tableId, new TableSession(record, tableId));
  sessions.set(record, byTable);
  return byTable.get(tableId) as TableSession<G>;
}
