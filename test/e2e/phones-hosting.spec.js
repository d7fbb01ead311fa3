import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, openRoom, SCHOOL, takeVillage, test } from './support/phones.js';

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** Serves a folder under a sub-path, as a static host would. */
async function withStaticHost(folder, use) {
  const send = sirv(folder);
  const server = createServer((request, response) => {
    request.url = request.url.startsWith('/inundo/')
      ? request.url.slice('/inundo'.length)
      : '/none';
    send(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await use(`http://${SCHOOL}:${server.address().port}/inundo/`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

test('a static copy with no relay offers no phones, and asks no other host', ({ device }) =>
  withStaticHost('dist', async (site) => {
    const teacher = await device(site, PROJECTOR);
    const requests = [];
    teacher.on('request', (request) => requests.push(request.url()));
    await Promise.all([teacher.waitForResponse(/relay\/info/), teacher.goto(`${site}#/new`)]);
    await expect(teacher.locator('new-game .start')).toBeVisible();
    await expect(teacher.locator('phones-offer .button')).toHaveCount(0);
    await teacher.goto(`${site}#/room/ABC234`);
    await expect(teacher.getByText('The room cannot be reached')).toBeVisible();
    expect(requests.filter((url) => url.startsWith('http') && !url.startsWith(site))).toEqual([]);
  }));

test('a static copy that was given a relay plays through it, even with no WebSocket', ({
  device,
  relay,
}, { outputDir }) => {
  const env = { ...process.env, INUNDO_RELAY: relay.url };
  const build = ['node_modules/vite/bin/vite.js', 'build', '--outDir', outputDir, '-l', 'error'];
  execFileSync(process.execPath, build, { env });
  return withStaticHost(outputDir, async (site) => {
    const teacher = await device(`${site}#/new`, PROJECTOR);
    const link = await openRoom(teacher);
    expect(link).toContain(`${site}#/room/`);
    const phone = await device('about:blank');
    await phone.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(address) {
          super(address.replace('/relay/', '/filtered/'));
        }
      };
    });
    await Promise.all([phone.waitForResponse(/transport=polling/), phone.goto(link)]);
    await takeVillage(phone, 0, 'Beavers');
    await expect(teacher.getByRole('button', { name: 'Beavers' })).toBeVisible();
  });
});

test('a teacher on loopback is shown only an address that phones can reach', async ({
  device,
  relay,
}) => {
  const teacher = await device(`${relay.loopbackUrl}#/new`, PROJECTOR);
  await teacher.locator('phones-offer .button').click();
  await expect(teacher.getByText('Phones cannot reach this computer')).toBeVisible();
  await expect(teacher.locator('qr-code')).toHaveCount(0);

  // What `inundo serve --host` answers on a network.
  const json = { relay: 'inundo', version: 1, addresses: [relay.url] };
  await teacher.route('**/relay/info', (route) => route.fulfill({ json }));
  await teacher.reload();
  const link = await teacher.locator('qr-code').evaluate(({ text }) => text);
  expect(link).toContain(`${relay.url}#/room/`);
  await takeVillage(await device(link), 0);
});
