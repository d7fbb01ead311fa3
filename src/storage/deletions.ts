import {
  preferenceNames,
  signalOf,
  signalOtherTabs,
  writePreference,
} from '../platform/preferences.ts';
import { forgetUnsaved } from './unsaved.ts';

const SIGNAL = 'deleted';

/** Fires an event named after a record's id when any tab has deleted that record. */
export const deletions = new EventTarget();

function noteDeletion(id: string): void {
  forgetUnsaved(id);
  deletions.dispatchEvent(new Event(id));
}

export function followDeletions(event: StorageEvent): void {
  const id = signalOf(event, SIGNAL);
  if (id) noteDeletion(id);
}

/** A setting named `<anything>:<id>` belongs to that record, and goes with it. */
export function announceDeletion(id: string): void {
  noteDeletion(id);
  signalOtherTabs(SIGNAL, id);
  for (const name of preferenceNames()) if (name.endsWith(`:${id}`)) writePreference(name, null);
}
