import { holdUpdates } from '../platform/update-hold.ts';
import { fail, succeed, type Result } from '../common/result.ts';
import { downloadJson, fileName } from '../platform/files.ts';
import { newId } from '../platform/ids.ts';
import { forgetChange, noteChange, recoverChange, type Base, type Copy } from './journal.ts';
import { dated } from './recency.ts';
import { printRecordFile } from './record-file.ts';
import type { Kept, ReadProblem, RecordKind } from './record.ts';
import { noteInUse } from './rescue.ts';
import {
  findObstacle,
  loadRecord,
  toEntry,
  writeEntry,
  type Loaded,
  type WriteProblem,
} from './store.ts';
import { keepOverReload } from './unsaved.ts';

/** `failed` is a fault in the app, not in the browser's storage. */
export type SaveProblem = WriteProblem | 'failed';
export type SaveStatus = 'saved' | 'saving' | SaveProblem;
export type Saved = Result<void, SaveProblem>;

// A screen that opens a record waits for the last screen's writes to it.
const writes = new Map<string, Promise<Saved>>();
const held = new Map<string, unknown>();

/**
 * A record that a screen works on. Every update is saved, in order.
 * @fires change - when the data or the status changes
 */
export class OpenRecord<Data extends Kept = Kept> extends EventTarget {
  data: Data;
  status: SaveStatus;
  /** The last copy known to be stored, then each later one, which this or another tab may store. */
  private bases: readonly Base<Data>[];
  /** The latest copy, until it is stored. */
  private pending?: Copy<Data>;

  private constructor(
    readonly kind: RecordKind<Data>,
    loaded: Loaded<Data>,
  ) {
    super();
    this.data = loaded.data;
    this.bases = loaded.bases;
    this.status = loaded.stamp ? 'saved' : 'unavailable';
  }

  static async open<Data extends Kept>(
    kind: RecordKind<Data>,
    id: string,
  ): Promise<Result<OpenRecord<Data>, ReadProblem>> {
    const shared = held.get(id);
    if (shared instanceof OpenRecord && shared.kind === kind) return succeed(shared);
    await writes.get(id);
    const loaded = await loadRecord(kind, id);
    if (!loaded.ok) return loaded;
    const record = new OpenRecord(kind, loaded.value);
    const { data, stamp } = loaded.value;
    if (stamp) await record.recover({ data, stamp });
    else void record.save({ data, stamp: newId() });
    return succeed(record);
  }

  /** Takes effect at once. The promise never rejects, and tells whether the change was saved. */
  update(next: Data): Promise<Saved> {
    const copy = { data: dated(this.kind, this.data, next, Date.now()), stamp: newId() };
    const isShutOut = this.status === 'conflict' || this.status === 'deleted';
    if (!isShutOut) noteChange(this.kind, copy, this.bases);
    const written = this.save(copy);
    this.setStatus(this.status === 'saved' ? 'saving' : this.status);
    return written;
  }

  /** Changes the data as it is now, so that a caller's stale copy cannot undo other changes. */
  updateWith(change: (current: Data) => Data): Promise<Saved> {
    const next = change(this.data);
    return next === this.data ? this.flush() : this.update(next);
  }

  /** Waits until the data is saved, and tries again if the last write was refused. */
  flush(): Promise<Saved> {
    const { id } = this.data;
    const written = (writes.get(id) ?? Promise.resolve()).then(() => this.write());
    writes.set(id, written);
    return written;
  }

  /** Brings back a record that was deleted while it was open, as it is here. */
  restore(): Promise<Saved> {
    this.bases = [{}, ...this.bases];
    return this.save({ data: this.data, stamp: newId() });
  }

  /** Finds out what another tab has done before a change here has to be refused for it. */
  async lookForConflict(): Promise<void> {
    const { bases, status } = this;
    if (status !== 'saved' && status !== 'deleted') return;
    const obstacle = await findObstacle(this.data.id, bases);
    if (this.bases !== bases || this.status !== status || obstacle === 'unavailable') return;
    if (obstacle) this.setStatus(obstacle);
    else if (status === 'deleted') await this.save({ data: this.data, stamp: newId() });
  }

  /**
   * For a game that goes on behind other screens. Until it is released, every screen that opens
   * the record gets this same one, and a new version of the app waits.
   */
  hold(): () => void {
    held.set(this.data.id, this);
    const releaseUpdates = holdUpdates();
    const endUse = noteInUse(this);
    return () => {
      held.delete(this.data.id);
      releaseUpdates();
      endUse();
    };
  }

  download(): void {
    downloadRecord(this.kind, this.data);
  }

  private async recover(stored: Copy<Data>): Promise<void> {
    const recovered = recoverChange(this.kind, stored);
    if (recovered) await this.save(recovered);
    else forgetChange(this.data.id);
  }

  private save(copy: Copy<Data>): Promise<Saved> {
    this.data = copy.data;
    this.pending = copy;
    this.bases = [...this.bases, copy];
    return this.flush();
  }

  /** Writes the latest copy, which holds every earlier change. */
  private async write(): Promise<Saved> {
    const copy = this.pending;
    if (!copy) {
      const { status } = this;
      return status === 'saved' || status === 'saving' ? succeed(undefined) : fail(status);
    }
    const written = await this.store(copy).catch((error: unknown) => {
      console.error(error);
      return fail('failed');
    });
    if (written.ok) {
      this.bases = this.bases.slice(this.bases.indexOf(copy));
      if (this.pending === copy) this.pending = undefined;
      this.setStatus(this.pending ? 'saving' : 'saved');
    } else this.setStatus(written.error);
    return written;
  }

  private async store({ data, stamp }: Copy<Data>): Promise<Saved> {
    const written = await writeEntry(toEntry(this.kind, data, stamp), this.bases);
    // After any other refusal, the journal has the only copy that outlasts this page.
    if (written.ok) forgetChange(data.id, stamp);
    else if (written.error === 'deleted') forgetChange(data.id);
    else keepOverReload(data.id);
    return written;
  }

  private setStatus(status: SaveStatus): void {
    this.status = status;
    this.dispatchEvent(new Event('change'));
  }
}

export function downloadRecord<Data extends Kept>(kind: RecordKind<Data>, data: Data): void {
  downloadJson(fileName(data.name, 'inundo.json'), printRecordFile(kind, data));
}
