import * as v from 'valibot';
import { fail, succeed, type Result } from '../../common/result.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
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

const CHOSEN_RELAY = 'relay';
let chosen = readPreference(CHOSEN_RELAY);

/** The one whose address was typed into this browser. */
export function chosenRelay(): string | null {
  return chosen;
}

export function chooseRelay(address: string | null): void {
  chosen = address;
  writePreference(CHOSEN_RELAY, address);
}

/** The relay that this copy was built for, or else the server that it came from. */
export function builtInRelay(): string | null {
  const configured: string | undefined = import.meta.env.INUNDO_RELAY;
  if (configured) return configured.replace(/\/?$/, '/');
  return location.protocol.startsWith('http') ? new URL('.', location.href).href : null;
}

export function relayAddress(): string | null {
  return chosenRelay() ?? builtInRelay();
}

async function ask(
  path: string,
  relay = relayAddress(),
): Promise<{ status: number; text: string } | null> {
  if (!relay) return null;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(relay + path, { cache: 'no-store', signal });
    return { status: response.status, text: await response.text() };
  } catch {
    return null;
  }
}

/** Null when no relay answers. No screen waits for this before it is drawn. */
export async function findRelay(relay = relayAddress()): Promise<RelayInfo | null> {
  return parseJson(infoSchema, (await ask(RELAY_PATHS.info, relay))?.text ?? null);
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
