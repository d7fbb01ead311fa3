import { cleanName } from '../../common/text.ts';
import { savedRoom, saveRoom } from '../../room/host/saved-rooms.ts';
import { askToConfirm } from '../../ui/confirm-dialog.ts';
import { downloadJson, fileName } from '../../platform/files.ts';
import { localize } from '../../ui/localize.ts';
import { showToast } from '../../ui/toast-area.ts';
import { noteBackup } from '../../storage/safekeeping.ts';
import { storageMessages } from '../../storage/messages.ts';
import { printBackup, printFile } from '../../storage/print-file.ts';
import type { Summary } from '../../storage/record.ts';
import { listRecovered, openListed } from '../../storage/recovery.ts';
import {
  deleteRecord,
  discardRecord,
  listStored,
  readStored,
  writeEntry,
} from '../../storage/store.ts';
import { allWithoutNames, withoutNames } from '../../storage/without-names.ts';
import { binMessages, libraryMessages, safekeepingMessages } from './messages.ts';

export function nameOf({ name }: Pick<Summary, 'name'>): string {
  return cleanName(name) || localize(libraryMessages).unnamed;
}

function saveFile(title: string, content: string, withNames: boolean): void {
  const name = withNames ? title : `${localize(libraryMessages).namelessFile} ${title}`;
  downloadJson(fileName(name, 'inundo.json'), content);
}

/** With names it is unchecked, so that even a damaged record can be saved and sent for repair. */
export async function exportRecord(summary: Summary, withNames = true): Promise<void> {
  const { problems } = localize(storageMessages);
  const record = await readStored(summary.id);
  if (!record.ok) return showToast({ text: problems[record.error] });
  const exported = withNames ? record : await withoutNames(record.value);
  if (exported.ok) saveFile(summary.name, printFile(exported.value), withNames);
  else showToast({ text: problems[exported.error] });
}

export async function renameRecord(summary: Summary, name: string): Promise<void> {
  const text = localize(storageMessages);
  const opened = await openListed(summary);
  if (!opened.ok) return showToast({ text: text.problems[opened.error] });
  const saved = await opened.value.updateWith((current) => ({ ...current, name }));
  if (!saved.ok) showToast({ text: text[saved.error] });
}

export function confirmDeletionForGood(text: string): Promise<boolean> {
  const { forGood, forGoodQuestion } = localize(binMessages);
  return askToConfirm({ heading: forGoodQuestion, text, confirm: forGood, isDangerous: true });
}

/** With the storage full, deleting must still be a way to make room. */
async function deletePastBin(summary: Summary): Promise<void> {
  if (await confirmDeletionForGood(localize(binMessages).refused(nameOf(summary)))) {
    await discardRecord(summary.id);
    forgetRoom(summary);
  }
}

function forgetRoom({ id }: Summary): void {
  if (savedRoom(id)) saveRoom(id, null);
}

export function sayStorageFailed(): void {
  showToast({ text: localize(libraryMessages).failed });
}

/** Calls back after the deletion, and again if it is undone. */
export async function deleteWithUndo(summary: Summary, onChange: () => void): Promise<void> {
  const text = localize(libraryMessages);
  try {
    const entry = await deleteRecord(summary);
    forgetRoom(summary);
    const action = entry && {
      label: text.undo,
      run: () => void writeEntry(entry).then(onChange),
    };
    showToast({ text: text.deleted(nameOf(summary)), action });
  } catch {
    await deletePastBin(summary).catch(sayStorageFailed);
  }
  onChange();
}

export async function backUp(withNames = true): Promise<void> {
  const text = localize(safekeepingMessages);
  // The first screen offers a backup without passing through the library.
  await listRecovered();
  const stored = await listStored();
  const records = withNames ? stored.records : await allWithoutNames(stored.records);
  const isWhole = stored.isWhole && records.length === stored.records.length;
  if (!isWhole && records.length === 0) return showToast({ text: text.backupFailed });
  const day = new Date().toLocaleDateString('sv'); // The local date, year first.
  saveFile(`${text.backupFile}-${day}`, printBackup(records), withNames);
  if (!isWhole) showToast({ text: text.backupPartial });
  else if (withNames) noteBackup();
}
