const OWN_DEVICE = /^(.+\.)?localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;

/** The app's address without a route, or null when other devices could not open it. */
export function shareAddress(page: string = location.href): string | null {
  const { protocol, hostname, origin, pathname } = new URL(page);
  return /^https?:$/.test(protocol) && !OWN_DEVICE.test(hostname) ? origin + pathname : null;
}
