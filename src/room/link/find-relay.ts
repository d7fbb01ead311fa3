import * as v from 'valibot';
import { fail, succeed, type Result } from '../../common/result.ts';
import { parseJson } from '../protocol/json.ts';
import { isRoomId } from '../protocol/room-code.ts';
import { RELAY_PATHS, RELAY_VERSION, type RelayInfo } from '../protocol/wire.ts';

const PATIENCE_MS = 5000;

const infoSchema: v.GenericSchema<unknown, RelayInfo> = v.object({
  relay: v.literal('inundo'),
  version: v.literal(RELAY_VERSION),
  addresses: v.array(v.pipe(v.string(), v.regex(/^https?:/), v.url())),
});
const roomSchema = v.object({ room: v.pipe(v.string(), v.check(isRoomId)) });

/** The relay that this copy was built for, or else the server that it came from. */
export function relayAddress(): string | null {
  const configured: string | undefined = import.meta.env.INUNDO_RELAY;
  if (configured) return configured.replace(/\/?$/, '/');
  return location.protocol.startsWith('http') ? new URL('.', location.href).href : null;
}

async function ask(path: string): Promise<{ status: number; text: string } | null> {
  const relay = relayAddress();
  if (!relay) return null;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(relay + path, { cache: 'no-store', signal });
    return { status: response.status, text: await response.text() };
  } catch {
    return null;
  }
}

/** Null when no relay answers. Screens draw themselves first, and add phones when this settles. */
export async function findRelay(): Promise<RelayInfo | null> {
  return parseJson(infoSchema, (await ask(RELAY_PATHS.info))?.text ?? null);
}

export type CodeProblem = 'unknownCode' | 'tooManyGuesses' | 'noRelay';

/** The id of the room with this code. */
export async function findRoom(code: string): Promise<Result<string, CodeProblem>> {
  const answer = await ask(RELAY_PATHS.codes + code);
  const found = parseJson(roomSchema, answer?.text ?? null);
  if (found) return succeed(found.room);
  if (answer?.status === 429) return fail('tooManyGuesses');
  return fail(answer && (await findRelay()) ? 'unknownCode' : 'noRelay');
}
