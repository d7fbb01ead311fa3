import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';
import { downloadBy, importFiles, listedNames, writeStore } from './support/library.js';
import { inundo } from './support/server.js';

test.use({ serviceWorkers: 'block' });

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
    writeFileSync(paths[type], await downloadBy(item.getByRole('button', { name: 'Export' })));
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
function createDatabase([version, names]) {
  return new Promise((resolve) => {
    const opening = indexedDB.open('inundo-classroom', version);
    opening.onupgradeneeded = () => {
      for (const name of names) opening.result.createObjectStore(name, { keyPath: 'id' });
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

for (const release of RELEASES) {
  const folder = `${FORMATS}/${release}`;
  const read = (name) => JSON.parse(readFileSync(`${folder}/${name}.json`, 'utf8'));

  test(`${release}: the lesson and pack files give the same results`, () => {
    const paths = { lesson: `${folder}/lesson.inundo.json`, pack: `${folder}/pack.inundo.json` };
    expectSameResults(read('results'), paths);
  });

  test(`${release}: the backup is restored with the same results`, async ({ page }) => {
    await page.goto('#/library');
    await importFiles(page, read('backup.inundo'));
    await expectSameLibrary(page, folder, read('results'));
  });

  test(`${release}: the database opens with the same results`, async ({ page }) => {
    const { version, stores } = read('database');
    await page.goto('licences.txt');
    await page.evaluate(createDatabase, [version, Object.keys(stores)]);
    for (const [name, values] of Object.entries(stores)) await writeStore(page, name, values);
    await page.goto('./#/library');
    await expectSameLibrary(page, folder, read('results'));
  });
}
