import { misfitsOf } from './support/fit.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { currentStep, playStep, playUntil, saved } from './support/play.js';

const stageText = (page) => page.locator('game-stage').ariaSnapshot();

async function startInCzech(page, { full = false, options = [] } = {}) {
  await page.goto('#/new');
  if (full) await page.getByRole('radio', { name: 'Celá hra' }).check();
  await page.getByText('Další možnosti').click();
  await page.getByRole('textbox', { name: 'Kód hodiny' }).fill('FLOOD');
  for (const option of options) await page.getByRole('checkbox', { name: option }).check();
  await page.getByRole('button', { name: 'Začít' }).click();
}

test.describe('with the offline cache', () => {
  test.use({ serviceWorkers: 'allow' });

  test('four villages play to the charts, offline and reloading on the way', async ({
    page,
    server,
  }) => {
    await page.goto('');
    await expect(page.getByText('Ready to work offline')).toBeVisible();
    await page.getByRole('link', { name: /^Inundo The board/ }).click();
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(page.getByRole('heading', { name: /round 1\// })).toBeVisible();
    await playUntil(page, 'protect');
    await server.stop();

    for (const step of ['protect', 'flood', 'draft', 'election']) {
      await playUntil(page, step);
      await saved(page);
      const before = await stageText(page);
      await page.reload();
      await expect.poll(() => stageText(page)).toBe(before);
    }
    await playUntil(page, 'final');

    await expect(page.getByRole('heading', { name: /wins!|share the win!/ })).toBeVisible();
    const rows = page.locator('ranking-table tbody tr');
    await expect(rows).toHaveCount(4);
    const totals = await rows.locator('td:nth-child(2) b').allTextContents();
    const chart = page.locator('running-total-chart');
    await expect(chart.locator('canvas')).toBeVisible();
    await chart.locator('summary').click();
    const plotted = await chart.locator('tbody tr').last().locator('td').allTextContents();
    expect(plotted.slice(0, 4).map(Number).sort()).toEqual(totals.map(Number).sort());
    await expect(page.locator('yearly-damage-chart canvas')).toBeVisible();
    await expectAccessible(page);
  });
});

test.describe('in Czech', () => {
  test.use({ locale: 'cs' });

  test('nothing scrolls during a full game at 1280×720', async ({ page }) => {
    await startInCzech(page, { full: true });
    await playUntil(page, 'final', (step) => expect.poll(() => misfitsOf(page), step).toEqual([]));
  });

  test('every step fits a phone and passes axe', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await startInCzech(page, { options: [/^Skutečn/, /^Odhad/] });
    const checked = new Set();
    await playUntil(page, 'final', async (step) => {
      await expect.poll(() => misfitsOf(page, true), step).toEqual([]);
      if (!checked.has(step)) await expectAccessible(page);
      checked.add(step);
    });
    expect([...checked]).toEqual(
      expect.arrayContaining(['draft', 'build', 'protect', 'die', 'flood', 'election']),
    );
  });

  test('the language changes mid-game and keeps a half-made choice', async ({ page }) => {
    await startInCzech(page);
    await playStep(page);
    expect(await currentStep(page)).toBe('draft');
    await page.keyboard.press('Digit3');
    await expect(page.getByRole('button', { name: 'Vzít kartu 3' })).toBeVisible();
    await page.keyboard.press('m');
    await page.getByRole('button', { name: 'English' }).click();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Take card 3' })).toBeVisible();
  });
});
