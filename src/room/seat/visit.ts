import * as v from 'valibot';
import { randomCode } from '../../platform/ids.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { deviceSocket, linkSeat } from '../link/sockets.ts';
import { parseJson } from '../protocol/json.ts';
import { playSchema } from '../protocol/requests.ts';
import { TOKEN_LENGTH } from '../protocol/wire.ts';
import { SeatClient } from './seat-client.ts';

const TOKEN = 'device-token';
const UNANSWERED = 'unanswered.1';

const unansweredSchema = v.object({ room: v.string(), request: playSchema });

/** The same after a reload or in a new tab, which is how a phone gets its seat back. */
function deviceToken(): string {
  const known = readPreference(TOKEN);
  if (known?.length === TOKEN_LENGTH) return known;
  const token = randomCode(TOKEN_LENGTH);
  writePreference(TOKEN, token);
  return token;
}

export interface Visit {
  client: SeatClient;
  /** Does not wait for the next retry, when the phone has just woken or found a network. */
  hurry(): void;
  end(): void;
}

/** Connects this device to a room, and keeps an unanswered move over a reload. */
export function visitRoom(relay: string, room: string): Visit {
  const socket = deviceSocket(relay, room, deviceToken());
  const unanswered = parseJson(unansweredSchema, readPreference(UNANSWERED));
  let kept = unanswered?.room === room ? unanswered.request : null;
  const client = new SeatClient((text) => socket.emit('toHost', text), kept);
  const end = linkSeat(socket, client);
  client.addEventListener('change', () => {
    if (client.denial === 'closed') end();
    if (client.pending === kept) return;
    kept = client.pending;
    writePreference(UNANSWERED, JSON.stringify({ room, request: kept }));
  });
  // A connection that slept or changed network often looks alive until it times out.
  const hurry = (): unknown => client.denial === 'closed' || socket.disconnect().connect();
  return { client, hurry, end };
}
