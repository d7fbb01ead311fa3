const PREFIX = 'inundo:';

/** Small per-device settings. Blocked storage only means that they are not remembered. */
export function readPreference(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // The setting still holds for this page.
  }
}
