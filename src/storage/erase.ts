import { erasePreferences, signalOf, signalOtherTabs } from '../platform/preferences.ts';
import { withStores } from './database.ts';
import { saving, unsaved } from './unsaved.ts';
import { links } from '../common/links.ts';

const SIGNAL = 'erasing';
/** Outlasts the reload in the tab's history, since storage must stay empty. */
const ERASED = 'erased';

/** Drops all that the page holds in memory, and opens the first screen. */
function restart(): void {
  saving.isStopped = true;
  unsaved.clear();
  erasePreferences();
  history.replaceState(ERASED, '', links.home());
  // A reload keeps the scroll position, which was the library's.
  scrollTo(0, 0);
  location.reload();
}

/** For shared computers. The app itself stays cached. */
export async function eraseEverything(): Promise<void> {
  saving.isStopped = true;
  try {
    await withStores((stores) => Promise.all(Object.values(stores).map((store) => store.clear())));
  } catch (error) {
    saving.isStopped = false;
    throw error;
  }
  signalOtherTabs(SIGNAL, 'yes');
  restart();
}

/** True once, on the page that follows an erasure. */
export function takeErasureNote(): boolean {
  if (history.state !== ERASED) return false;
  history.replaceState(null, '');
  return true;
}

/** Another tab would otherwise go on showing what it holds, and save it again. */
export function followErasure(event: StorageEvent): void {
  if (signalOf(event, SIGNAL)) restart();
}
