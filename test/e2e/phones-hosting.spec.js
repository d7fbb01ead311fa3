import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, openRoom, takeVillage, test } from './support/phones.js';
import { withStaticHost } from './support/server.js';

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

test('a static copy with no relay says so, and asks no other host', ({ device }) =>
  withStaticHost('dist', async (site) => {
    const teacher = await device(`${site}#/new`, PROJECTOR);
    const requests = [];
    teacher.on('request', (request) => requests.push(request.url()));
    await teacher.locator('phones-offer .button').click();
    await expect(teacher.getByText('no relay answers')).toBeVisible();
    await teacher.getByRole('link', { name: 'Play on one screen' }).click();
    await expect(teacher).toHaveURL(/#\/play\//);
    await teacher.goto(`${site}#/room/ABC234`);
    await expect(teacher.getByText('The room cannot be reached')).toBeVisible();
    expect(requests.filter((url) => url.startsWith('http') && !url.startsWith(site))).toEqual([]);
  }));

test('the single file is given a relay in the app, and phones join at that relay', async ({
  device,
  relay,
}) => {
  const teacher = await device(`${pathToFileURL('dist/inundo.html')}#/new`, PROJECTOR);
  await teacher.locator('phones-offer .button').click();
  const connect = async (address) => {
    await teacher.getByLabel('The relay’s address').fill(address);
    await teacher.keyboard.press('Enter');
  };
  await connect('our school');
  await expect(teacher.getByText('That is not an address')).toBeVisible();
  await connect(`${relay.url}elsewhere`);
  await expect(teacher.getByText('No relay answers at that address')).toBeVisible();
  await connect(` ${new URL(relay.url).host} `);
  await expect(teacher.getByText('phones will lock their screens')).toBeVisible();
  await teacher.reload();
  const link = await teacher.locator('qr-code').evaluate(({ text }) => text);
  expect(link).toContain(`${relay.url}#/room/`);
  await takeVillage(await device(link), 0, 'Beavers');
  await expect(teacher.getByRole('button', { name: 'Beavers' })).toBeVisible();
});

test('a static copy that was built with a relay plays through it, even with no WebSocket', ({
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
