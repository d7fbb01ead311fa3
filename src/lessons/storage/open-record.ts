import { holdUpdates } from '../../app/offline/update-hold.ts';
import { succeed, type Result } from '../../common/result.ts';
import { downloadJson, fileName } from '../../ui/files.ts';
import { newId } from './ids.ts';
import { forgetChange, noteChange, recoverChange, type Base, type Copy } from './journal.ts';
import { printRecordFile } from './record-file.ts';
import type { Kept, ReadProblem, RecordKind } from './record.ts';
import {
  loadRecord,
  readStored,
  toEntry,
  writeEntry,
  type Loaded,
  type WriteProblem,
} from './store.ts';

export type SaveStatus = 'saved' | 'saving' | WriteProblem;

// A screen that opens a record waits for the last screen's writes to it.
const writes = new Map<string, Promise<void>>();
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

  /** Takes effect at once. The promise settles when the write has been tried. */
  update(next: Data): Promise<void> {
    const copy = { data: { ...next, updatedAt: Date.now() }, stamp: newId() };
    if (this.status !== 'conflict') noteChange(this.kind, copy, this.bases);
    const written = this.save(copy);
    this.setStatus(this.status === 'saved' ? 'saving' : this.status);
    return written;
  }

  /** Finds out that another tab has written before a change here has to be refused for it. */
  async lookForConflict(): Promise<void> {
    const { bases } = this;
    const found = await readStored(this.data.id);
    const isIdle = this.status === 'saved' && this.bases === bases;
    if (isIdle && found.ok && found.value.stamp !== bases[0]?.stamp) this.setStatus('conflict');
  }

  /**
   * For a game that goes on behind other screens. Until it is released, every screen that opens
   * the record gets this same one, and a new version of the app waits.
   */
  hold(): () => void {
    held.set(this.data.id, this);
    const releaseUpdates = holdUpdates();
    return () => {
      held.delete(this.data.id);
      releaseUpdates();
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

  private save(copy: Copy<Data>): Promise<void> {
    const { id } = copy.data;
    this.data = copy.data;
    this.bases = [...this.bases, copy];
    const written = (writes.get(id) ?? Promise.resolve()).then(() => this.write(copy));
    writes.set(id, written);
    return written;
  }

  private async write(copy: Copy<Data>): Promise<void> {
    const { data, stamp } = copy;
    if (data !== this.data) return;
    const stamps = this.bases.map((base) => base.stamp);
    const result = await writeEntry(toEntry(this.kind, data, stamp), stamps);
    // After a refusal, the journal has the only copy that outlasts this page.
    if (!result.ok) return this.setStatus(result.error);
    this.bases = this.bases.slice(this.bases.indexOf(copy));
    forgetChange(data.id, stamp);
    this.setStatus(data === this.data ? 'saved' : 'saving');
  }

  private setStatus(status: SaveStatus): void {
    this.status = status;
    this.dispatchEvent(new Event('change'));
  }
}

export function downloadRecord<Data extends Kept>(kind: RecordKind<Data>, data: Data): void {
  downloadJson(fileName(data.name, 'inundo.json'), printRecordFile(kind, data));
}
