import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { fail, succeed, type Result } from '../common/result.ts';
import { CODE_ALPHABET } from '../platform/ids.ts';
import { isRoomId } from '../room/protocol/room-code.ts';
import {
  ID_LENGTH,
  RELAY_VERSION,
  TOKEN_LENGTH,
  type Credentials,
  type RelayRefusal,
} from '../room/protocol/wire.ts';

export interface Identity {
  room: string;
  /** Null for the room's host. */
  device: string | null;
}

const common = { version: v.number(), token: v.pipe(v.string(), v.length(TOKEN_LENGTH)) };
const credentialsSchema: v.GenericSchema<unknown, Credentials> = v.variant('role', [
  v.object({ ...common, role: v.literal('host') }),
  v.object({ ...common, role: v.literal('device'), room: v.pipe(v.string(), v.check(isRoomId)) }),
]);

function idOf(secret: string): string {
  const digest = createHash('sha256').update(secret).digest().subarray(0, ID_LENGTH);
  return Array.from(digest, (byte) => CODE_ALPHABET.charAt(byte % CODE_ALPHABET.length)).join('');
}

/**
 * Ids are hashes of tokens. So the relay has nothing to remember: after a restart, or on another
 * relay, the same token is the same host or device, and no other token is.
 */
export function identify(auth: Record<string, unknown>): Result<Identity, RelayRefusal> {
  if (auth.version !== RELAY_VERSION) return fail('version');
  const parsed = v.safeParse(credentialsSchema, auth);
  if (!parsed.success) return fail('badCredentials');
  const given = parsed.output;
  return succeed(
    given.role === 'host'
      ? { room: idOf(`room ${given.token}`), device: null }
      : { room: given.room, device: idOf(`device ${given.room} ${given.token}`) },
  );
}
