import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';
import { RELAY_PATHS, RELAY_VERSION, type RelayInfo } from '../room/protocol/wire.ts';
import { Allowance, clientAddress } from './limits.ts';
import { Relay, type RelayOptions } from './relay.ts';

export interface SiteOptions extends Pick<RelayOptions, 'region'> {
  /** The folder of the built site. */
  site: string;
  isBehindProxy: boolean;
  /** Asked each time, since a laptop may join the Wi-Fi after the server has started. */
  addresses: () => string[];
}

function sendJson(response: ServerResponse, status: number, body: object = {}): void {
  response.writeHead(status, {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
  });
  response.end(JSON.stringify(body));
}

/** The built site and the relay on one server, which is not listening yet. */
export function createSiteServer({ site, isBehindProxy, addresses, region }: SiteOptions): Server {
  // `dev` looks files up on each request, so a rebuild does not pull them from under the server.
  const sendFile = sirv(site, { etag: true, dev: true, gzip: true });
  const wrongCodes = new Allowance('wrongCodesPerAddress', region);
  const addressOf = (request: IncomingMessage): string => clientAddress(request, isBehindProxy);

  function describeRelay(request: IncomingMessage): RelayInfo {
    // Pages of other sites have no business knowing this computer's addresses.
    const isOwnPage = request.headers.origin === undefined;
    return { relay: 'inundo', version: RELAY_VERSION, addresses: isOwnPage ? addresses() : [] };
  }

  async function sendRoom(code: string, address: string, response: ServerResponse): Promise<void> {
    // Paying first keeps guesses that are sent all at once within the limit.
    if (!(await wrongCodes.spend(address))) return sendJson(response, 429);
    const room = await relay.findRoom(code);
    if (!room) return sendJson(response, 404);
    await wrongCodes.refund(address);
    sendJson(response, 200, { room });
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.slice(1) ?? '';
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // For other copies of the app, and for this one in a sandboxed frame, which has no origin.
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (path === RELAY_PATHS.info) {
      sendJson(response, 200, describeRelay(request));
    } else if (path.startsWith(RELAY_PATHS.codes)) {
      await sendRoom(path.slice(RELAY_PATHS.codes.length), addressOf(request), response);
    } else {
      // sirv throws on a backward range, and no file here is large enough to need ranges.
      delete request.headers.range;
      sendFile(request, response);
    }
  }

  const server = createServer((request, response) => {
    respond(request, response).catch(() => response.destroy());
  });
  const relay = new Relay(server, { addressOf, region });
  return server;
}
