import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import {
  RELAY_PATHS,
  roomCodeOf,
  type EventsFromDevice,
  type EventsFromHost,
  type EventsToDevice,
  type EventsToHost,
} from '../room/protocol/wire.ts';
import { Census, type EventsBetweenRelays } from './census.ts';
import { identify, type Identity } from './identity.ts';
import { Allowance, BLOCK_BYTES, LIMITS, type Region } from './limits.ts';

type Heard = EventsFromHost & EventsFromDevice;
type Said = EventsToHost & EventsToDevice;
type Client = Socket<Heard, Said, EventsBetweenRelays, Identity & { address: string }>;

export interface RelayOptions {
  addressOf: (request: IncomingMessage) => string;
  /** The relays that this one shares its rooms and limits with. */
  region?: Region;
}

// Socket.IO's rooms are the only record of who is where, so an adapter shares all of it.
const channels = {
  host: (room: string) => `host ${room}`,
  hostsAt: (address: string) => `hosts at ${address}`,
  code: (code: string) => `code ${code}`,
  devices: (room: string) => `devices ${room}`,
  device: (room: string, device: string) => `device ${room} ${device}`,
};

function isTextWithin(text: unknown, bytes: number): text is string {
  return typeof text === 'string' && Buffer.byteLength(text) <= bytes;
}

/** Passes text between a room's host and its devices. It knows no game and stores nothing. */
export class Relay {
  private readonly io: Server<Heard, Said, EventsBetweenRelays, Client['data']>;
  private readonly hosts = new Set<Client>();
  private readonly census: Census;
  private readonly connections: Allowance;
  // A sender has one connection, so its messages need no trip to Redis to be counted.
  private readonly deviceMessages = new Allowance('deviceMessages');
  private readonly hostBlocks = new Allowance('hostBlocks');

  constructor(
    server: HttpServer,
    private readonly options: RelayOptions,
  ) {
    const { region } = options;
    this.connections = new Allowance('connectionsPerAddress', region);
    this.io = new Server(server, {
      path: `/${RELAY_PATHS.socket}`,
      adapter: region?.adapter,
      serveClient: false,
      // Tokens travel in the handshake, never in cookies, so another site has nothing to borrow.
      cors: { origin: '*' },
      maxHttpBufferSize: LIMITS.hostMessageBytes,
      connectTimeout: 10_000,
      pingInterval: 8000,
      pingTimeout: 12_000,
      allowRequest: (request, answer) => {
        void this.mayConnect(request).then((may) => answer(may ? null : 'busy', may));
      },
    });
    this.census = new Census(this.io, region !== undefined);
    region?.onReturn(() => this.resynchronise());
    this.io.use((client, next) => void this.admit(client).then(next));
    this.io.on('connection', (client) => {
      const { room, device } = client.data;
      if (device === null) this.serveHost(client, room);
      else this.serveDevice(client, room, device);
    });
  }

  /** The id of the open room with this code. Of two with one code, the older keeps it. */
  findRoom(code: string): Promise<string | undefined> {
    return this.census.eldestRoom(channels.code(code));
  }

  private async mayConnect(request: IncomingMessage): Promise<boolean> {
    const isInRate = await this.connections.spend(this.options.addressOf(request));
    return isInRate && this.io.engine.clientsCount < LIMITS.connections;
  }

  private async admit(client: Client): Promise<Error | undefined> {
    const identity = identify(client.handshake.auth);
    if (!identity.ok) return new Error(identity.error);
    client.data = { ...identity.value, address: this.options.addressOf(client.request) };
    return (await this.hasSpaceFor(client.data)) ? undefined : new Error('busy');
  }

  private async hasSpaceFor({ room, device, address }: Client['data']): Promise<boolean> {
    const { census } = this;
    if (device !== null) {
      return (await census.count(channels.devices(room))) < LIMITS.devicesPerRoom;
    }
    // A host that returns takes its own place.
    if (await census.isOccupied(channels.host(room))) return true;
    const neighbours = await census.count(channels.hostsAt(address));
    return this.hosts.size < LIMITS.rooms && neighbours < LIMITS.roomsPerAddress;
  }

  /** Word that the host is there makes a device ask for all that it has missed. */
  private resynchronise(): void {
    for (const { data } of this.hosts) {
      this.io.to(channels.devices(data.room)).emit('hostPresence', true);
    }
    for (const client of this.io.sockets.sockets.values()) {
      if (client.data.device !== null) this.tellPresence(client);
    }
  }

  private tellPresence(client: Client): void {
    void this.census
      .isOccupied(channels.host(client.data.room))
      .then((isPresent) => client.emit('hostPresence', isPresent));
  }

  private serveHost(client: Client, room: string): void {
    const earlier = this.io.in(channels.host(room)).except(client.id);
    const devices = this.io.to(channels.devices(room));
    this.hosts.add(client);
    void client.join([
      channels.host(room),
      channels.hostsAt(client.data.address),
      channels.code(roomCodeOf(room)),
    ]);
    earlier.emit('replaced');
    earlier.disconnectSockets(true);
    client.emit('opened', room);
    devices.emit('hostPresence', true);

    this.forward(client, async (event, device, text) => {
      if (event !== 'toDevice' || typeof device !== 'string') return false;
      if (!isTextWithin(text, LIMITS.hostMessageBytes)) return false;
      const blocks = Math.floor(text.length / BLOCK_BYTES) + 1;
      if (!(await this.hostBlocks.spend(room, blocks))) return false;
      return this.io.to(channels.device(room, device)).emit('fromHost', text);
    });
    client.on('disconnect', () => {
      this.hosts.delete(client);
      this.whenEmpty(channels.host(room), () => devices.emit('hostPresence', false));
    });
  }

  private serveDevice(client: Client, room: string, device: string): void {
    const host = this.io.to(channels.host(room));
    void client.join([channels.devices(room), channels.device(room, device)]);
    this.tellPresence(client);

    this.forward(client, async (event, text) => {
      if (event !== 'toHost' || !isTextWithin(text, LIMITS.deviceMessageBytes)) return false;
      return (await this.deviceMessages.spend(device)) && host.emit('fromDevice', device, text);
    });
    // A phone that changed network is back before its old connection times out.
    client.on('disconnect', () => {
      this.whenEmpty(channels.device(room, device), () => {
        host.emit('deviceLeft', device);
        // If it is on a relay that did not answer, this makes it greet the host again.
        this.io.to(channels.device(room, device)).emit('hostPresence', false);
      });
    });
  }

  /** Nothing is dropped in silence: the sender is cut off, comes back, and resynchronises. */
  private forward(client: Client, pass: (...packet: unknown[]) => Promise<boolean>): void {
    client.onAny((...packet: unknown[]) => {
      void pass(...packet).then((isPassed) => isPassed || client.conn.close());
    });
  }

  private whenEmpty(channel: string, act: () => void): void {
    void this.census.isOccupied(channel).then((isOccupied) => isOccupied || act());
  }
}
