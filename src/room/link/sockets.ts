import { io, type Socket } from 'socket.io-client';
import {
  RELAY_PATHS,
  RELAY_VERSION,
  type Credentials,
  type EventsFromDevice,
  type EventsFromHost,
  type EventsToDevice,
  type EventsToHost,
} from '../protocol/wire.ts';

type HostSocket = Socket<EventsToHost, EventsFromHost>;
type DeviceSocket = Socket<EventsToDevice, EventsFromDevice>;

/** How far a device's messages get. */
export type Reach = 'nowhere' | 'relay' | 'host';

interface HostEnd {
  receive(device: string, text: string): void;
  deviceLeft(device: string): void;
  relayLost(): void;
}

interface DeviceEnd {
  receive(text: string): void;
  setReach(reach: Reach): void;
  repeat(): void;
}

const RETRY_MS = 3000;

function createSocket(relay: string, auth: Credentials): Socket {
  const { origin, pathname } = new URL(RELAY_PATHS.socket, relay);
  return io(origin, {
    path: pathname,
    auth,
    forceNew: true,
    // Some schools' filters hold a WebSocket without refusing it, so polling goes first.
    transports: ['polling', 'websocket'],
    tryAllTransports: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: RETRY_MS,
    timeout: 8000,
  });
}

/** Runs `also` now and then, and retries a relay that said no, which Socket.IO does not do. */
function keepTrying(socket: Socket, also?: () => void): () => void {
  const timer = setInterval(() => {
    if (!socket.active) socket.connect();
    also?.();
  }, RETRY_MS);
  return () => {
    clearInterval(timer);
    socket.disconnect();
  };
}

export function hostSocket(relay: string, token: string): HostSocket {
  return createSocket(relay, { version: RELAY_VERSION, role: 'host', token });
}

export function deviceSocket(relay: string, room: string, token: string): DeviceSocket {
  return createSocket(relay, { version: RELAY_VERSION, role: 'device', room, token });
}

/** Gives the function that ends the link. */
export function linkHost(socket: HostSocket, host: HostEnd): () => void {
  socket.on('fromDevice', (device, text) => host.receive(device, text));
  socket.on('deviceLeft', (device) => host.deviceLeft(device));
  socket.on('disconnect', () => host.relayLost());
  return keepTrying(socket);
}

/** Gives the function that ends the link. */
export function linkSeat(socket: DeviceSocket, client: DeviceEnd): () => void {
  socket.on('hostPresence', (isPresent) => client.setReach(isPresent ? 'host' : 'relay'));
  socket.on('fromHost', (text) => client.receive(text));
  socket.on('disconnect', () => client.setReach('nowhere'));
  return keepTrying(socket, () => client.repeat());
}
