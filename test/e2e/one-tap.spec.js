import { measure } from '../games/inundo/support/tiny-pack.js';
import { expect, test } from './support/fixtures.js';
import { currentStep, playUntil } from './support/play.js';
import { openTinyLesson } from './support/tiny-lesson.js';

/** A rest that outlasts the test, so that a slow machine changes nothing. */
const restForGood = (page) => page.evaluate(() => (window.inundoRestMs = 3_600_000));

test.use({ hasTouch: true });

test('a slide’s Next acts once on a double tap, while arrow keys page on', async ({ page }) => {
  await page.goto('#/guide/intro');
  const next = page.getByRole('button', { name: 'Next' });
  const position = page.locator('class-intro .row .hint');
  await page.evaluate(() => delete window.inundoRestMs);
  await next.tap();
  await expect(next, 'the real rest ends').toBeEnabled();
  await restForGood(page);
  await next.tap();
  await next.tap({ force: true });
  await expect(position).toHaveText(/^\D*3\D+5/);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(position).toHaveText(/^\D*5\D+5/);
});

test('a press meant for a computer mayor’s Next builds nothing for a group', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('inundo:pace', 'manual'));
  const tables = { measures: ['Wall', 'Dam', 'Dyke', 'Weir'].map((id) => measure(id)) };
  await openTinyLesson(page, tables, { villages: 2, mayors: ['planner', null] });
  await playUntil(page, 'build');
  await page.locator('game-stage').evaluate(async (stage) => {
    const { turns } = stage;
    stage.turns = [];
    await stage.updateComplete;
    window.inundoRestMs = 3_600_000;
    // The turn arrives with no press, as when the computer's time is up.
    stage.turns = turns;
  });
  await page.locator('build-panel .actions > .primary').click({ force: true });
  await page.keyboard.press('Enter');
  expect(await currentStep(page)).toBe('build');
  await page.locator('build-panel .choice').first().click();
  await page.locator('build-panel .actions > .primary').click();
  await expect(page.locator('build-panel')).toBeHidden();
});

test('a double click on Undo takes back one step', async ({ page }) => {
  await openTinyLesson(page, { measures: [measure('Wall', { capacity: [2] })] });
  await playUntil(page, 'protect');
  await restForGood(page);
  await page.getByRole('button', { name: 'Undo' }).dblclick();
  await page.keyboard.press('u');
  await expect(page.locator('build-panel')).toBeVisible();
});
