import { expect, test as base } from '@playwright/test';
import { inundo, startServer } from '../e2e/support/server.js';
import { clientsOf, idOf, newToken, next, statusesOf, times } from './support/clients.js';
import { freePort, lacks, loadSchool, startRedis } from './support/servers.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  region: async ({}, use) => {
    const redis = await startRedis();
    const servers = await times(2, () => startServer(0, '--redis', redis.url));
    const relays = servers.map(({ url }) => clientsOf(() => url));
    const region = { redis, servers, relays };
    await use(region);
    for (const relay of relays) relay.leave();
    await Promise.all([...servers, region.redis].map((each) => each.stop()));
  },
});

test.describe('two relays on one Redis', () => {
  test.skip(...lacks('redis-server'));

  test('serve one room', async ({ region }) => {
    const [east, west] = region.relays;
    const token = newToken();
    const host = await east.host(token);
    const { room } = await (await west.lookUp(host.room.slice(0, 6))).json();
    const device = await west.device(room);
    expect(device.heard).toEqual([['hostPresence', true]]);
    const id = await idOf(device, host);
    host.emit('toDevice', id, 'across');
    expect(await next(device, 'fromHost')).toEqual(['across']);

    const [newer] = await Promise.all([west.host(token), next(host, 'replaced')]);
    const other = await east.device(room);
    const otherId = await idOf(other, newer);
    other.disconnect();
    expect(await next(newer, 'deviceLeft')).toEqual([otherId]);
  });

  test('share their limits', async ({ region: { relays } }) => {
    const either = (index) => relays[index % 2];
    const [{ room }] = await times(100, (index) => either(index).host());
    await times(400, (index) => either(index).device(room));
    expect(await statusesOf(600, (index) => either(index).lookUp('000000'))).toEqual([404]);
    for (const relay of relays) {
      expect(await relay.refusal({ role: 'host' })).toBe('busy');
      expect(await relay.refusal({ role: 'device', room })).toBe('busy');
      expect((await relay.lookUp('000000')).status).toBe(429);
    }
  });

  for (const [fault, signal] of Object.entries({ stopped: 'SIGKILL', frozen: 'SIGSTOP' })) {
    test(`each carry on alone while Redis is ${fault}`, async ({ region }) => {
      const [relay] = region.relays;
      region.redis.signal(signal);
      const host = await relay.host();
      const { room } = await (await relay.lookUp(host.room.slice(0, 6))).json();
      expect(await idOf(await relay.device(room), host)).toHaveLength(20);
      expect(region.servers.map((server) => server.isRunning())).toEqual([true, true]);
    });
  }

  test('lose no move when one is killed, or when Redis restarts', async ({ region }) => {
    const { servers, redis } = region;
    const urls = servers.map(({ url }) => url);
    const faults = {
      async 5() {
        await servers[1].stop('SIGKILL');
        servers[1] = await startServer(new URL(urls[1]).port, '--redis', redis.url);
      },
      async 20() {
        await redis.stop();
        region.redis = await startRedis(redis.port);
      },
    };
    const caused = [];
    const playSchool = await loadSchool();
    const { lost } = await playSchool(urls, {
      ...{ rooms: 2, tablesPerRoom: 1, thinkingMs: [20, 100] },
      onMove: (count) => faults[count] && caused.push(faults[count]()),
    });
    expect(await Promise.all(caused)).toHaveLength(2);
    expect(lost).toBe(0);
  });
});

test('a Redis that cannot be used is named, without its password', async () => {
  const port = await freePort();
  const refused = inundo('serve', '--port', '0', '--redis', `redis://:secret@127.0.0.1:${port}`);
  expect([refused.status, refused.stdout]).toEqual([1, '']);
  expect(refused.stderr).toContain(`Cannot use Redis at 127.0.0.1:${port}`);
  expect(refused.stderr).not.toContain('secret');
  const mistyped = inundo('serve', '--redis', '127.0.0.1:6379');
  expect([mistyped.status, mistyped.stderr]).toEqual([1, expect.stringContaining('redis://')]);
});
