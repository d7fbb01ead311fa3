import { expect, test } from '@playwright/test';
import { SCHOOL, startServer, withStaticHost } from './support/server.js';

const OWN_TAB = { name: /Open in its own tab/ };
const MOODLE = 'allow-scripts allow-same-origin allow-forms allow-popups allow-downloads';

let server;
test.beforeAll(async () => (server = await startServer()));
test.afterAll(() => server.stop());

/** A school's page on another site, with the app in a frame. */
async function embed(page, address, sandbox) {
  await page.goto(`${server.url.replace('127.0.0.1', SCHOOL)}licences.txt`);
  await page.setContent(
    `<iframe src="${address}" sandbox="${sandbox}" width="1100" height="680"></iframe>`,
  );
  return page.frameLocator('iframe');
}

async function startGame(frame) {
  await frame.locator('new-game .start').click();
  await expect(frame.locator('game-stage')).toBeVisible();
}

test('in a school’s page it plays and saves, with no warning', async ({ page }) => {
  const frame = await embed(page, `${server.url}#/new`, MOODLE);
  await startGame(frame);
  await expect(frame.getByRole('link', OWN_TAB)).toHaveCount(0);
  const again = await embed(page, `${server.url}#/library`, MOODLE);
  await expect(again.locator('library-item')).toHaveCount(1);
});

test('with only scripts it plays, says that it cannot save, and offers a tab', async ({ page }) => {
  const faults = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  const frame = await embed(page, `${server.url}#/new`, 'allow-scripts');
  await expect(frame.getByText('does not let it save')).toBeVisible();
  await expect(frame.getByLabel('copy this address')).toHaveValue(`${server.url}#/new`);
  await startGame(frame);
  expect(faults).toEqual([]);
});

test('where the frame keeps it from starting, it says so and opens in a tab', ({ page }) =>
  withStaticHost('dist', async (site) => {
    const frame = await embed(
      page,
      site,
      'allow-scripts allow-popups allow-popups-to-escape-sandbox',
    );
    await expect(frame.getByText('Inundo has not started')).toBeVisible();
    await expect(frame.getByText('too old')).toBeHidden();
    const opened = page.context().waitForEvent('page');
    await frame.getByRole('link', OWN_TAB).click();
    await expect((await opened).locator('home-page')).toBeVisible();
  }));
