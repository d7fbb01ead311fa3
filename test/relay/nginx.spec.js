import { expect, test } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { startServer } from '../e2e/support/server.js';
import { clientsOf, next, times } from './support/clients.js';
import { freePort, lacks, loadSchool, startProgram, startRedis } from './support/servers.js';

const [, LINES] = readFileSync('docs/hosting.md', 'utf8').match(/```nginx\n([^]*?)```/);

/** The manual's own lines, moved to free ports of loopback and to a folder of the test's. */
async function startNginx(relays, edit = (lines) => lines) {
  const [folder, port] = [test.info().outputPath(), await freePort()];
  const ownFiles = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join('');
  const upstream = relays.map(({ url }) => `server ${new URL(url).host};`).join('');
  const lines = edit(LINES)
    .replace(/server 127\.0\.0\.1:4173;.*/, upstream)
    .replace(/listen 80;/, `listen 127.0.0.1:${port};`)
    .replace('http {', `http { access_log off; ${ownFiles}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/nginx.conf`, lines);
  const oneProcess = `daemon off; master_process off; pid ${folder}/pid;`;
  const args = ['-c', `${folder}/nginx.conf`, '-e', `${folder}/errors`, '-g', oneProcess];
  return { ...(await startProgram('nginx', args, port)), url: `http://127.0.0.1:${port}/` };
}

const hasConnected = (socket) =>
  Promise.race([next(socket, 'connect'), next(socket, 'connect_error')]).then(
    () => socket.connected,
  );

test.describe('the manual’s nginx', () => {
  test.skip(...lacks('nginx'));
  const running = [];
  const keep = (server) => running.push(server) && server;
  test.afterEach(() => Promise.all(running.splice(0).map((server) => server.stop())));

  for (const [name, edit, isEnough] of [
    ['holds a school of 1,000 phones', undefined, true],
    [
      'would not with Debian’s 768 connections',
      (lines) => lines.replace('connections 20000', 'connections 768'),
      false,
    ],
  ]) {
    test(name, async () => {
      const nginx = keep(await startNginx([keep(await startServer(0, '--behind-proxy'))], edit));
      const clients = clientsOf(() => nginx.url);
      const hosts = await times(25, () => clients.host());
      const outcomes = [];
      for (const { room } of hosts) {
        if (outcomes.includes(false)) break;
        const join = () => hasConnected(clients.connect({ role: 'device', room }));
        outcomes.push(...(await times(40, join)));
      }
      clients.leave();
      expect(outcomes.filter(Boolean).length === 1000).toBe(isEnough);
    });
  }

  test('passes a large pack by polling, and the address that it saw', async () => {
    const nginx = keep(await startNginx([keep(await startServer(0, '--behind-proxy'))]));
    const clients = clientsOf(() => nginx.url, 'polling');
    const host = await clients.host();
    const device = await clients.device(host.room);
    device.emit('toHost', 'hello');
    const [id] = await next(host, 'fromDevice');
    host.emit('toDevice', id, 'x'.repeat(1_900_000));
    expect((await next(device, 'fromHost'))[0]).toHaveLength(1_900_000);
    const guess = (index) => clients.lookUp('000000', { 'X-Forwarded-For': `claim-${index}` });
    for (let round = 0; round < 30; round++) await times(20, guess);
    expect((await guess('last')).status).toBe(429);
    clients.leave();
  });

  test('moves a game to the other relay when its own is killed', async () => {
    test.skip(...lacks('redis-server'));
    const redis = keep(await startRedis());
    const flags = ['--behind-proxy', '--redis', redis.url];
    const relays = (await times(2, () => startServer(0, ...flags))).map(keep);
    const nginx = keep(await startNginx(relays));
    // One address always reaches the same relay, so each is killed in its turn.
    const restart = async (index) => {
      await relays[index].stop('SIGKILL');
      keep(await startServer(new URL(relays[index].url).port, ...flags));
    };
    const restarts = [];
    const playSchool = await loadSchool();
    const { lost } = await playSchool([nginx.url], {
      ...{ rooms: 2, tablesPerRoom: 1, thinkingMs: [20, 100] },
      onMove(count) {
        if (count === 5) restarts.push(restart(0));
        if (count === 20) restarts.push(restarts[0].then(() => restart(1)));
      },
    });
    expect(await Promise.all(restarts)).toHaveLength(2);
    expect(lost).toBe(0);
  });
});
