import { DICE, TYPED, workedLesson } from '../games/inundo/support/worked-lesson.js';
import { expectPlotted, openWith, press } from './support/debrief.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { readStore } from './support/library.js';

const YEARLY = 'How many houses flooded each year?';
const OTHER = TYPED.village;
const NONE = 'With no protection';

test('opens on the essentials, and plots what happened and why', async ({ page }) => {
  await openWith(page, [workedLesson()], '#/debrief/worked');
  // prettier-ignore
  await expectPlotted(page, YEARLY, [
    ['Dam', [25, 5]], [OTHER, [30, 5]], [NONE, [35, 10]], [NONE, [35, 10]],
  ]);
  // prettier-ignore
  await expectPlotted(page, 'Planning or luck? The average village', [
    ['Flooded houses', [[0, 37], [37, 24], [24, 27], [27, 33], [0, 33]]],
  ]);
  await expect(page.getByText('Dam planned best but had the worst dice.')).toBeVisible();
  await expect(page.getByText(/^A question on/)).toHaveText([/why/, /feelings/, /happened/]);
  await expect(page.getByRole('img', { name: /how often each house flooded/ })).toHaveCount(2);
  await expectAccessible(page);

  await press(page, 'What happened');
  await expectPlotted(page, 'How did the damage add up?', [
    ['Dam', [0, 10, 25, 25, 30]],
    [OTHER, [0, 15, 30, 35, 35]],
    ['Doing nothing', [0, 15, 35, 40, 45]],
  ]);
  await expectPlotted(page, 'Which water did the damage?', [
    ['Dam', [20, 10, 0, 0, 0]],
    [OTHER, [35, 0, 0, 0, 0]],
  ]);
  // prettier-ignore
  await expectPlotted(page, 'Where did the gold go?', [
    ['Technical', [4, 0]], ['Ecological', [0, 2]], ['Upkeep', [3, 0]], ['Losses', [2, 0]], ['Unspent', [16, 23]],
  ]);
  await expectPlotted(page, 'What are the victory points made of?', [
    ['Green points', [0, 3]],
    ['Black points', [-2, 0]],
    ['Black tokens', [-1, 0]],
  ]);
  await expectPlotted(page, 'Dam: what protected the houses?', [['Technical', [5, 5, 5, 5]]]);
  await expectPlotted(page, 'Did protection come at nature’s expense?', [
    ['Dam', [{ x: -3, y: 33.3 }]],
    [OTHER, [{ x: 3, y: 22.2 }]],
  ]);

  await press(page, 'Why');
  await page.reload();
  await page.locator('luck-chooser').waitFor();
  for (const fold of await page.locator('.fold > summary').all()) await fold.click();
  await expectPlotted(page, 'Which measures saved most for their gold?', [
    ['Technical', [null, 2.4]],
    ['Ecological', [13.3, null]],
  ]);
  await page.locator('luck-chooser select').selectOption('Dam');
  await expect(page.getByText(/Of all 1,296 sequences of dice/)).toBeVisible();
  await expect(page.getByText('A larger flood overtops it.')).toBeVisible();
  await expectAccessible(page);
});

test('replays rounds, and shows notes, corrections, undos and predictions', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openWith(page, [workedLesson()], '#/debrief/worked/worked?view=replay');
  await press(page, 'Next round');
  await expect(page.getByRole('heading', { name: 'Flood 1.4' })).toBeVisible();
  await expect(
    page.getByRole('img', { name: /Protected houses: 5. Flooded houses: 15/ }),
  ).toHaveCount(2);
  await expect(page.getByText(TYPED.note)).toBeVisible();
  await expectAccessible(page);

  await press(page, 'Notes');
  await expect(page.getByRole('listitem')).toContainText([
    TYPED.note,
    'correction for Dam: gold −2, black tokens +1',
    'undone after the flood',
    'predicted 12 · flooded 30',
  ]);
  for (const view of ['In brief', 'What happened', 'Why', 'What if', 'Villages', 'Export']) {
    await press(page, view);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(360);
  }
  await expectAccessible(page);
});

