import { erasePreferences } from '../../ui/preferences.ts';
import { deleteAllRecords } from './store.ts';

/** Tells the other tabs, which would otherwise go on showing what they hold and save it again. */
export const erasures = new BroadcastChannel('inundo:erasures');

/** Drops all that the page holds in memory, and opens the first screen. */
export function restart(): void {
  history.replaceState(null, '', '#/');
  location.reload();
}

/** For shared computers. The app itself stays cached. */
export async function eraseEverything(): Promise<void> {
  await deleteAllRecords();
  erasePreferences();
  erasures.postMessage('erased');
  restart();
}
