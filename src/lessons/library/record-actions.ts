import { savedRoom, saveRoom } from '../../live/host/saved-rooms.ts';
import { downloadJson, fileName } from '../../ui/files.ts';
import { localize } from '../../ui/localize.ts';
import { showToast } from '../../ui/toast-area.ts';
import { noteBackup } from '../storage/backup-schedule.ts';
import { printBackup } from '../storage/backup.ts';
import { storageMessages } from '../storage/messages.ts';
import { OpenRecord } from '../storage/open-record.ts';
import { printFile } from '../storage/record-file.ts';
import { loadRecordKind } from '../storage/record-kinds.ts';
import type { Summary } from '../storage/record.ts';
import { listRecovered } from '../storage/recovery.ts';
import { deleteRecord, listStored, readStored, writeEntry } from '../storage/store.ts';
import { libraryMessages, safekeepingMessages } from './messages.ts';

export function nameOf({ name }: Pick<Summary, 'name'>): string {
  return name.trim() || localize(libraryMessages).unnamed;
}

function saveFile(title: string, content: string): void {
  downloadJson(fileName(title, 'inundo.json'), content);
}

/** Unchecked, so that even a damaged record can be saved and sent for repair. */
export async function exportRecord(summary: Summary): Promise<void> {
  const record = await readStored(summary.id);
  if (!record.ok) return showToast({ text: localize(storageMessages).problems[record.error] });
  const { type, version, data } = record.value;
  saveFile(summary.name, printFile({ type, version, data }));
}

export async function renameRecord({ type, id }: Summary, name: string): Promise<void> {
  const text = localize(storageMessages);
  const opened = await OpenRecord.open(await loadRecordKind(type), id);
  if (!opened.ok) return showToast({ text: text.problems[opened.error] });
  const record = opened.value;
  await record.update({ ...record.data, name });
  if (record.status === 'conflict' || record.status === 'unavailable') {
    showToast({ text: text[record.status] });
  }
}

/** Calls back after the deletion, and again if it is undone. */
export async function deleteWithUndo(summary: Summary, onChange: () => void): Promise<void> {
  const text = localize(libraryMessages);
  try {
    const entry = await deleteRecord(summary);
    if (savedRoom(summary.id)) saveRoom(summary.id, null);
    const action = entry && {
      label: text.undo,
      run: () => void writeEntry(entry).then(onChange),
    };
    showToast({ text: text.deleted(nameOf(summary)), action });
    onChange();
  } catch {
    showToast({ text: text.failed });
  }
}

export async function backUp(): Promise<void> {
  const text = localize(safekeepingMessages);
  // The first screen offers a backup without passing through the library.
  await listRecovered();
  const { records, isWhole } = await listStored();
  if (!isWhole && records.length === 0) return showToast({ text: text.backupFailed });
  const day = new Date().toLocaleDateString('sv'); // The local date, year first.
  saveFile(`${text.backupFile}-${day}`, printBackup(records));
  if (isWhole) noteBackup();
  else showToast({ text: text.backupPartial });
}
