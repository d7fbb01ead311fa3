import { readFileSync } from 'node:fs';
import { UNIT_FILE } from '../support/unit-file.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import {
  readStore,
  writeStore,
  backupFile,
  downloadBy,
  importFiles,
  lessonFile,
  listedNames,
  pickFiles,
} from './support/library.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test.beforeEach(({ page }) => page.goto('#/library'));

test('a lesson is renamed, exported, deleted, brought back and imported', async ({ page }) => {
  await importFiles(page, lessonFile({ id: 'a', name: 'First' }));
  await button(page, 'More for First').click();
  await expect(page.getByRole('link', { name: 'Copy for the next class' })).toHaveAttribute(
    'href',
    '#/lesson/a/copy',
  );
  await expectAccessible(page);
  await button(page, 'Rename').click();
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await page.keyboard.type('<b>2.A</b>');
  await page.keyboard.press('Enter');
  await expect(listedNames(page)).toHaveText(['<b>2.A</b>']);

  await button(page, 'More for <b>2.A</b>').click();
  const exported = await downloadBy(button(page, 'Export'));
  await button(page, 'Delete').click();
  await expect(listedNames(page)).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(listedNames(page)).toHaveCount(1);
  await page.reload();
  await importFiles(page, exported);
  await expect(page.getByText('Already here: 1.')).toBeVisible();
  await expect(listedNames(page)).toHaveText(['<b>2.A</b>']);
});

test('an export and a backup go without students’ names and answers, and open whole', async ({
  page,
}) => {
  const [race, club] = ['race', 'club'].map((type) =>
    JSON.parse(readFileSync(`test/fixtures/formats/v1/${type}.inundo.json`, 'utf8')),
  );
  const lesson = lessonFile({ id: 'a', name: 'First' });
  const [table] = lesson.data.tables;
  table.groups = table.setup.seats.map(() => ['Jana']);
  table.planned = { seats: table.setup.seats, groups: table.groups };
  race.data.setup.players[0].name = club.data.results[0].finishers[0].name = 'Jana';
  await importFiles(page, lesson, UNIT_FILE, race, club);
  expect((await downloadBy(button(page, 'Back up everything'))).match(/Jana/g)).toHaveLength(12);

  await button(page, `More for ${UNIT_FILE.data.name}`).click();
  const { data } = JSON.parse(await downloadBy(button(page, 'Export without names')));
  expect(data).toEqual({ ...UNIT_FILE.data, pupils: [], works: [] });
  const backup = await downloadBy(button(page, 'Back up without names'));
  expect(backup).not.toMatch(/Jana|Petr/);
  await pickFiles(page, backup);
  await button(page, 'Keep both').click();
  await expect(listedNames(page)).toHaveCount(8);
});

test('lessons deleted in a row wait in the bin, until it is emptied or erased', async ({
  page,
}) => {
  const long = 'Povodne_a_krajina_'.repeat(4);
  await page.setViewportSize({ width: 360, height: 740 });
  const names = ['A', 'B', long];
  await importFiles(page, ...names.map((name, id) => lessonFile({ id: `l${id}`, name })));
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  expect(await width()).toBe(360);
  await expect(page.locator('library-bin')).toHaveCount(0);
  for (const name of names) {
    await button(page, `More for ${name}`).click();
    await button(page, 'Delete').click();
    await expect(button(page, `More for ${name}`)).toHaveCount(0);
  }
  await expect(button(page, 'Undo')).toBeInViewport({ ratio: 1 });
  await page.reload();
  await page.getByText('Bin (3)').click();
  await expectAccessible(page);
  expect(await width()).toBe(360);
  await button(page, 'Restore').last().click();
  await expect(listedNames(page)).toHaveText(['A']);
  await button(page, 'Delete for good').first().click();
  await page.locator('confirm-dialog').locator(button(page, 'Delete for good')).click();
  await expect(page.locator('library-bin strong')).toHaveText(['B']);

  await button(page, 'Erase everything').click();
  await page.locator('confirm-dialog').locator(button(page, 'Erase everything')).click();
  await expect(page.locator('home-page')).toBeVisible();
  for (const store of ['bin', 'parts', 'deleted']) expect(await readStore(page, store)).toEqual([]);
});

