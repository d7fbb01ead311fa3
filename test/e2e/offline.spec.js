import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { build } from 'vite';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { importFiles, lessonFile, listedNames } from './support/library.js';

const SUB_PATH = '/school/inundo';
const OLD_WORDS = 'The water is rising';
const NEW_WORDS = 'The river is rising';

/** What IIS serves with no settings. */
const KNOWN_TYPES = /(\/|\.(html|js|css|json|svg|png|txt|woff2))(\?|$)/;

/** A plain static host, with the site under a sub-path. */
async function startHost() {
  const host = { folder: 'dist' };
  const server = createServer((request, response) => {
    if (host.cuts?.test(request.url)) return request.destroy();
    const isServed = request.url.startsWith(`${SUB_PATH}/`) && KNOWN_TYPES.test(request.url);
    if (!isServed) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    sirv(host.folder, { dev: true })(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

/** The same app with one sentence changed, and with none of the old scripts' names. */
function buildNextVersion(outDir) {
  const names = 'assets/next-[hash].js';
  return build({
    logLevel: 'error',
    plugins: [{ name: 'reword', transform: (code) => code.replace(OLD_WORDS, NEW_WORDS) }],
    build: {
      outDir,
      rolldownOptions: { output: { entryFileNames: names, chunkFileNames: names } },
    },
  });
}

test.use({ serviceWorkers: 'allow' });

let host;
test.beforeEach(async ({ page }) => {
  host = await startHost();
  await page.goto(host.url);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
});
test.afterEach(() => host.stop());

test('after one visit, every page opens under a sub-path with the server gone', async ({
  page,
}) => {
  host.stop();
  await page.goto(`${host.url}?from=mail`);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  const links = page.locator('home-page a');
  for (const hash of await links.evaluateAll((all) => all.map((link) => link.hash))) {
    await page.goto(host.url + hash);
    await page.reload();
    await expect(page.locator('main > :not(.page)'), hash).toBeVisible();
  }
  await page.goto(`${host.url}#/about`);
  await page.getByRole('button', { name: 'as one file' }).click();
  await expect(page.getByText('could not be downloaded')).toBeVisible();
});

test('deleted caches are owned up to, and filled again', async ({ page }) => {
  const deleteCaches = () =>
    page.evaluate(async () => Promise.all((await caches.keys()).map((key) => caches.delete(key))));
  const ready = page.getByText('Ready to work offline');
  // The connection fails halfway through, and the next look must not take half for whole.
  host.cuts = /open-sans/;
  await deleteCaches();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('Needs a connection')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Needs a connection')).toBeVisible();
  host.cuts = undefined;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(ready).toBeVisible();

  await deleteCaches();
  await page.reload();
  await expect(ready).toBeVisible();
  await expect(page.getByRole('button', { name: 'Update now' })).toHaveCount(0);
  host.stop();
  await page.goto(`${host.url}?again#/about`);
  await expect(page.getByText('Michal Pravec')).toBeVisible();
});

test('a new version waits until it is accepted, and never during a game', async ({
  page,
}, info) => {
  await importFiles(page, lessonFile({ id: 'a', name: 'Kept', moves: 3 }));
  const game = await page.context().newPage();
  await game.goto(`${host.url}#/play/a`);
  await expect(game.locator('save-warning')).toBeAttached();

  host.folder = info.outputPath('next');
  await buildNextVersion(host.folder);
  await page.goto(host.url);
  await page.reload();
  const accept = page.getByRole('button', { name: 'Update now' });
  await expect(accept).toBeVisible();
  await expect(page.getByText(OLD_WORDS)).toBeVisible();
  await expectAccessible(page);
  await expect(game.getByRole('button', { name: 'Update now' })).toHaveCount(0);

  await accept.click();
  await expect(page.getByText('The update has to wait')).toBeVisible();
  // The host no longer has this page's old script.
  await game.goto(`${host.url}#/about`);
  await expect(game.getByText('Michal Pravec')).toBeVisible();

  await accept.click();
  await expect(page.getByText(NEW_WORDS)).toBeVisible();
  await expect(accept).toHaveCount(0);
  host.stop();
  await game.getByRole('link', { name: 'Library', exact: true }).click();
  await expect(listedNames(game)).toHaveText(['Kept']);
  await game.getByRole('link', { name: 'first screen' }).click();
  await expect(game.getByText(NEW_WORDS)).toBeVisible();
});

test('the app can be installed, and offers it when the browser does', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, start_url: start, display } = JSON.parse(data);
  expect([start, display]).toEqual(['./', 'standalone']);
  expect(readFileSync('dist/manifest.webmanifest', 'utf8'), 'for version 1.0').toBe(data);
  for (const { src } of icons) await expect(await page.request.get(host.url + src)).toBeOK();

  await page.evaluate(() => {
    const prompt = () => (document.title = 'Prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('button', { name: 'Install' }).click();
  await expect(page).toHaveTitle('Prompted');
});
