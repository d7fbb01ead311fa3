const PREFIX = 'inundo:';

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
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
  } catch {
    // The setting still holds for this page.
  }
}

export function isPreferenceWrite({ key, newValue }: StorageEvent, name: string): boolean {
  return key === PREFIX + name && newValue !== null;
}

/** Other sites may share this origin, so only this app's keys go. */
export function erasePreferences(): void {
  try {
    for (const storage of [localStorage, sessionStorage]) {
      const keys = Object.keys(storage).filter((key) => key.startsWith(PREFIX));
      for (const key of keys) storage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing.
  }
}
