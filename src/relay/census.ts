import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from 'socket.io';
import { sum } from '../common/lists.ts';
import type { Identity } from './identity.ts';
import { REGION_PATIENCE_MS } from './limits.ts';

/** One relay's clients in a channel. Unlike `fetchSockets`, it sends no token through Redis. */
interface Headcount {
  count: number;
  /** The room of the client that came first, and when it came. */
  eldest?: { room: string; since: number };
}

export interface EventsBetweenRelays {
  count(channel: string, answer: (headcount: Headcount) => void): void;
}

/** Who is in a channel, on this relay and on the others of its region. */
export class Census {
  constructor(
    private readonly io: Server<object, object, EventsBetweenRelays, Identity>,
    private readonly hasPeers: boolean,
  ) {
    io.on('count', (channel, answer) => answer(this.countHere(channel)));
  }

  async count(channel: string): Promise<number> {
    return sum((await this.take(channel)).map(({ count }) => count));
  }

  async isOccupied(channel: string): Promise<boolean> {
    return this.countHere(channel).count > 0 || (await this.count(channel)) > 0;
  }

  async eldestRoom(channel: string): Promise<string | undefined> {
    const eldests = (await this.take(channel)).flatMap(({ eldest }) => eldest ?? []);
    return eldests.sort((a, b) => a.since - b.since)[0]?.room;
  }

  private countHere(channel: string): Headcount {
    const { adapter, sockets } = this.io.sockets;
    const ids = adapter.rooms.get(channel) ?? new Set<string>();
    const [first = ''] = ids;
    const client = sockets.get(first);
    const eldest = client && { room: client.data.room, since: client.handshake.issued };
    return { count: ids.size, eldest };
  }

  /** Relays that do not answer in time are left out. */
  private async take(channel: string): Promise<Headcount[]> {
    if (!this.hasPeers) return [this.countHere(channel)];
    const answers = new Promise<Headcount[]>((resolve) => {
      this.io.serverSideEmit('count', channel, (_, heard) => resolve(heard));
    });
    const others = await Promise.race([answers, sleep(2 * REGION_PATIENCE_MS, [])]);
    return [this.countHere(channel), ...others];
  }
}
