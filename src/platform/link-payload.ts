import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fail, succeed, type Result } from '../common/result.ts';

/** Mail programs cut longer links, so a screen suggests its file above this. */
export const MAIL_LINK_LENGTH = 2000;
/** Chat programs cut longer ones too, so these are not offered. */
export const MAX_LINK_LENGTH = 8000;
const MAX_PAYLOAD_LENGTH = 100_000;
const MAX_JSON_BYTES = 1_000_000;

/** Any JSON value as deflated base64url, which a link carries as it is. */
export function printPayload(value: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(value)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replace(/\+/g, '-').replace(/\//g, '_').replace(/=+$/, '');
}

/** The value is untrusted: its reader checks the shape. */
export function parsePayload(payload: string): Result<unknown, 'damaged' | 'tooLarge'> {
  if (payload.length > MAX_PAYLOAD_LENGTH) return fail('tooLarge');
  try {
    const bytes = strToU8(atob(payload.replace(/-/g, '+').replace(/_/g, '/')), true);
    // A fixed buffer keeps a small link from unpacking into gigabytes.
    const json = inflateSync(bytes, { out: new Uint8Array(MAX_JSON_BYTES + 1) });
    return json.length > MAX_JSON_BYTES ? fail('tooLarge') : succeed(JSON.parse(strFromU8(json)));
  } catch {
    return fail('damaged');
  }
}
