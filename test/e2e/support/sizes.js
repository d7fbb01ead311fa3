import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { anyAt, answered, openRoom, playTogether, takeVillage } from './phones.js';
import { playStep, playUntil, saved } from './play.js';
import { SCHOOL } from './server.js';

const SITE = new URL('../../../dist/', import.meta.url);

/** The files of the built site behind these addresses, the heaviest first. */
function filesAt(urls) {
  const paths = urls
    .filter((url) => url.startsWith('http'))
    .map((url) => new URL(url).pathname.slice(1) || 'index.html')
    .filter((path) => !path.startsWith('relay/'));
  return Array.from(new Set(paths), (path) => {
    const content = readFileSync(new URL(path, SITE));
    return { path, text: String(content), kb: gzipSync(content).length / 1000 };
  }).sort((a, b) => b.kb - a.kb);
}

export const weigh = (files) => files.reduce((total, { kb }) => total + kb, 0);

/** All that a page in Czech fetches from opening an address until `act` is done. */
export async function fetchedBy(context, address, act) {
  const page = await context.newPage();
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await page.goto(address);
  await act(page);
  // A headless browser may skip the icon and the manifest.
  const links = await page.evaluate(async () => {
    await document.fonts.ready;
    return [...document.querySelectorAll('[rel=icon], [rel=manifest]')].map(({ href }) => href);
  });
  return filesAt([...urls, ...links]);
}

const firstScreen = (context, url) =>
  fetchedBy(context, url, (page) => page.locator('home-page h1').waitFor());

async function seat(context, url) {
  const teacher = await context.browser().newPage({ locale: 'en', serviceWorkers: 'block' });
  await teacher.goto(`${url.replace('127.0.0.1', SCHOOL)}#/new`);
  const files = await fetchedBy(context, await openRoom(teacher), async (phone) => {
    await takeVillage(phone, 0);
    await teacher.getByRole('link', { name: 'Show the game' }).click();
    await playTogether({ projector: teacher, phones: [phone] }, anyAt([phone], 'draft'));
    await playStep(phone);
    await answered(phone);
  });
  await teacher.close();
  return files;
}

async function play(context, url) {
  const planner = await context.newPage();
  await planner.goto(`${url}#/new`);
  await planner.locator('new-game .start').click();
  await planner.locator('game-stage').waitFor();
  await saved(planner);
  const address = planner.url();
  await planner.close();
  return fetchedBy(context, address, (page) => playUntil(page, 'flood'));
}

async function offline(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.getByText('Funguje i bez internetu').waitFor({ timeout: 120_000 });
  const cached = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map((request) => request.url);
  });
  const [runtime] = readFileSync(new URL('sw.js', SITE), 'utf8').match(/workbox-[\da-f]{8}/);
  return filesAt([...cached, `${url}sw.js`, `${url}${runtime}.js`]);
}

/** Gzipped kilobytes of a first visit, with fonts. */
export const BUDGETS = {
  firstScreen: { name: 'The first screen', limit: 30, visit: firstScreen },
  seat: {
    name: 'A phone, up to its first move',
    limit: 120,
    visit: seat,
    options: { viewport: { width: 360, height: 740 } },
  },
  play: { name: 'Play, up to the first flood', limit: 160, visit: play },
  offline: {
    name: 'Everything cached for offline use',
    limit: 1200,
    visit: offline,
    options: { serviceWorkers: 'allow' },
  },
};

/** Makes a budget's visit in a new profile, and gives the files that it took. */
export async function filesOf({ visit, options }, browser, url) {
  const context = await browser.newContext({ locale: 'cs', serviceWorkers: 'block', ...options });
  try {
    return await visit(context, url);
  } finally {
    await context.close();
  }
}
