// The laboratory and One River, as a slow laptop shows them.
import { chromium } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../scripts/browser.js';
import { startServer } from '../test/e2e/support/server.js';

const CPU_SLOWDOWN = 4;
const RUNS = 5;

async function slowPage(browser, address, ready, options) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  await page.goto(address);
  await ready(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

async function laboratory(browser, url) {
  const page = await slowPage(browser, `${url}#/lab`, (page) => page.waitForTimeout(2000));
  const [untilMoving, frame] = await page.locator('lab-sandbox').evaluate(async (sandbox) => {
    const next = () => new Promise(requestAnimationFrame);
    const start = performance.now();
    sandbox.shadowRoot.querySelector('.go').click();
    while (!(Number(sandbox.shadowRoot.querySelector('[type=range]')?.value) > 0)) await next();
    const moving = await next();
    let frames = 0;
    while ((await next()) - moving < 5000) frames++;
    return [moving - start, 5000 / frames];
  });
  await page.close();
  return [
    ['Laboratory: from Rain to moving water', untilMoving, 'ms', 1000],
    ['Laboratory: mean frame while it computes', frame, 'ms', 1000 / 30],
  ];
}

async function river(browser, url) {
  const goOn = (page) => page.locator('river-stage .primary:visible');
  const toNight = async (page) => {
    await page.locator('new-game .start').click();
    for (let seat = 0; seat < 8; seat++)
      await page
        .locator('.line')
        .nth([0, 2, 4][seat % 3])
        .locator('.cell')
        .nth(seat)
        .click();
    for (let step = 0; step < 2; step++)
      await page.waitForTimeout(600).then(() => goOn(page).click());
    await page.waitForTimeout(1000);
  };
  const page = await slowPage(browser, `${url}#/new?game=river`, toNight, {
    reducedMotion: 'reduce',
  });
  const [resolving, painted] = await goOn(page).evaluate(async (button) => {
    const stage = button.getRootNode().host.getRootNode().host;
    const start = performance.now();
    button.click();
    await new Promise(requestAnimationFrame);
    if (!stage.shadowRoot.querySelector('valley-news')) throw new Error('The flood did not come');
    const resolved = performance.now();
    await new Promise((resolve) => setTimeout(resolve));
    return [resolved - start, performance.now() - start];
  });
  await page.close();
  return [
    ['One River: eight villages’ flood resolved and explained', resolving, 'ms', 100],
    ['The same, until it is painted', painted, 'ms'],
  ];
}

export default async function () {
  const server = await startServer();
  const browser = await chromium.launch({ executablePath: await findBrowser(), args: QUIET_FLAGS });
  try {
    const runs = [];
    for (let run = 0; run < RUNS; run++)
      runs.push([
        ...(await laboratory(browser, server.url)),
        ...(await river(browser, server.url)),
      ]);
    const results = runs[0].map(
      (_, line) => runs.map((run) => run[line]).sort((a, b) => a[1] - b[1])[RUNS >> 1],
    );
    return results.map(([name, value, unit, limit]) => ({ name, value, unit, limit }));
  } finally {
    await browser.close();
    await server.stop();
  }
}
