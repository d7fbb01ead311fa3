// What browsers and the relay agree on. The relay sees the game's messages only as text.

/** Rises when a relay and an app of different releases could no longer work together. */
export const RELAY_VERSION = 1;

/** Relative to the relay's address. */
export const RELAY_PATHS = { info: 'relay/info', codes: 'relay/codes/', socket: 'relay/socket/' };

export const TOKEN_LENGTH = 32;
/** A room's id cannot be guessed. Its first letters are the code that students type. */
export const ID_LENGTH = 20;
export const ROOM_CODE_LENGTH = 6;

export interface RelayInfo {
  relay: 'inundo';
  version: number;
  /** Where other devices reach this relay, likeliest first. Empty when it is on loopback only. */
  addresses: string[];
}

export type Credentials = { version: number; token: string } & (
  { role: 'host' } | { role: 'device'; room: string }
);

/** Why the relay turns a connection down. */
export type RelayRefusal = 'version' | 'badCredentials' | 'busy';

export interface EventsToHost {
  opened(room: string): void;
  fromDevice(device: string, text: string): void;
  deviceLeft(device: string): void;
  /** Another tab has come with the same token. */
  replaced(): void;
}

export interface EventsFromHost {
  toDevice(device: string, text: string): void;
}

export interface EventsToDevice {
  hostPresence(isPresent: boolean): void;
  fromHost(text: string): void;
}

export interface EventsFromDevice {
  toHost(text: string): void;
}

export function roomCodeOf(room: string): string {
  return room.slice(0, ROOM_CODE_LENGTH);
}
