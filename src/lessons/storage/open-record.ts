import { holdUpdates } from '../../app/offline/update-hold.ts';
import { succeed, type Result } from '../../common/result.ts';
import { downloadJson, fileName } from '../../ui/files.ts';
import { forgetChange, noteChange, recoverChange, type Copy } from './journal.ts';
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
  private stored: Copy<Data>;
  private writing?: Copy<Data>;

  private constructor(
    readonly kind: RecordKind<Data>,
    loaded: Loaded<Data>,
  ) {
    super();
    this.data = loaded.data;
    this.stored = loaded;
    this.status = loaded.isSaved ? 'saved' : 'unavailable';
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
    if (loaded.value.isSaved) await record.recover();
    else void record.save();
    return succeed(record);
  }

  /** Takes effect at once. The promise settles when the write has been tried. */
  update(next: Data): Promise<void> {
    const data = { ...next, updatedAt: Date.now() };
    this.data = data;
    const status = this.status === 'saved' ? 'saving' : this.status;
    const { stored, writing = stored } = this;
    if (status === 'saving') noteChange(this.kind, data, [stored, writing]);
    this.setStatus(status);
    return this.save();
  }

  /** Finds out that another tab has written before a change here has to be refused for it. */
  async lookForConflict(): Promise<void> {
    const { stored } = this;
    const found = await readStored(this.data.id);
    const isIdle = this.status === 'saved' && this.stored === stored;
    if (isIdle && found.ok && found.value.stamp !== stored.stamp) this.setStatus('conflict');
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

  private async recover(): Promise<void> {
    const recovered = recoverChange(this.kind, this.stored);
    if (recovered) await this.update(recovered);
    else forgetChange(this.data.id);
  }

  private save(): Promise<void> {
    const { data } = this;
    const written = (writes.get(data.id) ?? Promise.resolve()).then(() => this.write(data));
    writes.set(data.id, written);
    return written;
  }

  private async write(data: Data): Promise<void> {
    if (data !== this.data) return;
    const entry = toEntry(this.kind, data);
    this.writing = { data, stamp: entry.record.stamp };
    const result = await writeEntry(entry, this.stored.stamp);
    if (result.ok) this.stored = this.writing;
    this.writing = undefined;
    const isLatest = data === this.data;
    // After a refusal, the journal has the only copy that outlasts this page.
    if (result.ok && isLatest) forgetChange(data.id);
    if (!result.ok) this.setStatus(result.error);
    else this.setStatus(isLatest ? 'saved' : 'saving');
  }

  private setStatus(status: SaveStatus): void {
    this.status = status;
    this.dispatchEvent(new Event('change'));
  }
}

export function downloadRecord<Data extends Kept>(kind: RecordKind<Data>, data: Data): void {
  downloadJson(fileName(data.name, 'inundo.json'), printRecordFile(kind, data));
}
