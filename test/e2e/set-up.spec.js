import { expect, expectAccessible, test } from './support/fixtures.js';
import { planLesson } from './support/lessons.js';
import { playStep, playUntil } from './support/play.js';

test('one student takes on three computer mayors, with a staged flood', async ({ page }) => {
  await page.goto('#/new');
  await expect(page.getByRole('radio', { name: 'Short game' })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Start' })).toBeInViewport({ ratio: 1 });
  await page.getByRole('radio', { name: 'Me against the computer' }).check();
  await page.getByRole('textbox', { name: 'Farming village: name' }).fill('<b>Dry Hill');
  await page.getByText('More options').click();
  await expect(page.getByRole('checkbox', { name: 'Guided first round' })).toBeChecked();
  await page.getByRole('combobox', { name: 'Round 1' }).selectOption('3');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.locator('village-strip')).toContainText('<b>Dry Hill');
  const seats = await page
    .locator('play-bar')
    .evaluate(({ scene }) => scene.session.table.setup.seats);
  expect(seats.map(({ mayor }) => mayor)).toEqual([null, 'engineer', 'naturalist', 'novice']);
  await playUntil(page, 'flood');
  await expect(page.locator('flood-panel')).toContainText(/Houses reached\s*12/);
});

test('the planner warns when the teacher’s minutes squeeze the debrief', async ({ page }) => {
  await page.goto('#/plan');
  const debrief = page.getByRole('listitem').filter({ hasText: 'Debrief' });
  await expect(debrief).toContainText('13 min');
  await page.getByRole('spinbutton', { name: 'Round 2: minutes' }).fill('12');
  await page.keyboard.press('Tab');
  await expect(page.getByText('This leaves 6 min for the debrief')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Full game' }).check();
  await expect(page.getByText('the timetable ends the game after round 5')).toBeVisible();
  await expect(page.getByRole('spinbutton', { name: 'Round 2: minutes' })).toHaveValue('12');
  await expect(page.getByText('This leaves 5 min for the debrief')).toBeVisible();
});

test('the planner keeps what was entered until the lesson is created', async ({ page }) => {
  const stored = () => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
  await page.goto('#/plan?equipment=box');
  await page.getByRole('radio', { name: 'Tablets or laptops' }).check();
  await page.getByRole('radio', { name: 'Full game' }).check();
  await page.getByRole('textbox', { name: 'Names' }).fill('Name\nIrma Holá\nKryštof Bém');
  await expect(page.getByText('2 names: Irma Holá · Kryštof Bém')).toBeVisible();
  await page.getByRole('link', { name: 'Teacher’s guide' }).click();
  await expect(page.getByText('Never mark by the ranking')).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Tablets or laptops' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Full game' })).toBeChecked();
  expect(await stored()).toContain('Irma');
  await page.getByRole('button', { name: 'Create the lesson' }).click();
  await expect(page.locator('table-card')).toBeVisible();
  expect(await stored()).not.toContain('Irma');
});

test('the quick set-up outlasts a reload, and numbers a name that is taken', async ({ page }) => {
  await page.goto('#/new');
  await page.getByRole('radio', { name: 'Full game' }).check();
  await page.getByRole('textbox', { name: 'Farming village: name' }).fill('kováry');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Full game' })).toBeChecked();
  await expect(page.getByText('this village will be “kováry 2”')).toBeVisible();
});

test('the timer decides nothing, and a late game can go to the election', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/plan');
  await planLesson(page, { equipment: 'One screen', students: 30, isFirstTime: true });
  await page.getByRole('link', { name: 'Start the game' }).click();
  await playStep(page);
  const revision = () =>
    page.locator('play-bar').evaluate(({ scene }) => scene.session.table.revision);
  const before = await revision();

  const timer = page.locator('step-timer');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await page.keyboard.press('t');
  await page.clock.fastForward(20_000);
  await expect(timer).toContainText('0:40');
  await page.keyboard.press('t');
  await page.clock.fastForward(20_000);
  await timer.getByRole('button', { name: 'Add 30 seconds' }).click();
  await expect(timer).toContainText('1:10');
  await timer.getByRole('button', { name: 'Start the timer' }).click();
  await page.clock.fastForward('11:15');
  await expect(timer).toContainText('0:00');
  expect(await revision()).toBe(before);
  await page.clock.resume();

  await page.getByRole('button', { name: '3 min behind' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Hold the election after this round' }).click();
  await playUntil(page, 'flood');
  await playStep(page);
  await expect(page.locator('election-panel')).toBeVisible();
});

test('the guide and its introduction fit a phone, in both languages', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('#/guide');
  await expect(page.getByText('Never mark by the ranking')).toBeVisible();
  await page.getByRole('button', { name: 'Česky' }).click();
  await expect(page.getByRole('heading', { name: 'Vazby na RVP' })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Promítnout úvod' }).click();
  for (let slide = 1; slide < 5; slide++) await page.getByRole('button', { name: 'Dál' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Jdeme hrát' }).click();
  await expect(page.getByRole('button', { name: 'Začít' })).toBeVisible();
});
