const PREFIX = 'inundo:';

let isErased = false;

/** Small per-device settings. Blocked storage only means that they are not remembered. */
export function readPreference(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Null removes it. */
export function writePreference(name: string, value: string | null): void {
  if (isErased) return;
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
  } catch {
    // The setting still holds for this page.
  }
}

export function preferenceNames(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Reaches them as a `storage` event, and leaves nothing stored. */
export function signalOtherTabs(name: string, value: string): void {
  writePreference(name, value);
  writePreference(name, null);
}

export function signalOf({ key, newValue }: StorageEvent, name: string): string | null {
  return key === PREFIX + name ? newValue : null;
}

/** Other sites may share this origin, so only this app's keys go. The page writes none again. */
export function erasePreferences(): void {
  isErased = true;
  try {
    for (const storage of [localStorage, sessionStorage]) {
      const keys = Object.keys(storage).filter((key) => key.startsWith(PREFIX));
      for (const key of keys) storage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing.
  }
}
