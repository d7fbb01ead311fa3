import { chromium } from '@playwright/test';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser, QUIET_FLAGS } from '../scripts/browser.js';
import { importFiles } from '../test/e2e/support/library.js';
import { inundo, startServer } from '../test/e2e/support/server.js';

const TABLES = 12;
const SLOWDOWN = 4;
const TIMED_OPENINGS = 5;
const HEAP_OPENINGS = 50;

/** One lesson file whose tables are full games of four computer mayors. */
function classFile() {
  const folder = mkdtempSync(join(tmpdir(), 'inundo-'));
  inundo('simulate', '--games', String(TABLES), '--seed', 'debrief', '--save', folder);
  const files = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name))));
  rmSync(folder, { recursive: true });
  const tables = files.map(({ data }, index) => ({ ...data.tables[0], id: `table-${index}` }));
  return { ...files[0], data: { ...files[0].data, id: 'class', tables } };
}

/** Runs in the page: goes to an address, and gives the time until its elements are painted. */
async function visit([hash, tag, count]) {
  const find = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(tag) ? [element] : []),
      ...(element.shadowRoot && !element.matches('village-map') ? find(element.shadowRoot) : []),
    ]);
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  location.hash = hash;
  while (find(document).length < count) await frame();
  await frame();
  return performance.now() - start;
}

const openDebrief = (page) => page.evaluate(visit, ['#/debrief/class', 'canvas, village-map', 3]);
const openLibrary = (page) => page.evaluate(visit, ['#/library', 'library-item', 1]);

/** Each opening starts from a fresh page, so it loads the code, reads the lesson and replays it. */
async function timeOpenings(page, devtools) {
  const times = [];
  for (let opening = 0; opening < TIMED_OPENINGS; opening++) {
    await page.reload();
    await openLibrary(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    times.push(await openDebrief(page));
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await openLibrary(page);
  }
  return times.sort((a, b) => a - b)[Math.floor(TIMED_OPENINGS / 2)];
}

async function heapGrowth(page, devtools) {
  const heap = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  const before = await heap();
  for (let opening = 0; opening < HEAP_OPENINGS; opening++) {
    await openDebrief(page);
    await openLibrary(page);
  }
  return (await heap()) - before;
}

export default async () => {
  const server = await startServer();
  const browser = await chromium.launch({ executablePath: await findBrowser(), args: QUIET_FLAGS });
  try {
    const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 1280, height: 720 } });
    const devtools = await page.context().newCDPSession(page);
    await page.goto(server.url);
    await importFiles(page, classFile());
    return [
      {
        name: `Debrief of ${TABLES} tables ready, CPU slowed ${SLOWDOWN} times`,
        value: await timeOpenings(page, devtools),
        unit: 'ms',
        limit: 1000,
      },
      {
        name: `Heap growth after opening and closing it ${HEAP_OPENINGS} times`,
        value: await heapGrowth(page, devtools),
        unit: 'MB',
        limit: 5,
      },
    ];
  } finally {
    await browser.close();
    await server.stop();
  }
};
