import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server, type ServerOptions, type Socket } from 'socket.io';
import {
  RELAY_PATHS,
  roomCodeOf,
  type EventsFromDevice,
  type EventsFromHost,
  type EventsToDevice,
  type EventsToHost,
} from '../room/protocol/wire.ts';
import { identify, type Identity } from './identity.ts';
import { Allowance, BLOCK_BYTES, LIMITS } from './limits.ts';

type Heard = EventsFromHost & EventsFromDevice;
type Said = EventsToHost & EventsToDevice;
type Client = Socket<Heard, Said, never, Identity & { address: string }>;

export interface RelayOptions {
  addressOf: (request: IncomingMessage) => string;
  /** One of Socket.IO's adapters, to share rooms with other relays. */
  adapter?: ServerOptions['adapter'];
}

// Socket.IO's rooms are the only record of who is where, so an adapter shares all of it.
const channels = {
  host: (room: string) => `host ${room}`,
  code: (code: string) => `code ${code}`,
  devices: (room: string) => `devices ${room}`,
  device: (room: string, device: string) => `device ${room} ${device}`,
};

function isTextWithin(text: unknown, bytes: number): text is string {
  return typeof text === 'string' && Buffer.byteLength(text) <= bytes;
}

/** Passes text between a room's host and its devices. It knows no game and stores nothing. */
export class Relay {
  private readonly io: Server<Heard, Said, never, Client['data']>;
  private readonly hosts = new Set<Client>();
  private readonly connections = new Allowance('connectionsPerAddress');
  private readonly deviceMessages = new Allowance('deviceMessages');
  private readonly hostBlocks = new Allowance('hostBlocks');

  constructor(
    server: HttpServer,
    private readonly options: RelayOptions,
  ) {
    this.io = new Server(server, {
      path: `/${RELAY_PATHS.socket}`,
      adapter: options.adapter,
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
    this.io.use((client, next) => next(this.admit(client)));
    this.io.on('connection', (client) => {
      const { room, device } = client.data;
      if (device === null) this.serveHost(client, room);
      else this.serveDevice(client, room, device);
    });
  }

  /** The id of the open room with this code. Of two with one code, the older keeps it. */
  async findRoom(code: string): Promise<string | undefined> {
    const hosts = await this.io.in(channels.code(code)).fetchSockets();
    return hosts.sort((a, b) => a.handshake.issued - b.handshake.issued)[0]?.data.room;
  }

  private async mayConnect(request: IncomingMessage): Promise<boolean> {
    const isInRate = await this.connections.spend(this.options.addressOf(request));
    return isInRate && this.io.engine.clientsCount < LIMITS.connections;
  }

  private admit(client: Client): Error | undefined {
    const identity = identify(client.handshake.auth);
    if (!identity.ok) return new Error(identity.error);
    client.data = { ...identity.value, address: this.options.addressOf(client.request) };
    return this.hasSpaceFor(client.data) ? undefined : new Error('busy');
  }

  private hasSpaceFor({ room, device, address }: Client['data']): boolean {
    if (device !== null) {
      const present = this.io.sockets.adapter.rooms.get(channels.devices(room));
      return (present?.size ?? 0) < LIMITS.devicesPerRoom;
    }
    const others = [...this.hosts].filter(({ data }) => data.room !== room);
    const neighbours = others.filter(({ data }) => data.address === address);
    return others.length < LIMITS.rooms && neighbours.length < LIMITS.roomsPerAddress;
  }

  private serveHost(client: Client, room: string): void {
    const earlier = this.io.in(channels.host(room)).except(client.id);
    const devices = this.io.to(channels.devices(room));
    this.hosts.add(client);
    void client.join([channels.host(room), channels.code(roomCodeOf(room))]);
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
    void this.isOccupied(channels.host(room)).then((is) => client.emit('hostPresence', is));

    this.forward(client, async (event, text) => {
      if (event !== 'toHost' || !isTextWithin(text, LIMITS.deviceMessageBytes)) return false;
      return (await this.deviceMessages.spend(device)) && host.emit('fromDevice', device, text);
    });
    // A phone that changed network is back before its old connection times out.
    client.on('disconnect', () => {
      this.whenEmpty(channels.device(room, device), () => host.emit('deviceLeft', device));
    });
  }

  /** Nothing is dropped in silence: the sender is cut off, comes back, and resynchronises. */
  private forward(client: Client, pass: (...packet: unknown[]) => Promise<boolean>): void {
    client.onAny((...packet: unknown[]) => {
      void pass(...packet).then((isPassed) => isPassed || client.conn.close());
    });
  }

  private whenEmpty(channel: string, act: () => void): void {
    void this.isOccupied(channel).then((isOccupied) => isOccupied || act());
  }

  /** When another relay does not answer, it errs on the side of carrying on. */
  private isOccupied(channel: string): Promise<boolean> {
    return this.io
      .in(channel)
      .fetchSockets()
      .then(
        (clients) => clients.length > 0,
        () => true,
      );
  }
}
