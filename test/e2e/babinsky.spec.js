import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { downloadBy, importFiles, stallDatabase } from './support/library.js';

const fixture = (name) =>
  JSON.parse(readFileSync(`test/fixtures/formats/v1/${name}.inundo.json`, 'utf8'));
const button = (page, name) => page.getByRole('button', { name });
const mainButton = (page) => page.locator('turn-panel .primary[aria-disabled=false]');
const log = (page) => page.getByRole('list', { name: 'What has happened' }).getByRole('listitem');

const roll = (die) => ({ type: 'roll', die });
const PASS = { type: 'pass' };
const NO_SIX = [roll(1), PASS, roll(1), PASS, roll(1), PASS];

/** Red's first pawn has left its cell and drawn this card, and it is Red's turn again. */
function holding(card, ...later) {
  const release = { dice: [6], cards: [] };
  const first = { type: 'move', pawn: 0, release, dice: [4], springs: [], way: 'right' };
  return { deck: [card, 'mouse'], actions: [roll(6), roll(4), first, PASS, ...NO_SIX, ...later] };
}

async function openRace(page, { actions, club, ...setup }) {
  const file = fixture('race');
  const players = [0, 1].map(() => ({ name: '', isComputer: false }));
  Object.assign(file.data, { actions, club });
  Object.assign(file.data.setup, { players, pawnsEach: 2, opening: [[6, 1]] }, setup);
  await page.goto('/');
  await importFiles(page, file);
  await page.goto(`/#/babinsky/race/${file.data.id}`);
  await button(page, 'Fast').click();
}

async function expectToFit(page, width, height) {
  await page.setViewportSize({ width, height });
  const size = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth, scrollHeight];
  });
  expect(size[0]).toBe(width);
  if (width < height) return;
  expect(size[1]).toBe(height);
  const hidden = await page.locator('.turn').evaluate((one) => one.scrollHeight - one.clientHeight);
  expect(hidden).toBe(0);
}

test('a race is set up from the first screen, and the next one starts from it', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: /Babinsk/ }).click();
  await page.getByLabel('Green: played by').selectOption('person');
  await page.reload();
  await page.getByLabel('Red: name').fill('Owls');
  await page.getByLabel('Green: name').fill('owls ');
  await expect(page.getByRole('alert')).toContainText('same name');
  await page.getByLabel('Green: name').fill('<b>Foxes</b>');
  await page.getByLabel('Club variant').check();
  await expectAccessible(page);
  await button(page, 'Start the escape').click();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('<b>Foxes</b>');
  await expect(log(page).last()).toContainText('first to play');

  await page.goto('/#/babinsky');
  await expect(page.getByRole('link', { name: /^Continue: Owls, Blue/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Tables: Games club' })).toBeVisible();
  await expect(page.getByLabel('Red: name')).toHaveValue('Owls');
  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(page.getByText('This fortress and the counts below are our own.')).toBeVisible();
  await expectAccessible(page);
});

test.describe('with the offline cache', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a quick club race is played to its end offline, by keyboard', async ({ page, context }) => {
    const players = [
      { name: '=Owls', isComputer: false },
      { name: '', isComputer: true },
    ];
    await openRace(page, { players, pawnsEach: 1, actions: [], club: { id: 'c', name: 'Club' } });
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await page.reload();

    const winner = page.getByRole('heading', { name: /^Winner/ });
    await expect(mainButton(page)).toBeFocused();
    while (!(await winner.isVisible())) {
      await page.keyboard.press('Enter');
      await mainButton(page).or(winner).waitFor();
    }
    await expect(winner).toBeFocused();
    await expect(page.locator('toast-area')).toContainText('victory!');
    await expect(page.getByRole('table')).toHaveCount(2);
    await expectToFit(page, 1280, 720);
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Club tables' }).click();
    await expect(page.getByRole('region', { name: 'By money' }).getByRole('row')).toHaveCount(3);
    const csv = await downloadBy(button(page, 'By place: save as CSV'));
    expect(csv).toContain('Blue (computer)');
    expect(csv).toContain("'=Owls");
    expect(await downloadBy(button(page, 'All tables as XLSX'))).toMatch(/^PK/);
    await expectAccessible(page);

    // The tables are opened while the undo is still being saved.
    await page.goBack();
    await expect(page.getByRole('link', { name: 'Club tables' })).toBeVisible();
    await page.evaluate(stallDatabase);
    await button(page, 'Undo').click();
    await expect(mainButton(page)).toBeVisible();
    await page.goForward();
    await expect(page.locator('club-page')).toBeAttached();
    await page.evaluate(() => (window.isStalled = false));
    await expect(page.getByText('No race has been finished yet')).toBeVisible();
  });
});

