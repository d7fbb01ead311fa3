import { holdUpdates } from '../../app/offline/update-hold.ts';
import { succeed, type Result } from '../../common/result.ts';
import { download, fileName } from '../../ui/files.ts';
import { printRecordFile } from './record-file.ts';
import type { Kept, ReadProblem, RecordKind } from './record.ts';
import { loadRecord, toEntry, writeEntry, type Loaded, type WriteProblem } from './store.ts';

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
  private stamp: string | undefined;

  private constructor(
    readonly kind: RecordKind<Data>,
    loaded: Loaded<Data>,
  ) {
    super();
    this.data = loaded.data;
    this.stamp = loaded.stamp;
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
    return loaded.ok ? succeed(new OpenRecord(kind, loaded.value)) : loaded;
  }

  /** Takes effect at once. The promise settles when the write has been tried. */
  update(next: Data): Promise<void> {
    const data = { ...next, updatedAt: Date.now() };
    this.data = data;
    this.setStatus(this.status === 'saved' ? 'saving' : this.status);
    const written = (writes.get(data.id) ?? Promise.resolve()).then(() => this.write(data));
    writes.set(data.id, written);
    return written;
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

  private async write(data: Data): Promise<void> {
    if (data !== this.data) return;
    const entry = toEntry(this.kind, data);
    const result = await writeEntry(entry, this.stamp);
    if (result.ok) this.stamp = entry.record.stamp;
    const progress = data === this.data ? 'saved' : 'saving';
    this.setStatus(result.ok ? progress : result.error);
  }

  private setStatus(status: SaveStatus): void {
    this.status = status;
    this.dispatchEvent(new Event('change'));
  }
}

export function downloadRecord<Data extends Kept>(kind: RecordKind<Data>, data: Data): void {
  const file = new Blob([printRecordFile(kind, data)], { type: 'application/json' });
  download(fileName(data.name, 'inundo.json'), file);
}
