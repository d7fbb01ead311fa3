import { at } from '../../../../common/lists.ts';
import type { Result } from '../../../../common/result.ts';
import { stateOf, withTable, type Lesson, type Table } from '../../../../lesson/lesson.ts';
import type { OpenRecord } from '../../../../storage/open-record.ts';
import { makeMoves, planUndo, type Undo } from '../../../../lesson/table-moves.ts';
import type { Move, Refusal } from '../../rules/moves.ts';
import type { GameState } from '../../rules/state.ts';

/** One table of an open lesson. Every change is saved, and the record fires `change`. */
export class TableGame {
  constructor(
    readonly record: OpenRecord<Lesson>,
    readonly tableId: string,
  ) {}

  get lesson(): Lesson {
    return this.record.data;
  }

  get table(): Table {
    const { tables } = this.lesson;
    return at(
      tables,
      tables.findIndex(({ id }) => id === this.tableId),
    );
  }

  get state(): GameState {
    return stateOf(this.lesson, this.table);
  }

  /** With no moves, it only passes the steps that need no tap. */
  play(...moves: readonly Move[]): Result<Table, Refusal> {
    const played = makeMoves(this.lesson, this.table, moves);
    if (played.ok && played.value.revision !== this.table.revision) this.save(played.value);
    return played;
  }

  planUndo(): Undo | null {
    return planUndo(this.lesson, this.table);
  }

  undo(): void {
    const undo = this.planUndo();
    if (undo) this.save(undo.table);
  }

  private save(table: Table): void {
    void this.record.update(withTable(this.lesson, table));
  }
}