test('changes a die, and branches without touching the original', async ({ page }) => {
  await openWith(page, [workedLesson()], '#/debrief/worked?view=whatIf');
  const [original] = await readStore(page, 'records');
  await page
    .getByRole('radiogroup', { name: 'Round 2' })
    .getByLabel(/^Roll of 1/)
    .check();
  await expect(page.locator('what-if .bar-figure b')).toContainText(['15', '25']);
  await expectAccessible(page);

  // The open tab, pressed again, must leave the screen and the copy with the same dice.
  await press(page, 'What if');
  await page.getByLabel('Play on from').selectOption('Round 2');
  await press(page, 'Play on in a copy');
  await expect(page).toHaveURL(/#\/play\/\w+\/\w+$/);
  const records = await readStore(page, 'records');
  const copy = records.find(({ id }) => id !== 'worked').data;
  expect(records).toContainEqual(original);
  expect(copy.name).toBe('Worked, from round 2');
  expect(copy.tables[0].setup.deal.dice).toEqual([3, 1, 1, 5]);
});

test('presents six slides by keyboard, with all the rest one step away', async ({ page }) => {
  await openWith(page, [workedLesson()], '#/debrief/worked');
  await press(page, 'Present');
  const show = page.getByRole('dialog', { name: 'Presentation' });
  await expect(show.locator('.position')).toHaveText('1 of 6');
  await expect(show.locator('.poll')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('PageDown');
  await expect(show.locator('.talk')).toBeVisible();
  await expect(show.getByText('A hint on feelings.')).toBeHidden();
  await expectAccessible(page);

  await show.getByRole('checkbox').check();
  // prettier-ignore
  await expect(show.getByRole('option')).toHaveText(['Feelings', 'What happened', 'Why', 'The real world', 'What if', 'What next']);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Present' })).toBeFocused();
});

test('sets tables and lessons side by side, and says when they differ', async ({ page }) => {
  const alike = workedLesson({ id: 'alike', name: 'Alike', idleDice: DICE });
  const unlike = workedLesson({ id: 'unlike', name: 'Unlike', idleDice: [6, 6, 6, 6] });
  await openWith(page, [alike, unlike], '#/debrief/alike');
  await expect(page.getByText(/met the same floods and events/)).toBeVisible();
  // prettier-ignore
  await expectPlotted(page, YEARLY, [
    ['Year 1', [27.5, 35]], ['Year 2', [5, 10]], [NONE, [35, 35]], [NONE, [10, 10]],
  ]);
  await expectAccessible(page);
  await press(page, 'Table 1');
  await expect(page).toHaveURL(/#\/debrief\/alike\/worked$/);
  await expect(page.getByLabel('Tables')).toHaveValue('worked');

  await page.goto('/#/compare?lessons=alike,gone');
  await expect(page.getByText(/missing or cannot be read: 1/)).toBeVisible();
  await page.getByText('Lessons to compare').click();
  await page.getByLabel('Unlike').check();
  await expect(page.getByText(/with care: they differ in floods\./)).toBeVisible();
  // prettier-ignore
  await expectPlotted(page, YEARLY, [
    ['Year 1', [31.3, 14.8]], ['Year 2', [7.5, 3.5]], [NONE, [35, 18.5]], [NONE, [10, 6]],
  ]);
  await expectAccessible(page);
});

test('opens the example from the first screen, and keeps it only when branched', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: /example/i }).click();
  await expect(page.getByRole('figure', { name: YEARLY })).toBeVisible();
  await page.getByRole('button', { name: 'Česky' }).click();
  await expect(page.getByRole('heading', { name: 'Reflexe: Ukázková hodina' })).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  await press(page, 'Více');
  await press(page, 'Co kdyby');
  await press(page, 'Hrát dál v kopii');
  await expect(page).toHaveURL(/#\/play\//);
  const [{ data }] = await readStore(page, 'records');
  expect(data.tables[0].moves).toContainEqual({ type: 'control', seat: 0, mayor: null });
});
