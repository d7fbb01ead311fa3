import { misfitsOf } from './support/fit.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { downloadBy } from './support/lessons.js';
import { openRoom, test as withPhones } from './support/phones.js';

const button = (scope, name) => scope.getByRole('button', { name });
const goOn = (page) => page.locator('river-stage .primary:visible').first().click();
const cell = (page, row, seat) => page.locator('.line').nth(row).locator('.cell').nth(seat);
const heading = (page, name) =>
  expect(page.getByRole('heading', { name, exact: true })).toBeVisible();

async function startAsPlanned(page) {
  await page.goto('#/plan');
  await expect(page.getByText('One River lets all of them play at once')).toBeVisible();
  await page.getByRole('radio', { name: 'One River' }).click();
  await expect(page.getByText('8 groups')).toBeVisible();
  await page.locator('class-planner .start').click();
  await page.locator('a[href^="#/play/"]').first().click();
  await heading(page, 'Council');
}

test('a class plays on one screen in at most 25 taps a round, and looks back', async ({ page }) => {
  await startAsPlanned(page);
  const fits = async () => {
    for (const [width, height] of [
      [911, 433],
      [1024, 768],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => misfitsOf(page), `${width}`).toEqual([]);
    }
  };
  for (let round = 1; round <= 4; round++) {
    if (round === 2) {
      await heading(page, 'The dam');
      await button(page, /^3 For, and we pay 3/).click();
      await goOn(page);
      await expect(page.getByText('The dam will stand')).toBeVisible();
    }
    let taps = 0;
    const tap = (control) => (taps++, control.click());
    const next = () => tap(page.locator('river-stage .primary:visible').first());
    await heading(page, 'Council');
    for (let seat = 0; seat < 8; seat++) {
      const free = page.locator(
        `.cell:nth-child(${seat + 1})[aria-disabled="false"][aria-pressed="false"]`,
      );
      for (let pick = 0; pick < 2 && (await free.count()); pick++) await tap(free.first());
    }
    for (const step of ['Council', 'What was built', 'The night', null]) {
      if (step) await heading(page, step);
      if (step === 'The night') for (const seat of [4, 5, 6, 7]) await tap(cell(page, 1, seat));
      if (round === 3) await fits().then(() => expectAccessible(page));
      await next();
    }
    expect(taps).toBeLessThanOrEqual(25);
  }
  await page.locator('ceremony-scene dialog').waitFor();
  await page.keyboard.press('Escape');
  await expect(
    page.getByRole('heading', { name: /The river has (won|lost) together/ }),
  ).toBeVisible();

  await page.getByRole('link', { name: 'Why did it end so?' }).click();
  await expect(page.getByRole('img', { name: /added .* to the damage that/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'What if').click();
  await expect(page.locator('.bar-label')).toContainText(['As you played', 'without the dam']);
  await button(page, 'Present').click();
  const show = page.getByRole('dialog', { name: 'Presentation' });
  await expect(show.locator('.position')).toHaveText('1 of 6');
  for (let step = 0; step < 7; step++) {
    await page.keyboard.press('PageDown');
    await expect.poll(() => misfitsOf(page)).toEqual([]);
  }
  await page.keyboard.press('Escape');
  await button(page, 'Export').click();
  expect(await downloadBy(button(page, /XLSX/))).toBeTruthy();
  await button(page, 'Laboratory').click();
  await page.locator('lesson-debrief .row > button.button:has(bdi)').first().click();
  await expect(page.locator('lab-sandbox .side .chip').first()).toContainText(/Levee|Dam/);
});

test('keeps half-made choices through a reload and an undo, and shows a broken promise', async ({
  page,
}) => {
  await startAsPlanned(page);
  await page.keyboard.press('ArrowRight');
  await expect(cell(page, 0, 1)).toHaveAttribute('tabindex', '0');
  await page.keyboard.press('Digit1');
  await button(page, 'Deals').click();
  await page.getByLabel('To whom').selectOption({ index: 1 });
  await page.getByLabel('For what').selectOption('Not to build: Levee');
  await button(page, 'Pay').click();
  await expect(page.locator('save-warning')).toHaveAttribute('status', 'saved');
  await page.reload();
  await expect(cell(page, 0, 1)).toHaveAttribute('aria-pressed', 'true');
  await goOn(page);
  await expect(page.getByText('Broke its word to')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Undo the move').click();
  await expect(cell(page, 0, 1)).toHaveAttribute('aria-pressed', 'true');
});

test('one player meets computer neighbours, and the flood is staged', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // On a slow network the show's code comes after its element.
  await page.route('**/river-show-*.js', async (route) => {
    await page.locator('river-show').waitFor({ state: 'attached' });
    await route.continue();
  });
  await page.goto('#/new?game=river');
  await page.getByRole('radio', { name: /computer/i }).check();
  await page.locator('new-game .start').click();
  await page.locator('.option[aria-disabled="false"]').first().click();
  await goOn(page);
  await heading(page, 'What was built');
  await expect(page.locator('valley-news section i')).toHaveCount(4);
  await goOn(page);
  await heading(page, 'The night');
  await goOn(page);
  await expect(page.locator('river-show town-map canvas').first()).toBeVisible();
  await button(page, 'Skip').click();
  await expect(page.locator('valley-news .damage')).toHaveCount(5);
});

test('prints a sheet, numbers and roles for each group', async ({ page }) => {
  await page.goto('#/river/print');
  await expect(button(page, 'Print 20 pages')).toBeVisible();
  expect(
    String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type\s*\/Page\b/g),
  ).toHaveLength(20);
});

withPhones(
  'a group chooses on its phone while the teacher enters the rest',
  async ({ teacher, device }) => {
    await teacher.evaluate(() => (location.hash = '#/new?game=river'));
    await teacher.getByText('One river, and every village').waitFor();
    const phone = await device(await openRoom(teacher));
    await phone.locator('place-picker .place').nth(2).click();
    await teacher.getByRole('link', { name: 'Show the game' }).click();
    await button(phone, /Meadow polder/).click();
    await expect.poll(() => misfitsOf(phone)).toEqual([]);
    await goOn(phone);
    await expect(teacher.getByRole('img', { name: 'Has chosen' })).toBeVisible();
    await expect(cell(teacher, 2, 2)).toHaveAttribute('aria-pressed', 'false');
    await goOn(teacher);
    for (const page of [teacher, phone])
      await expect(page.locator('.work')).toHaveText('Meadow polder');
  },
);
