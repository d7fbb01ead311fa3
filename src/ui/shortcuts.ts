import { readPreference, writePreference } from '../platform/preferences.ts';
import { findInShadows } from './find-in-shadows.ts';
import { KEPT_AWAY } from './kept-screen.ts';

const KEY_OWNERS = 'dialog, input, select, textarea';
const ENTER_OWNERS = 'button:not([data-passes-enter]), a, summary';

/** One-key shortcuts can be switched off, since speech input sets them off by accident. */
export function areShortcutsOn(): boolean {
  return readPreference('shortcuts') !== 'off';
}

export function setShortcutsOn(isOn: boolean): void {
  writePreference('shortcuts', isOn ? 'on' : 'off');
}

/** The key as `aria-keyshortcuts` names it, or null when the press belongs to something else. */
export function shortcutOf(event: KeyboardEvent): string | null {
  if (!areShortcutsOn() || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
    return null;
  const owners = event.key === 'Enter' ? `${KEY_OWNERS}, ${ENTER_OWNERS}` : KEY_OWNERS;
  if (event.composedPath().some((node) => node instanceof Element && node.matches(owners)))
    return null;
  // A Czech keyboard has letters on its row of digits.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  return digit ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
}

function isToggle(node?: EventTarget): node is HTMLElement {
  return node instanceof HTMLElement && node.hasAttribute('aria-pressed');
}

/** Presses the control under `root` that names the key in its `aria-keyshortcuts`. */
export function pressShortcut(root: ParentNode, event: KeyboardEvent): void {
  const key = shortcutOf(event);
  const control = key && findInShadows(root, `[aria-keyshortcuts="${CSS.escape(key)}"]`, KEPT_AWAY);
  if (!control) return;
  event.preventDefault();
  // Enter would otherwise press the choice that was clicked before, instead of confirming this one.
  const [focused] = event.composedPath();
  if (isToggle(control) && isToggle(focused)) focused.blur();
  control.click();
}
