import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory, type RateLimiterAbstract } from 'rate-limiter-flexible';
import type { ServerOptions } from 'socket.io';

/** Those that count by address leave room for a school of 1,000 phones behind a single one. */
export const LIMITS = {
  connections: 10_000,
  rooms: 500,
  roomsPerAddress: 100,
  devicesPerRoom: 400,
  deviceMessageBytes: 16 * 1024,
  /** The largest thing that a host sends is the pack. */
  hostMessageBytes: 2 * 1024 * 1024,
};

/** A host's message counts once for each started block of this size. */
export const BLOCK_BYTES = 4096;

/** So many points in so many seconds. */
const RATES = {
  connectionsPerAddress: { points: 6000, duration: 60 },
  wrongCodesPerAddress: { points: 600, duration: 300 },
  deviceMessages: { points: 100, duration: 10 },
  hostBlocks: { points: 20_000, duration: 10 },
};

/** How long a relay waits for Redis, or for the other relays, before it decides alone. */
export const REGION_PATIENCE_MS = 2000;

type RateName = keyof typeof RATES;

/** What several relays share. */
export interface Region {
  adapter: ServerOptions['adapter'];
  /** Settles once the adapter hears the other relays. */
  isListening(): Promise<unknown>;
  limiter(name: RateName, rate: (typeof RATES)[RateName]): RateLimiterAbstract;
  /** After an outage, in which messages between relays were lost. */
  onReturn(act: () => void): void;
  close(): void;
}

export class Allowance {
  private readonly limiter: RateLimiterAbstract;

  /** With a region, all of its relays draw on one allowance. */
  constructor(rate: RateName, region?: Region) {
    this.limiter = region?.limiter(rate, RATES[rate]) ?? new RateLimiterMemory(RATES[rate]);
  }

  /** Whether there was enough left. */
  spend(key: string, points = 1): Promise<boolean> {
    return this.limiter.consume(key, points).then(
      () => true,
      () => false,
    );
  }

  async refund(key: string): Promise<void> {
    await this.limiter.reward(key);
  }
}

/** A proxy appends the address that it saw; whatever stands before that is the client's own word. */
export function clientAddress(request: IncomingMessage, isBehindProxy: boolean): string {
  const forwarded = isBehindProxy ? String(request.headers['x-forwarded-for'] ?? '') : '';
  return forwarded.split(',').at(-1)?.trim() || (request.socket.remoteAddress ?? '');
}
