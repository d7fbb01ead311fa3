import { expect, test } from './support/fixtures.js';
import {
  readStore,
  writeStore,
  downloadBy,
  importFiles,
  lessonFile,
  stallDatabase,
} from './support/library.js';
import { currentStep, playStep, playUntil, saved } from './support/play.js';

const WEEK_MS = 7 * 86_400_000;
const warning = (page) => page.locator('save-warning').getByRole('alert');
const movesOf = ({ data }) => data.tables[0].moves;

/** A game of one group, at its first decision. */
function newGame() {
  const file = lessonFile({ id: 'game', moves: 0 });
  const { setup } = file.data.tables[0];
  setup.seats = [{ ...setup.seats[0], mayor: null }];
  Object.assign(setup.deal, { firstLeader: 0, electionDice: [1] });
  return file;
}

async function openGame(page) {
  await page.goto('#/');
  await importFiles(page, newGame());
  await page.goto('#/play/game');
  await saved(page);
}

async function storedMoves(page) {
  const [record] = await readStore(page, 'records');
  return movesOf(record);
}

/** Gives a function that frees it again. */
async function fillStorage(page, server) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(server.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => session.send('Storage.overrideQuotaForOrigin', { origin });
}

async function kill(tab) {
  const session = await tab.context().newCDPSession(tab);
  await Promise.any([tab.waitForEvent('crash'), session.send('Page.crash')]);
}

function journalKeys(page) {
  return page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('journal')));
}

/** Plays to the flood with no move reaching the database. Gives a tab that is outside the app. */
async function killWhileSaving(page) {
  await openGame(page);
  const before = await storedMoves(page);
  const other = await page.context().newPage();
  await other.goto('licences.txt');
  await other.evaluate(stallDatabase);
  await playUntil(page, 'flood');
  await kill(page);
  await page.close();
  await other.evaluate(() => (window.isStalled = false));
  expect(await storedMoves(other)).toEqual(before);
  expect(await journalKeys(other)).toEqual(['inundo:journal:game']);
  return other;
}

async function movesInFile(page) {
  const file = await downloadBy(page.getByRole('button', { name: 'Save as a file' }));
  return movesOf(JSON.parse(file));
}

test('with the storage full, the game goes on, offers a file, and catches up', async ({
  page,
  server,
}) => {
  const freeSpace = await fillStorage(page, server);
  await page.goto('#/');
  await importFiles(page, newGame());
  await expect(page.getByText('only until this tab closes')).toBeVisible();
  await page.goto('#/play/game');
  await playUntil(page, 'flood');
  await expect(warning(page)).toContainText('Not being saved');
  const played = await movesInFile(page);
  expect(played.at(-1).type).toBe('roll');

  await freeSpace();
  await playStep(page);
  await saved(page);
  expect((await storedMoves(page)).slice(0, played.length)).toEqual(played);
});

test('a refused game goes on after a library in another tab has saved it', async ({ page }) => {
  await openGame(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.freeSpace = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await playUntil(page, 'flood');
  const played = await movesInFile(page);
  const library = await page.context().newPage();
  await library.goto('#/library');
  await expect(library.locator('library-item')).toBeVisible();
  expect(await storedMoves(library)).toEqual(played);

  await page.evaluate(() => window.freeSpace());
  await playStep(page);
  await saved(page);
  expect((await storedMoves(page)).length).toBeGreaterThan(played.length);
});

test('the library marks what was refused, and opening it saves it once there is room', async ({
  page,
  server,
}) => {
  const freeSpace = await fillStorage(page, server);
  await page.goto('#/');
  await importFiles(page, lessonFile({ id: 'finished' }));
  const item = page.locator('library-item');
  await expect(item).toContainText('Not saved');
  await expect(page.getByRole('alert')).toContainText('gone when this tab closes');

  await freeSpace();
  await item.getByRole('link', { name: 'Open' }).click();
  await saved(page);
  await page.goBack();
  await expect(item).not.toContainText('Not saved');
  expect(await readStore(page, 'records')).toHaveLength(1);
});

test('erasing everything reaches what another tab could not save', async ({ page, server }) => {
  const freeSpace = await fillStorage(page, server);
  await page.goto('#/');
  await importFiles(page, newGame());
  await freeSpace();
  page.on('dialog', (question) => question.dismiss());
  const other = await page.context().newPage();
  await other.goto('#/library');
  const erase = other.getByRole('button', { name: 'Erase everything' });
  await erase.click();
  await other.locator('confirm-dialog').locator(erase).click();
  await expect(page.locator('home-page')).toBeVisible();
});

test('with no storage at all, a game is played, listed and backed up', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Storage is blocked', 'SecurityError');
        },
      });
    }
  });
  await page.goto('#/');
  await importFiles(page, newGame());
  await page.goto('#/play/game');
  await playUntil(page, 'flood');
  await expect(warning(page)).toContainText('Not being saved');
  const played = await movesInFile(page);

  await page.goto('#/library');
  await expect(page.getByRole('alert')).toContainText(['storage cannot be read', 'Not saved']);
  const backup = await downloadBy(page.getByRole('button', { name: 'Back up everything' }));
  expect(JSON.parse(backup).data.records.map(movesOf)).toEqual([played]);
  const question = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe('beforeunload');
});

test('when the browser cuts the storage off, the next move saves the whole game', async ({
  page,
  server,
}) => {
  await openGame(page);
  await playUntil(page, 'flood');
  await saved(page);
  const played = await storedMoves(page);
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(server.url);
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await playStep(page);
  await saved(page);
  expect((await storedMoves(page)).slice(0, played.length)).toEqual(played);
});

