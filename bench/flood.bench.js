// The flood of a short game's last round, with four built-up villages, as a slow laptop shows it.
import { chromium } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../scripts/browser.js';
import { importFiles, lessonFile } from '../test/e2e/support/library.js';
import { SCHOOL_FLAGS, startServer } from '../test/e2e/support/server.js';

const CPU_SLOWDOWN = 4;
const FRAME_AT_30_FPS_MS = 1000 / 30;

/** Runs in the page. Plays the panel's flood, and gives each frame's length and what it showed. */
async function recordFrames(panel) {
  const frame = () => new Promise(requestAnimationFrame);
  const frames = [];
  let isOver = false;
  panel.addEventListener('skip', () => (isOver = true));
  panel.spreading = true;
  let last = await frame();
  while (!isOver) {
    const now = await frame();
    const act = panel.shadowRoot.querySelector('flood-show')?.timeline.act?.name;
    frames.push({ ms: now - last, act });
    last = now;
  }
  return frames;
}

function meanMs(frames) {
  return frames.reduce((sum, { ms }) => sum + ms, 0) / frames.length;
}

async function floodFrames(browser, url) {
  const page = await browser.newPage({ locale: 'cs', viewport: { width: 1280, height: 720 } });
  await page.goto(url);
  const file = lessonFile();
  const [table] = file.data.tables;
  table.moves.length = table.moves.findLastIndex(({ type }) => type === 'continue');
  await importFiles(page, file);
  await page.goto(`${url}#/play/${file.data.id}`);
  await page.locator('flood-panel h2').waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page.locator('flood-panel').evaluate(recordFrames);
}

export default async function () {
  const server = await startServer();
  const browser = await chromium.launch({
    executablePath: await findBrowser(),
    args: [...QUIET_FLAGS, ...SCHOOL_FLAGS],
  });
  try {
    const frames = await floodFrames(browser, server.url);
    const during = (name) => frames.filter(({ act }) => act === name);
    return [
      ['Mean frame of the whole flood', frames],
      ['While the water comes', during('village')],
      ['While four villages drain', during('drain')],
    ].map(([name, some]) => ({ name, value: meanMs(some), unit: 'ms', limit: FRAME_AT_30_FPS_MS }));
  } finally {
    await browser.close();
    await server.stop();
  }
}