test('cards stay hidden until asked for, and a move is chosen on the board', async ({ page }) => {
  await openRace(page, holding('key', roll(2)));
  await expect(page.getByText('You draw a card.')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^Pawn/ })).toHaveCount(1);
  await expect(button(page, 'Key')).toHaveCount(0);

  await button(page, 'Show my cards (1)').click();
  await page.locator('.figure.movable:not(.selected)').click();
  await expect(page.getByRole('radio', { name: 'key' })).toBeChecked();
  for (const size of [
    [360, 740],
    [1024, 768],
    [1280, 720],
  ])
    await expectToFit(page, ...size);
  await expectAccessible(page);

  await page.locator('.target').last().hover();
  await expect(page.getByRole('radio', { name: 'To the door' })).toBeChecked();
  await page.locator('.target').nth(1).hover();
  await expect(page.getByRole('radio', { name: 'left' })).toBeChecked();
  await page.locator('.target').nth(1).click();
  await expect(page.getByRole('heading', { name: /Blue to play/ })).toBeVisible();
  await expect(log(page).filter({ hasText: 'Red: pawn 2 opens its cell (key).' })).toHaveCount(1);

  await button(page, 'Undo').click();
  await expect(button(page, 'Show my cards (1)')).toBeVisible();
});

test('at 200% zoom, the main button and the chosen target are both in view', async ({ page }) => {
  await openRace(page, holding('key', roll(2)));
  await button(page, 'Show my cards (1)').click();
  await page.locator('.figure.movable:not(.selected)').click();
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(mainButton(page)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.target.selected')).toBeInViewport();
  await expectAccessible(page);
});

test('undo does not change the dice, and a reload loses nothing', async ({ page }) => {
  await openRace(page, holding('mouse'));
  const playTurn = async () => {
    const next = page.getByRole('heading', { name: /Blue to play/ });
    while (!(await next.isVisible())) {
      await mainButton(page).click();
      await mainButton(page).waitFor();
    }
    return log(page).allInnerTexts();
  };
  const first = await playTurn();
  while (!(await button(page, 'Roll').isVisible()) || (await log(page).count()) > 9) {
    await button(page, 'Undo').click();
  }
  expect(await playTurn()).toEqual(first);
  await expect(page.locator('save-warning')).toHaveAttribute('status', 'saved');
  await page.reload();
  await expect(log(page)).toHaveText(first);
  const { data } = JSON.parse(await downloadBy(button(page, 'Save as a file')));
  expect(data.actions.at(-1)).toEqual(PASS);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('the 1–6 card is played, and a target takes two taps', async ({ page }) => {
    await openRace(page, holding('choice'));
    await button(page, 'Show my cards').tap();
    await page.getByRole('group').getByRole('button', { name: '1' }).tap();
    await expect(log(page).first()).toHaveText('Red: pawn 1 walks 1 step.');
    await button(page, 'Undo').tap();
    await button(page, 'Show my cards').tap();
    await page.getByRole('group').getByRole('button', { name: '6' }).tap();
    await page.locator('.target:not(.selected)').first().tap();
    await expect(log(page).first()).toContainText('Red: a roll of');
    await expectAccessible(page);
    await page.locator('.target.selected').tap();
    await expect(log(page).filter({ hasText: 'Red: pawn 1 walks' })).toHaveCount(2);
  });
});

test('after a win the others play on, until the race is ended', async ({ page }) => {
  const file = fixture('race');
  file.data.actions.length = file.data.actions.findIndex(({ type }) => type === 'playOn');
  await page.goto('/');
  await importFiles(page, file, fixture('club'));
  await page.goto(`/#/babinsky/race/${file.data.id}`);
  await button(page, 'Play on').click();
  await button(page, 'End the race').click();
  await expect(page.getByRole('table').first().getByRole('row')).toHaveCount(4);
  await expectToFit(page, 1280, 720);
  await page.getByRole('link', { name: 'Club tables' }).click();
  await expect(page.getByRole('region', { name: 'All races' }).getByRole('row')).toHaveCount(13);
});