test('a good file is not called damaged when its reader cannot be loaded', async ({ page }) => {
  await expect(button(page, 'Import')).toBeVisible();
  await page.route('**/*.js', (route) => route.abort());
  await importFiles(page, readFileSync('test/fixtures/formats/v1/backup.inundo.json', 'utf8'));
  await expect(page.locator('file-importer .error')).toContainText('could not be loaded');
  await expect(page.locator('file-importer')).not.toContainText('damaged');
});

test('a damaged, foreign or newer file gets a plain message and changes nothing', async ({
  page,
}) => {
  const good = lessonFile({ id: 'a' });
  await importFiles(page, good);
  const before = await readStore(page, 'records');
  const illegal = structuredClone(good);
  illegal.data.tables[0].moves.reverse();
  const cases = [
    [JSON.stringify(good).slice(0, 5000), /damaged/],
    [illegal, /damaged/],
    [{ ...good, data: null }, /damaged/],
    [backupFile('none'), /damaged/],
    ['year,die\n1,1', /not a file from Inundo/],
    [{ name: 'something else' }, /not a file from Inundo/],
    [{ ...good, version: 999 }, /newer version/],
    [{ ...backupFile([good]), version: 999 }, /newer version/],
  ];
  await importFiles(page, ...cases.map(([content]) => content));
  await expect(page.locator('file-importer .error')).toHaveText(cases.map(([, text]) => text));
  expect(await readStore(page, 'records')).toEqual(before);
});

test('a dropped file is imported', async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.json'));
      return transfer;
    },
    JSON.stringify(lessonFile({ name: 'Dropped' })),
  );
  await page.getByRole('heading', { name: 'Library' }).dispatchEvent('drop', { dataTransfer });
  await expect(listedNames(page)).toHaveText(['Dropped']);
});

test('a different copy replaces nothing unless the user says so', async ({ page }) => {
  const copy = (name, updatedAt) => lessonFile({ id: 'a', name, updatedAt });
  const answer = async (file, choice, report, names) => {
    await pickFiles(page, file);
    await button(page, choice).click();
    await expect(page.getByText(report)).toBeVisible();
    await expect(listedNames(page)).toHaveText(names);
  };
  await importFiles(page, copy('Stored', 2000));
  await answer(copy('Newer', 3000), 'Change nothing', 'Left as it was', ['Stored']);
  await answer(copy('Older', 1000), 'Keep only the newer', 'Left as it was', ['Stored']);
  await answer(copy('Newer', 3000), 'Keep only the newer', 'Replaced', ['Newer']);
  await answer(copy('Older', 1000), 'Keep both', 'Added: 1', ['Newer', 'Older']);
  await answer(copy('Older', 1000), 'Keep both', 'Already here', ['Newer', 'Older']);
  await pickFiles(page, copy('Older', 1000));
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
});

test('a long library is paged, searched without accents, and compared', async ({ page }) => {
  const lessons = Array.from({ length: 23 }, (_, index) =>
    lessonFile({ id: `l${index}`, name: `Třída ${index}`, updatedAt: 1000 + index }),
  );
  await importFiles(page, backupFile(lessons));
  await expect(listedNames(page)).toHaveCount(20);
  await button(page, 'Show more (3)').click();
  await expect(listedNames(page)).toHaveCount(23);
  await page.getByRole('searchbox').fill('0 TRIDA');
  await expect(listedNames(page)).toHaveText(['Třída 20', 'Třída 10', 'Třída 0']);
  await button(page, 'Compare').click();
  await page.getByLabel('Compare Třída 0').check();
  await page.getByLabel('Compare Třída 20').check();
  await button(page, 'Compare the ticked lessons (2)').click();
  await expect(page).toHaveURL(/#\/compare\?lessons=l0,l20$/);
});

test('a backup brings back what erasing removed, and merges with newer work', async ({ page }) => {
  await importFiles(page, lessonFile({ id: 'a', name: 'A' }), lessonFile({ id: 'b', name: 'B' }));
  const backup = await downloadBy(button(page, 'Back up everything'));
  await expect(page.getByText('Last backup:')).toBeVisible();
  const otherTab = await page.context().newPage();
  await otherTab.goto('#/library');
  await expect(listedNames(otherTab)).toHaveCount(2);

  await page.evaluate(() => localStorage.setItem('another site', 'kept'));
  await button(page, 'Erase everything').click();
  await page.locator('confirm-dialog').getByRole('button', { name: 'Erase everything' }).click();
  for (const tab of [page, otherTab]) await expect(tab.locator('home-page')).toBeVisible();
  await expect(page.getByText('Everything has been erased')).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['another site']);
  expect(await readStore(page, 'records')).toEqual([]);

  await importFiles(page, lessonFile({ id: 'c', name: 'C' }), backup);
  await expect(listedNames(page)).toHaveText(['C', 'B', 'A']);
});

