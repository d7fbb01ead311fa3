import { chromium } from '@playwright/test';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser, QUIET_FLAGS } from '../scripts/browser.js';
import { importFiles } from '../test/e2e/support/library.js';
import { inundo, startServer } from '../test/e2e/support/server.js';

const TABLES = 12;
const SLOWDOWN = 4;
const TIMED_OPENINGS = 9;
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

/** Runs in the page: goes to an address, and gives the time until each kind of element is painted. */
async function visit([hash, ...stages]) {
  const find = (root, tag) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(tag) ? [element] : []),
      ...(element.shadowRoot && !element.matches('village-map')
        ? find(element.shadowRoot, tag)
        : []),
    ]);
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  location.hash = hash;
  const times = [];
  for (const tag of stages) {
    do await frame();
    while (find(document, tag).length === 0);
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times;
}

const openDebrief = (page) => page.evaluate(visit, ['#/debrief/class', 'canvas', 'village-map']);
const openLibrary = (page) => page.evaluate(visit, ['#/library', 'library-item']);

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
  const median = (stage) =>
    times.map((opening) => opening[stage]).sort((a, b) => a - b)[Math.floor(TIMED_OPENINGS / 2)];
  return { charts: median(0), whole: median(1) };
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
    const { charts, whole } = await timeOpenings(page, devtools);
    return [
      {
        name: `Debrief of ${TABLES} tables, first screenful, CPU slowed ${SLOWDOWN} times`,
        value: charts,
        unit: 'ms',
        limit: 1000,
      },
      { name: 'The same, with the map and tables below it', value: whole, unit: 'ms' },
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
