import { expect, test } from './support/fixtures.js';
import { readStore, writeStore, downloadBy, importFiles, lessonFile } from './support/library.js';
import { currentStep, playStep, playUntil, saved } from './support/play.js';

test.use({ serviceWorkers: 'block' });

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

async function movesInFile(page) {
  const file = await downloadBy(page.getByRole('button', { name: 'Save as a file' }));
  return movesOf(JSON.parse(file));
}

test('with the storage full, the game goes on, offers a file, and catches up', async ({
  page,
  server,
}) => {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(server.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto('#/');
  await importFiles(page, newGame());
  await expect(page.getByText('only until this tab closes')).toBeVisible();
  await page.goto('#/play/game');
  await playUntil(page, 'flood');
  await expect(warning(page)).toContainText('Not being saved');
  const played = await movesInFile(page);
  expect(played.at(-1).type).toBe('roll');

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await playStep(page);
  await saved(page);
  expect((await storedMoves(page)).slice(0, played.length)).toEqual(played);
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

test('a tab killed at any step of a round loses no saved move', async ({ page, context }) => {
  await openGame(page);
  let tab = page;
  for (let step, moves = 0; step !== 'flood';) {
    await playStep(tab);
    await saved(tab);
    step = await currentStep(tab);
    const session = await context.newCDPSession(tab);
    await Promise.any([tab.waitForEvent('crash'), session.send('Page.crash')]);

    tab = await context.newPage();
    await tab.goto('#/');
    await tab.getByRole('link', { name: 'Continue' }).click();
    expect(await currentStep(tab)).toBe(step);
    const { length } = await storedMoves(tab);
    expect(length).toBeGreaterThan(moves);
    moves = length;
  }
});

test('a damaged lesson says so when it is opened', async ({ page }) => {
  await openGame(page);
  const [record] = await readStore(page, 'records');
  record.data.tables[0].moves = [{ type: 'roll' }];
  await writeStore(page, 'records', [record]);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('damaged and cannot be opened');
});
