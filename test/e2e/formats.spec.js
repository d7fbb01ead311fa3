import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';
import { downloadBy, importFiles, listedNames, readStore, writeStore } from './support/library.js';
import { inundo } from './support/server.js';

const FORMATS = 'test/fixtures/formats';
const RELEASES = readdirSync(FORMATS).filter((name) => /^v\d+$/.test(name));

function jsonFrom(command, path) {
  const { status, stdout, stderr } = inundo(command, path, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Later releases may add fields to the results, but not change these. */
function expectSameResults(results, paths) {
  expect(jsonFrom('report', paths.lesson)).toMatchObject(results.lesson);
  expect(jsonFrom('check', paths.pack)).toMatchObject(results.pack);
}

/** Every record opens in its own screen, and what the library exports gives the old results. */
async function expectSameLibrary(page, folder, results) {
  await expect(listedNames(page)).toHaveText(results.names);
  const paths = {};
  for (const type of ['lesson', 'pack']) {
    const { name } = JSON.parse(readFileSync(`${folder}/${type}.inundo.json`, 'utf8')).data;
    const item = page.locator('library-item', { has: page.getByRole('heading', { name }) });
    await item.getByRole('button', { name: 'More for' }).click();
    paths[type] = test.info().outputPath(`${type}.inundo.json`);
    writeFileSync(
      paths[type],
      await downloadBy(item.getByRole('button', { name: 'Export', exact: true })),
    );
  }
  expectSameResults(results, paths);

  const links = page.locator('library-item').getByRole('link', { name: /^(Open|Continue)$/ });
  const hashes = await links.evaluateAll((all) => all.map(({ hash }) => hash));
  expect(hashes).toHaveLength(results.names.length);
  for (const hash of hashes) {
    await page.goto(hash);
    await page.reload();
    await expect(page.locator('save-warning'), hash).toBeAttached();
  }
}

/** Runs in the page, and makes the database as that release left it. */
function createDatabase([version, names, keyPaths]) {
  return new Promise((resolve) => {
    const opening = indexedDB.open('inundo-classroom', version);
    opening.onupgradeneeded = () => {
      for (const name of names)
        opening.result.createObjectStore(name, { keyPath: keyPaths[name] ?? 'id' });
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

async function leaveDatabase(page, { version, stores, keyPaths = {} }) {
  await page.goto('licences.txt');
  await page.evaluate(createDatabase, [version, Object.keys(stores), keyPaths]);
  for (const [name, values] of Object.entries(stores)) await writeStore(page, name, values);
}

const read = (release, name) =>
  JSON.parse(readFileSync(`${FORMATS}/${release}/${name}.json`, 'utf8'));

for (const release of RELEASES) {
  // A release whose files are as before has only a database, with the records of the first.
  const files = existsSync(`${FORMATS}/${release}/results.json`) ? release : 'v1';
  const folder = `${FORMATS}/${files}`;

  test(`${release}: the database opens with the same results`, async ({ page }) => {
    await leaveDatabase(page, read(release, 'database'));
    await page.goto('./#/library');
    await expectSameLibrary(page, folder, read(files, 'results'));
  });

  if (files !== release) continue;

  test(`${release}: the lesson and pack files give the same results`, () => {
    const paths = { lesson: `${folder}/lesson.inundo.json`, pack: `${folder}/pack.inundo.json` };
    expectSameResults(read(release, 'results'), paths);
  });

  test(`${release}: the backup is restored with the same results`, async ({ page }) => {
    await page.goto('#/library');
    await importFiles(page, read(release, 'backup.inundo'));
    await expectSameLibrary(page, folder, read(release, 'results'));
  });
}

test('v1: a lesson is split into parts with its journal, and backed up whole', async ({ page }) => {
  const id = 'cmcsgaep4m4n';
  const key = `inundo:journal:${id}`;
  const entry = read('v1', 'storage-keys').localStorage[key];
  const { bases, changed } = JSON.parse(entry);
  const database = read('v1', 'database');
  const { records } = database.stores;
  const lesson = Object.assign(
    records.find((record) => record.id === id),
    { stamp: bases[0] },
  );
  await leaveDatabase(page, database);
  await page.evaluate((item) => localStorage.setItem(...item), [key, entry]);

  await page.goto('./#/library');
  const backup = await downloadBy(page.getByRole('button', { name: 'Back up everything' }));
  Object.assign(lesson.data, changed);
  const expected = records.map(({ type, version, data }) => ({ type, version, data }));
  expect(JSON.parse(backup).data.records).toEqual(expected);
  const paths = (await readStore(page, 'parts')).map(({ path }) => path);
  expect(paths).toEqual(['pack', 'tables/0', 'tables/1', 'tables/2', 'tables/3']);
});

test('v2: the bin opens, and is cleared by the first screen after 30 days', async ({ page }) => {
  const database = read('v2', 'database');
  const [{ deletedAt, summary }] = database.stores.bin;
  await leaveDatabase(page, database);
  await page.clock.setFixedTime(deletedAt + 29 * 86_400_000);
  await page.goto('./#/library');
  await expect(page.locator('library-bin strong')).toHaveText([summary.name]);
  await page.goto('#/');
  await page.clock.setFixedTime(deletedAt + 31 * 86_400_000);
  await page.reload();
  await expect.poll(() => readStore(page, 'bin')).toEqual([]);
});
