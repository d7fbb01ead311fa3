// Does the main jobs with the server gone: `npm run test:browsers -- firefox webkit`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { startServer } from '../e2e/support/server.js';
import { waitFor } from './wait.js';

const ENGINES = ['firefox', 'webkit'];
const RELOAD_AFTER_CLICKS = 30;
const MAX_CLICKS = 1000;
const PICTURES = 'test-results/browsers';

const find = (browser, selector) => waitFor(selector, () => browser.ask('find', selector));
const charts = (browser) =>
  waitFor('the charts', async () => (await browser.ask('paintedCharts')) > 1);

async function playToEnd(browser) {
  for (let clicks = 0; clicks < MAX_CLICKS; clicks++) {
    if (clicks === RELOAD_AFTER_CLICKS) {
      await find(browser, 'save-warning[status="saved"]');
      await browser.reload();
    }
    const target = await waitFor('a step to play', () => browser.ask('next'));
    if (target === 'over') return clicks;
    await browser.click(target);
  }
  throw new Error('The game does not end');
}

/** A flood in the laboratory, a round on the river, and a unit with its homework. */
async function doOtherJobs(browser, url) {
  const press = async (selector) =>
    browser.click(await find(browser, `${selector}:not([aria-disabled="true"])`));
  const pressUntil = (selector, goal) =>
    waitFor(goal, async () => {
      if (await browser.ask('find', goal)) return true;
      const button = await browser.ask('find', `${selector}:not([aria-disabled="true"])`);
      if (button) await browser.click(button);
      return false;
    });
  await browser.open(`${url}#/lab`);
  await press('.transport .go');
  await waitFor('flooded buildings', async () => /\b80\b/.test(await browser.ask('text', '.side')));
  await browser.open(`${url}#/new?game=river`);
  await press('button.start');
  await pressUntil('.primary', 'river-show');
  await browser.open(`${url}#/unit`);
  await press('button.start');
  await press('a[href$="/homework"]');
  await press('button.primary');
  await press('a[href^="#/task"]');
  await find(browser, 'task-page');
  await browser.open(`${url}#/library`);
  await press('a[href^="#/unit/"]');
  await press('a[href^="#/teach/"]');
  await pressUntil('footer .primary', 'game-stage');
}

async function playOffline(browser) {
  const server = await startServer();
  try {
    await browser.open(server.url);
    await find(browser, '.ready[role="status"]');
  } finally {
    await server.stop();
  }
  await browser.reload();
  await browser.click(await find(browser, 'a[href="#/new"]'));
  await browser.click(await find(browser, 'button.start[aria-disabled="false"]'));
  const clicks = await playToEnd(browser);
  await charts(browser);
  await browser.open(`${server.url}#/library`);
  await find(browser, 'library-item');
  await browser.click(await find(browser, 'a[href^="#/debrief/"]'));
  await charts(browser);
  await doOtherJobs(browser, server.url);
  return clicks;
}

async function check(engine) {
  const browser = await (await import(`./${engine}.js`)).launch();
  try {
    const clicks = await playOffline(browser);
    console.log(`${browser.version}: did every job offline, with ${clicks} clicks in the game`);
  } finally {
    try {
      writeFileSync(`${PICTURES}/${engine}.png`, await browser.screenshot());
    } finally {
      await browser.close();
    }
  }
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ENGINES;
if (!wanted.every((engine) => ENGINES.includes(engine))) {
  console.error(`The engines are: ${ENGINES.join(', ')}.`);
  process.exit(2);
}
mkdirSync(PICTURES, { recursive: true });
for (const engine of wanted) {
  await check(engine).catch((error) => {
    console.error(`${engine}:`, error);
    process.exitCode = 1;
  });
}
