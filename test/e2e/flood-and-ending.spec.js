import { measure } from '../games/inundo/support/tiny-pack.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { castBallot, playUntil, saved } from './support/play.js';
import { openTinyLesson } from './support/tiny-lesson.js';

const wall = measure('Wall', {
  capacity: [3],
  reach: { sources: ['river'], houses: [] },
  sets: [1, 1, 1, 1],
});
const ONE_ROUND = { years: 1, shortYears: 1, roundsPerYear: 1 };
const button = (page, name) => page.getByRole('button', { name });

test('a real die sets off a flood that plays by itself, and not again after a reload', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await openTinyLesson(page, { measures: [wall] }, { villages: 2, settings: { realDice: true } });
  await playUntil(page, 'die');
  await page.clock.pauseAt(Date.now() + 300_000);
  await page.keyboard.press('Digit4');
  await page.clock.runFor(200);
  const show = page.locator('flood-show');
  await expect(show.locator('dialog')).toBeVisible();
  await page.clock.runFor(2500);
  await expect(show.locator('rolling-die').getByRole('img', { name: '4' })).toBeVisible();
  await expect(show.getByRole('img', { name: /flood stage 3 of 3/ })).toBeVisible();
  await page.clock.fastForward(2500);
  await page.clock.fastForward(4000);
  await expect(show.locator('h3')).toHaveText([/building/]);
  await expect(show.locator('.saver')).toHaveCount(3);
  await expect(show.getByRole('listitem')).toHaveText(/Wall\s*3/);
  for (const ms of [1000, 4600]) await page.clock.fastForward(ms);
  await expect(show.locator('h3')).toHaveCount(2);
  await page.clock.resume();
  await expect(button(page, 'Next round')).toBeVisible();
  await saved(page);
  await page.reload();
  await expect(page.locator('flood-panel .mud .shore')).toHaveCount(2);
  await expect(show).toHaveCount(0);
});

test('digits give the election’s dice, and the ceremony turns by itself', async ({ page }) => {
  await page.clock.install();
  await openTinyLesson(page, { rules: ONE_ROUND }, { villages: 3, settings: { realDice: true } });
  await playUntil(page, 'election');
  await button(page, 'Show of hands').click();
  await castBallot(page);
  await expect(page.locator('election-dice')).toBeVisible();
  for (const key of ['Digit1', 'Digit6', 'Digit2', 'Enter']) await page.keyboard.press(key);

  const scene = page.locator('ceremony-scene');
  const title = scene.locator('h2');
  await expect(title).toHaveText('Then and now: building');
  await expectAccessible(page);
  for (const next of [/farming/, /ecological/, 'Flooded houses', 'Victory points', 'Election']) {
    await page.clock.fastForward(9000);
    await expect(title).toHaveText(next);
  }
  await button(scene, 'Pause').click();
  await page.clock.fastForward(60_000);
  await expect(scene).toContainText('Without it, building would have come first.');
  await expect(scene.getByRole('listitem').first().getByRole('img', { name: '6' })).toBeVisible();
  await expectAccessible(page);

  await saved(page);
  await page.reload();
  await expect(title).toHaveText('Election');
  await page.keyboard.press('PageDown');
  await expect(title).toHaveText('farming wins!');
  await button(scene, 'Results in detail').click();
  await expect(page.locator('.verdict')).toBeFocused();
});
