import { chromium } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../scripts/browser.js';
import { inPage } from '../test/browsers/in-page.js';
import { readStore, writeStore, importFiles, lessonFile } from '../test/e2e/support/library.js';
import { SCHOOL_FLAGS, startServer } from '../test/e2e/support/server.js';
import { BUDGETS, filesOf, weigh } from '../test/e2e/support/sizes.js';

const CPU_SLOWDOWN = 4;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const RUNS = 5;
// A quick player: from pointing to pressing, and from pressing to looking for the next thing.
const AIM_MS = 200;
const LOOK_MS = 400;
// The browser reports no interaction that is quicker than this.
const QUICKEST_REPORTED_MS = 16;

function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

async function median(measure) {
  const values = [];
  for (let run = 0; run < RUNS; run++) values.push(await measure());
  return percentile(values, 0.5);
}

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return session;
}

/** Runs in the page. `whenPainted` gives the time just after an element's first frame. */
function installClock() {
  const frame = () => new Promise(requestAnimationFrame);
  window.whenPainted = async (...path) => {
    const find = () => path.reduce((root, tag) => root?.querySelector(tag)?.shadowRoot, document);
    do await frame();
    while (!find()?.firstElementChild);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  window.firstScreen = window.whenPainted('app-shell', 'home-page');
}

async function openPage(browser) {
  const page = await browser.newPage({ locale: 'cs', viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installClock);
  return page;
}

async function visit(browser, url) {
  const page = await openPage(browser);
  await page.goto(url);
  await page.getByText('Funguje i bez internetu').waitFor();
  return page;
}

async function firstScreenTime(browser, url) {
  const page = await openPage(browser);
  const session = await slowDown(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await page.goto(url);
  const time = await page.evaluate(() => window.firstScreen);
  await page.close();
  return time;
}

/** Asks the page nothing while it answers a tap, since that would run on the slowed thread too. */
async function playAtHumanPace(page) {
  for (;;) {
    const found = await page.evaluateHandle(inPage, 'next');
    const box = await found.asElement()?.boundingBox();
    if (!box && (await found.jsonValue()) === 'over') return;
    if (!box) continue;
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(AIM_MS);
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForTimeout(LOOK_MS);
  }
}

/**
 * Over a whole four-village game: from each press to the next paint, by the Event Timing API, and
 * from each press that makes a move until the step after it is painted.
 */
async function tapTimes(browser, url) {
  const page = await visit(browser, url);
  await page.goto(`${url}#/new`);
  await page.locator('button.start').click();
  await page.locator('draft-panel').waitFor();
  await page.evaluate((durationThreshold) => {
    window.taps = { count: 0, durations: {}, steps: [] };
    addEventListener('moves', async () => {
      const start = window.taps.last;
      const path = ['app-shell', 'play-page'];
      const root = path.reduce((parent, tag) => parent.querySelector(tag).shadowRoot, document);
      await Promise.resolve();
      await root.querySelector('game-stage').updateComplete;
      window.taps.steps.push((await window.whenPainted(...path)) - start);
    });
    addEventListener('pointerup', ({ timeStamp }) => (window.taps.last = timeStamp), true);
    addEventListener('pointerup', () => window.taps.count++, true);
    new PerformanceObserver((list) => {
      const { durations } = window.taps;
      for (const { interactionId: id, duration } of list.getEntries()) {
        if (id) durations[id] = Math.max(durations[id] ?? 0, duration);
      }
    }).observe({ type: 'event', durationThreshold });
  }, QUICKEST_REPORTED_MS);
  await slowDown(page);
  await playAtHumanPace(page);
  await page.waitForTimeout(1000);
  const { count, durations, steps } = await page.evaluate(() => window.taps);
  await page.close();
  const reported = Object.values(durations);
  const unreported = Array(Math.max(0, count - reported.length)).fill(QUICKEST_REPORTED_MS);
  return { taps: [...reported, ...unreported], steps };
}

/** From the first screen to the painted list, with the library's code still to be loaded. */
async function libraryTime(browser, url, lessons) {
  const page = await visit(browser, url);
  await importFiles(page, lessonFile());
  for (const store of ['records', 'summaries']) {
    const [first] = await readStore(page, store);
    const copies = Array.from({ length: lessons - 1 }, (_, index) => ({
      ...first,
      id: `${index}`,
    }));
    await writeStore(page, store, copies);
  }
  await slowDown(page);
  const time = await median(async () => {
    await page.goto(url);
    await page.waitForTimeout(1000);
    return page.evaluate(async () => {
      const start = performance.now();
      location.hash = '#/library';
      return (await window.whenPainted('app-shell', 'library-page', 'library-item')) - start;
    });
  });
  await page.close();
  return time;
}

async function measure(browser, url) {
  const sizes = [];
  for (const budget of Object.values(BUDGETS)) {
    const kb = weigh(await filesOf(budget, browser, url));
    sizes.push([`${budget.name}, gzipped`, kb, 'kB', budget.limit]);
  }
  const firstScreen = await median(() => firstScreenTime(browser, url));
  const { taps, steps } = await tapTimes(browser, url);
  const few = await libraryTime(browser, url, 50);
  const many = await libraryTime(browser, url, 500);
  return [
    ...sizes,
    ['First screen usable at 1.6 Mbit/s and 150 ms', firstScreen, 'ms', 1500],
    [`Tap to paint, 95th percentile of ${taps.length}`, percentile(taps, 0.95), 'ms'],
    [
      `Confirming tap to the next step painted, median of ${steps.length}`,
      percentile(steps, 0.5),
      'ms',
    ],
    ['The same, 95th percentile', percentile(steps, 0.95), 'ms', 150],
    ['Opening a library of 500 lessons', many, 'ms', 500],
    ['500 lessons against 50', many / few, '×', 2],
  ].map(([name, value, unit, limit]) => ({ name, value, unit, limit }));
}

export default async function () {
  const server = await startServer();
  const browser = await chromium.launch({
    executablePath: await findBrowser(),
    args: [...QUIET_FLAGS, ...SCHOOL_FLAGS],
  });
  try {
    return await measure(browser, server.url);
  } finally {
    await browser.close();
    await server.stop();
  }
}
