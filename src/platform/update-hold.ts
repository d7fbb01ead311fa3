const LOCK = 'inundo:updates';

/** Keeps every tab from accepting a new version, until it is released or its own tab closes. */
export function holdUpdates(): () => void {
  const release = new AbortController();
  const released = new Promise((resolve) => release.signal.addEventListener('abort', resolve));
  if ('locks' in navigator) {
    navigator.locks.request(LOCK, { mode: 'shared' }, () => released).catch(() => undefined);
  }
  return () => release.abort();
}

export async function areUpdatesHeld(): Promise<boolean> {
  return (
    'locks' in navigator && navigator.locks.request(LOCK, { ifAvailable: true }, (lock) => !lock)
  );
}
