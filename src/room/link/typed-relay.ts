import { fail, succeed, type Result } from '../../common/result.ts';
import { shareAddress } from '../../platform/share-address.ts';

export type AddressProblem = 'notAnAddress' | 'needsHttps';

/** The addresses that a teacher may have meant, best first. A whole link to a screen will do. */
export function relayCandidates(typed: string, page: string): Result<string[], AddressProblem> {
  const text = typed.trim();
  const spelt = text.includes('://') ? [text] : [`https://${text}`, `http://${text}`];
  const addresses = spelt.flatMap((address) => folderOf(address) ?? []);
  if (addresses.length === 0) return fail('notAnAddress');
  // Browsers let an https page reach plain http only on its own computer.
  const allowed = addresses.filter(
    (address) =>
      !page.startsWith('https:') || address.startsWith('https:') || !shareAddress(address),
  );
  return allowed.length > 0 ? succeed(allowed) : fail('needsHttps');
}

function folderOf(address: string): string | null {
  if (!/^https?:\/\/[^\s@]+$/i.test(address)) return null;
  try {
    const { origin, pathname } = new URL(address);
    return origin + pathname.replace(/(\/|\/\w+\.html)?$/, '/');
  } catch {
    return null;
  }
}
