import { setTimeout as sleep } from 'node:timers/promises';
import { RedisAdapter } from '@socket.io/redis-adapter';
import { RateLimiterMemory, RateLimiterRedis, RLWrapperTimeouts } from 'rate-limiter-flexible';
import { createClient } from 'redis';
import type { Namespace } from 'socket.io';
import { REGION_PATIENCE_MS, type Region } from './limits.ts';

const RETRY_MS = 500;

/**
 * Joins the relays that use this Redis. It rejects if Redis cannot be reached at the start. From
 * then on it outlasts any outage, and `report` hears of each.
 */
export async function joinRegion(url: string, report: (news: string) => void): Promise<Region> {
  let hasJoined = false;
  let isWhole = true;
  const publisher = createClient({
    url,
    // Devices catch up from the teacher's browser, so old messages are not worth keeping.
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (_, cause) => (hasJoined ? RETRY_MS : cause) },
  });
  const subscriber = publisher.duplicate({ disableOfflineQueue: false });
  const clients = [publisher, subscriber];
  const returns = new EventTarget();
  const subscriptions: Promise<void>[] = [];

  function note(isAnswering: boolean): void {
    if (!hasJoined || isAnswering === isWhole) return;
    isWhole = isAnswering;
    report(isWhole ? 'Redis is back.' : 'Redis is out of reach. Rooms on this relay carry on.');
    if (isWhole) returns.dispatchEvent(new Event('return'));
  }

  /** A Redis that hangs, or whose cable is out, closes no connection. */
  async function watch(): Promise<void> {
    while (publisher.isOpen) {
      const answer = publisher.ping().then(Boolean, () => false);
      note((await Promise.race([answer, sleep(REGION_PATIENCE_MS, false)])) && subscriber.isReady);
      await sleep(RETRY_MS);
    }
  }

  function close(): void {
    hasJoined = false;
    for (const client of clients) if (client.isOpen) client.destroy();
  }

  try {
    for (const client of clients) await client.on('error', () => note(false)).connect();
  } catch (error) {
    close();
    throw error;
  }
  hasJoined = true;
  void watch();

  // The adapter never looks at these promises, and an unhandled rejection ends the process.
  const publish = publisher.publish.bind(publisher);
  Object.assign(publisher, {
    publish: (channel: string, message: string) => publish(channel, message).catch(() => 0),
  });
  for (const name of ['subscribe', 'pSubscribe'] as const) {
    const subscribe = subscriber[name].bind(subscriber);
    const noted = (channels: string | string[], hear: () => void, inBytes: boolean): number =>
      subscriptions.push(subscribe(channels, hear, inBytes));
    Object.assign(subscriber, { [name]: noted });
  }

  /** Without Redis, a relay takes itself for the only one. */
  class LenientAdapter extends RedisAdapter {
    override async serverCount(): Promise<number> {
      return isWhole ? super.serverCount().catch(() => 1) : 1;
    }
  }

  return {
    adapter: function (namespace: Namespace) {
      return new LenientAdapter(namespace, publisher, subscriber, {
        key: 'inundo',
        requestsTimeout: REGION_PATIENCE_MS,
        publishOnSpecificResponseChannel: true,
      });
    },
    isListening: () => Promise.all(subscriptions),
    limiter: (name, rate) =>
      new RLWrapperTimeouts({
        limiter: new RateLimiterRedis({
          ...rate,
          storeClient: publisher,
          useRedisPackage: true,
          keyPrefix: `inundo:${name}`,
        }),
        insuranceLimiter: new RateLimiterMemory(rate),
        timeoutMs: REGION_PATIENCE_MS,
      }),
    onReturn: (act) => returns.addEventListener('return', act),
    close,
  };
}
