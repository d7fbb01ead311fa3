// Plays a game to the charts with the server gone: `npm run test:browsers -- firefox webkit`.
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
  return clicks;
}

async function check(engine) {
  const browser = await (await import(`./${engine}.js`)).launch();
  try {
    const clicks = await playOffline(browser);
    console.log(`${browser.version}: reached the charts offline, in ${clicks} clicks`);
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
