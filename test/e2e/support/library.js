import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { inundo } from './server.js';

let simulated;
let lastUpdate = 0;

function simulateLesson() {
  const folder = mkdtempSync(join(tmpdir(), 'inundo-'));
  inundo('simulate', '--games', '1', '--short', '--seed', 'library', '--save', folder);
  const text = readFileSync(join(folder, readdirSync(folder)[0]), 'utf8');
  rmSync(folder, { recursive: true });
  return text;
}

/** The content of a lesson file: a finished game, or only its first moves. */
export function lessonFile({ moves, ...fields } = {}) {
  const file = JSON.parse((simulated ??= simulateLesson()));
  const [table] = file.data.tables;
  table.moves = table.moves.slice(0, moves);
  // Files that are made within one millisecond must still be listed in order.
  lastUpdate = Math.max(Date.now(), lastUpdate + 1);
  Object.assign(file.data, { updatedAt: lastUpdate }, fields);
  return file;
}

export function backupFile(records) {
  return { app: 'inundo-classroom', type: 'backup', version: 1, data: { records } };
}

/** Picks files in the open library. Each is a file's JSON, or else its text. */
export async function pickFiles(page, ...contents) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^Import/ }).click();
  const files = contents.map((content, index) => ({
    name: `file-${index + 1}.json`,
    mimeType: 'application/json',
    buffer: Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
  }));
  await (await chooser).setFiles(files);
}

/** Opens the library and waits until it has reported on every file. */
export async function importFiles(page, ...contents) {
  await page.evaluate(() => (location.hash = '#/library'));
  await pickFiles(page, ...contents);
  await expect(page.getByText(`file-${contents.length}.json`)).toBeVisible({ timeout: 240_000 });
}

export function listedNames(page) {
  return page.locator('library-item').getByRole('heading');
}

/** Clicks something that saves a file, and gives the file's text. */
export async function downloadBy(locator) {
  const [download] = await Promise.all([locator.page().waitForEvent('download'), locator.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Runs in the page. Puts the values into a store, and gives all that the named stores hold. */
function transact([store, values, read]) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('inundo-classroom');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction([store, ...read], 'readwrite');
      for (const value of JSON.parse(values)) transaction.objectStore(store).put(value);
      const readings = read.map((name) => transaction.objectStore(name).getAll());
      transaction.oncomplete = () => resolve(readings.map(({ result }) => result));
      opening.result.close();
    };
  });
}

/** Records come whole, with their parts put back. */
export async function readStore(page, store) {
  const read = store === 'records' ? [store, 'parts'] : [store];
  const [rows, parts = []] = await page.evaluate(transact, [store, '[]', read]);
  for (const { id, path, part } of parts) {
    const record = rows.find((row) => row.id === id);
    // A test has written another record over the one that had these parts.
    if (!record.parts) continue;
    const [field, key] = path.split('/');
    if (key) record.data[field][key] = part;
    else record.data[field] = part;
  }
  for (const row of rows) delete row.parts;
  return rows;
}

export async function writeStore(page, store, values) {
  await page.evaluate(transact, [store, JSON.stringify(values), []]);
}

/** Runs in a page, and keeps every later write waiting until `isStalled` is cleared. */
export function stallDatabase() {
  window.isStalled = true;
  return new Promise((resolve) => {
    indexedDB.open('inundo-classroom').onsuccess = ({ target }) => {
      const store = target.result.transaction('records', 'readwrite').objectStore('records');
      const spin = () => window.isStalled && (store.count().onsuccess = spin);
      resolve(void spin());
    };
  });
}