test('one damaged record hides no other, in the library or in a backup', async ({ page }) => {
  const mended = lessonFile({ id: 'bad', name: 'Mended' });
  await importFiles(page, lessonFile({ id: 'good', name: 'Good' }), mended);
  await writeStore(page, 'records', [{ id: 'bad', type: 'lesson', version: 1, data: 7 }]);
  await writeStore(page, 'summaries', [{ id: 'bad', name: null }]);
  await page.reload();
  await expect(listedNames(page)).toHaveText(['Good', 'bad']);

  await importFiles(page, await downloadBy(button(page, 'Back up everything')));
  await expect(page.getByText('Already here: 1. 1 item is damaged')).toBeVisible();
  await pickFiles(page, mended);
  await button(page, 'Keep only the newer').click();
  await expect(listedNames(page)).toHaveText(['Good', 'Mended']);
});

test('a record that the browser cannot read keeps no other out of a backup', async ({ page }) => {
  await importFiles(page, lessonFile({ id: 'good' }), lessonFile({ id: 'lost' }));
  await page.evaluate(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (id) {
      if (id === 'lost') throw new DOMException('Its file is gone', 'NotReadableError');
      return get.call(this, id);
    };
  });
  const backup = JSON.parse(await downloadBy(button(page, 'Back up everything')));
  expect(backup.data.records.map(({ data }) => data.id)).toEqual(['good']);
  await expect(page.getByText('The backup lacks')).toBeVisible();
  await page.goto('#/play/lost');
  await expect(page.getByRole('alert')).toContainText('storage cannot be read');
});

for (const [isGranted, message] of [
  [true, 'has agreed not to clear'],
  [false, 'did not agree'],
]) {
  test(`the library shows that the browser ${message}`, async ({ page }) => {
    await page.evaluate((answer) => (navigator.storage.persist = async () => answer), isGranted);
    await button(page, 'Ask it not to').click();
    await expect(page.getByText(message)).toBeVisible();
  });
}

test('the library asks by itself after the first import, and shows the answer', async ({
  page,
}) => {
  await page.evaluate(() => (navigator.storage.persist = async () => true));
  await expect(button(page, 'Ask it not to')).toBeVisible();
  await importFiles(page, lessonFile());
  await expect(page.getByText('has agreed not to clear')).toBeVisible();
});

test('the first screen continues the newest unfinished game, and reminds once', async ({
  page,
}) => {
  await importFiles(
    page,
    lessonFile({ id: 'old', moves: 3, updatedAt: 1000 }),
    lessonFile({ id: 'new', moves: 3, updatedAt: 2000, name: '2.B' }),
    lessonFile({ id: 'finished', updatedAt: 3000 }),
  );
  await page.goto('#/');
  const resume = page.getByRole('link', { name: 'Continue 2.B' });
  await expect(resume).toHaveAttribute('href', '#/play/new');
  await expect(page.getByText('A backup is one file.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Not now').click();
  await page.reload();
  await expect(resume).toBeVisible();
  await expect(page.locator('backup-reminder')).toHaveCount(0);
});
