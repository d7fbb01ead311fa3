import { shareAddress } from '../../platform/share-address.ts';

/**
 * Where phones can open the app, best first: the teacher's own page, or else the copy that the
 * relay serves. None of them is an address that works on this computer alone.
 */
export function joinAddresses(
  page: string,
  relay: string,
  relayAddresses: readonly string[],
): string[] {
  const direct = shareAddress(page) ?? shareAddress(relay);
  return direct ? [direct] : relayAddresses.filter((address) => shareAddress(address));
}

/** As little as a student has to type. Browsers try https first, and fall back to http. */
export function shortAddress(address: string): string {
  return address.replace(/^https?:\/\//, '').replace(/\/(index\.html)?$/, '');
}
