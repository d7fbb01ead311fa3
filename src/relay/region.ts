import { RedisAdapter } from '@socket.io/redis-adapter';
import { RateLimiterMemory, RateLimiterRedis, RLWrapperTimeouts } from 'rate-limiter-flexible';
import { createClient } from 'redis';
import type { Namespace } from 'socket.io';
import { REGION_PATIENCE_MS, type Region } from './limits.ts';

const RECONNECT_MS = 500;

/** Without Redis, a relay takes itself for the only one. */
class LenientAdapter extends RedisAdapter {
  override serverCount(): Promise<number> {
    return super.serverCount().catch(() => 1);
  }
}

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
    socket: { reconnectStrategy: (_, cause) => (hasJoined ? RECONNECT_MS : cause) },
  });
  const subscriber = publisher.duplicate({ disableOfflineQueue: false });
  const clients = [publisher, subscriber];
  const returns = new EventTarget();

  for (const client of clients) {
    client.on('error', () => {
      if (hasJoined && isWhole) report('Redis is out of reach. Rooms on this relay carry on.');
      isWhole = false;
    });
    client.on('ready', () => {
      if (isWhole || !clients.every(({ isReady }) => isReady)) return;
      isWhole = true;
      report('Redis is back.');
      returns.dispatchEvent(new Event('return'));
    });
  }
  const close = (): void => clients.forEach((client) => client.isOpen && client.destroy());
  try {
    for (const client of clients) await client.connect();
  } catch (error) {
    close();
    throw error;
  }
  hasJoined = true;

  // The adapter never looks at what it publishes, and an unhandled rejection ends the process.
  const publish = publisher.publish.bind(publisher);
  Object.assign(publisher, {
    publish: (channel: string, message: string) => publish(channel, message).catch(() => 0),
  });

  return {
    adapter: function (namespace: Namespace) {
      return new LenientAdapter(namespace, publisher, subscriber, {
        key: 'inundo',
        requestsTimeout: REGION_PATIENCE_MS,
        publishOnSpecificResponseChannel: true,
      });
    },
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