test('a tab gives way to a newer database, and says that it no longer saves', async ({ page }) => {
  await openGame(page);
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.open('inundo-classroom', 999).onsuccess = resolve)),
  );
  await playUntil(page, 'flood');
  await expect(warning(page)).toContainText('Not being saved');
});

test('two tabs on one lesson cannot overwrite each other', async ({ page }) => {
  await openGame(page);
  const late = await page.context().newPage();
  await late.goto('#/play/game');
  await saved(late);
  await playUntil(page, 'flood');
  await saved(page);
  const played = await storedMoves(page);

  await playStep(late);
  await expect(warning(late)).toContainText('changed in another tab');
  expect(await storedMoves(page)).toEqual(played);
  await late.getByRole('button', { name: 'Load the newer copy' }).click();
  await expect(late.locator('flood-panel')).toBeVisible();
});

test('a lesson deleted in another tab stays deleted until it is restored', async ({ page }) => {
  await openGame(page);
  const library = await page.context().newPage();
  await library.goto('#/library');
  await library.getByRole('button', { name: 'More for' }).click();
  await library.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(warning(page)).toContainText('deleted in another tab');
  await playUntil(page, 'flood');
  const played = await movesInFile(page);
  expect(await readStore(page, 'records')).toEqual([]);

  await warning(page).getByRole('button', { name: 'Restore' }).click();
  await saved(page);
  expect(await storedMoves(page)).toEqual(played);
});

test('a game that the database has never held outlasts a reload', async ({ page, server }) => {
  await fillStorage(page, server);
  await page.goto('#/');
  await importFiles(page, newGame());
  await page.goto('#/play/game');
  await playUntil(page, 'flood');
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('inundo:unsaved:game')))
    .toContain('"type":"roll"');
  page.on('dialog', (question) => question.accept());
  await page.reload();
  expect(await currentStep(page)).toBe('flood');
});

test('an uncaught error gets a message, the open lesson as a file, and a reload', async ({
  context,
}) => {
  // The `page` fixture fails its test on any uncaught error.
  const page = await context.newPage();
  await openGame(page);
  await playUntil(page, 'flood');
  await page.evaluate(() => void Promise.reject(new Error('No such card')));
  const notice = page.locator('fault-notice');
  await expect(notice.getByRole('alert')).toContainText(/Something went wrong.*No such card/s);
  expect((await movesInFile(page)).at(-1).type).toBe('roll');
  await notice.getByRole('button', { name: 'Reload' }).click();
  await expect(notice.getByRole('alert')).toHaveCount(0);
  expect(await currentStep(page)).toBe('flood');
});

test('a tab that has fallen behind says so as soon as it is looked at', async ({ page }) => {
  await openGame(page);
  const other = await page.context().newPage();
  await other.goto('#/play/game');
  await playStep(other);
  await saved(other);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(warning(page)).toContainText('changed in another tab');
});

test('a tab killed at any step of a round loses no confirmed move', async ({ page, context }) => {
  await openGame(page);
  let tab = page;
  for (let step, moves = 0; step !== 'flood';) {
    await playStep(tab);
    step = await currentStep(tab);
    await kill(tab);

    tab = await context.newPage();
    await tab.goto('#/');
    await tab.getByRole('link', { name: 'Continue' }).click();
    expect(await currentStep(tab)).toBe(step);
    const { length } = await storedMoves(tab);
    expect(length).toBeGreaterThan(moves);
    moves = length;
  }
});

test('a tab killed before the database has answered loses no move', async ({ page }) => {
  const tab = await killWhileSaving(page);
  await tab.goto('./#/play/game');
  expect(await currentStep(tab)).toBe('flood');
  await saved(tab);
  expect((await storedMoves(tab)).at(-1).type).toBe('roll');
  expect(await journalKeys(tab)).toEqual([]);
});

test('the library saves the moves that a killed tab was saving', async ({ page }) => {
  const tab = await killWhileSaving(page);
  await tab.goto('./#/library');
  await expect(tab.locator('library-item')).toBeVisible();
  expect((await storedMoves(tab)).at(-1).type).toBe('roll');
});

test('the reminder’s backup has the moves that a killed tab was saving', async ({ page }) => {
  const tab = await killWhileSaving(page);
  await tab.clock.setFixedTime(Date.now() + WEEK_MS);
  await tab.goto('./#/');
  const backup = await downloadBy(tab.getByRole('button', { name: 'Back up everything' }));
  expect(movesOf(JSON.parse(backup).data.records[0]).at(-1).type).toBe('roll');
});

test('erasing everything erases what a killed tab was saving', async ({ page }) => {
  const library = await page.context().newPage();
  await library.goto('#/library');
  const erase = library.getByRole('button', { name: 'Erase everything' });
  await erase.click();
  const tab = await killWhileSaving(page);
  await library.locator('confirm-dialog').locator(erase).click();
  await expect(library.locator('home-page')).toBeVisible();
  await expect.poll(() => journalKeys(tab)).toEqual([]);
});

test('a damaged lesson says so when it is opened', async ({ page }) => {
  await openGame(page);
  const [record] = await readStore(page, 'records');
  record.data.tables[0].moves = [{ type: 'roll' }];
  await writeStore(page, 'records', [record]);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('damaged and cannot be opened');
});
