import { erasePreferences, signalOf, signalOtherTabs } from '../platform/preferences.ts';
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

/** Once the database is empty. */
export function announceErasure(): void {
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
