import { expect, test as base } from '@playwright/test';
import { startServer } from '../e2e/support/server.js';
import { clientsOf, idOf, newToken, next, statusesOf, times } from './support/clients.js';

const test = base.extend({
  flags: [[], { option: true }],
  relay: async ({ flags }, use) => {
    let server = await startServer(0, ...flags);
    const clients = clientsOf(() => server.url);
    await use({
      ...clients,
      async restart() {
        await server.stop();
        server = await startServer();
      },
    });
    clients.leave();
    await server.stop();
  },
});

test('passes a message to its addressee and to nobody else', async ({ relay }) => {
  const [host, otherHost] = await times(2, () => relay.host());
  const [ann, bob] = await times(2, () => relay.device(host.room));
  const [annId, bobId] = [await idOf(ann, host), await idOf(bob, host)];
  otherHost.emit('toDevice', annId, 'from another room');
  await idOf(await relay.device(otherHost.room), otherHost);
  host.emit('toDevice', annId, 'for Ann');
  host.emit('toDevice', bobId, 'for Bob');
  await Promise.all([next(ann, 'fromHost'), next(bob, 'fromHost')]);
  expect(ann.heard.slice(1)).toEqual([['fromHost', 'for Ann']]);
  expect(bob.heard.slice(1)).toEqual([['fromHost', 'for Bob']]);
});

test('knows a room and a device by their tokens alone, also after a restart', async ({ relay }) => {
  const [hostToken, deviceToken] = [newToken(), newToken()];
  const host = await relay.host(hostToken);
  const id = await idOf(await relay.device(host.room, deviceToken), host);
  await relay.restart();

  const early = await relay.device(host.room, deviceToken);
  const impostor = await relay.host(host.room.padEnd(32, 'A'));
  const [returned] = await Promise.all([relay.host(hostToken), next(early, 'hostPresence')]);
  expect(early.heard.map(([, isPresent]) => isPresent)).toEqual([false, true]);
  expect([returned.room, await idOf(early, returned)]).toEqual([host.room, id]);
  expect(impostor.room).not.toBe(host.room);
  expect(JSON.stringify(returned.heard)).not.toContain(deviceToken);
});

test('lets the newer tab host, and reports a device gone with its last connection', async ({
  relay,
}) => {
  const [hostToken, deviceToken] = [newToken(), newToken()];
  const older = await relay.host(hostToken);
  const [newer] = await Promise.all([relay.host(hostToken), next(older, 'replaced')]);
  const [stale, fresh] = await times(2, () => relay.device(newer.room, deviceToken));
  stale.disconnect();
  const id = await idOf(fresh, newer);
  expect(newer.heard.map(([event]) => event)).toEqual(['opened', 'fromDevice']);
  fresh.disconnect();
  expect(await next(newer, 'deviceLeft')).toEqual([id]);
});

test('turns down bad credentials and another version', async ({ relay }) => {
  expect(await relay.refusal({ role: 'host', token: 'short' })).toBe('badCredentials');
  expect(await relay.refusal({ role: 'device', room: 'ABC234' })).toBe('badCredentials');
  expect(await relay.refusal({ role: 'host', version: 2 })).toBe('version');
});

test('cuts off a device that sends too much, too fast or as a host', async ({ relay }) => {
  const host = await relay.host();
  const offences = [
    (device) => device.emit('toHost', 'x'.repeat(16 * 1024 + 1)),
    (device) => device.emit('toHost', { not: 'text' }),
    (device) => device.emit('toDevice', 'someone', 'text'),
    (device) => times(500, () => device.emit('toHost', 'flood')),
  ];
  for (const offend of offences) {
    const device = await relay.device(host.room);
    offend(device);
    await next(device, 'disconnect');
  }
  const texts = () => host.heard.filter(([event]) => event === 'fromDevice').map(([, , t]) => t);
  await expect.poll(texts).toEqual(Array(100).fill('flood'));
  expect(await idOf(await relay.device(host.room), host)).toHaveLength(20);
});

test('limits the rooms of one address and the devices of one room', async ({ relay }) => {
  const token = newToken();
  const { room } = await relay.host(token);
  await times(99, () => relay.host());
  expect(await relay.refusal({ role: 'host' })).toBe('busy');
  expect((await relay.host(token)).room).toBe(room);
  await times(400, () => relay.device(room));
  expect(await relay.refusal({ role: 'device', room })).toBe('busy');
});

test('lets a whole school find its room, but not guess at codes without end', async ({ relay }) => {
  const { room } = await relay.host();
  const code = room.slice(0, 6);
  expect(await (await relay.lookUp(code)).json()).toEqual({ room });
  expect(await statusesOf(1000, () => relay.lookUp(code))).toEqual([200]);
  const guess = (index) => relay.lookUp('000000', { 'X-Forwarded-For': `claim-${index}` });
  expect(await statusesOf(600, guess)).toEqual([404]);
  expect((await relay.lookUp(code)).status).toBe(429);
  // The QR code holds the room's id, so it works whatever anyone has guessed.
  expect((await relay.device(room)).heard).toEqual([['hostPresence', true]]);
});

test.describe('behind a proxy', () => {
  test.use({ flags: ['--behind-proxy'] });

  test('counts guesses by the address that the proxy saw', async ({ relay }) => {
    const guess = (forwarded) => relay.lookUp('000000', { 'X-Forwarded-For': forwarded });
    await statusesOf(600, (index) => guess(`claim-${index}, school-a`));
    expect((await guess('school-a')).status).toBe(429);
    expect((await guess('school-b')).status).toBe(404);
  });
});
