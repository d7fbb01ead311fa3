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

function overflowOf(page) {
  return page.locator('game-stage .work').evaluate((work) => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return {
      across: scrollWidth - clientWidth,
      down: scrollHeight - clientHeight,
      work: work.scrollHeight - work.clientHeight,
    };
  });
}

test.describe('with the offline cache', () => {
  test.use({ serviceWorkers: 'allow' });

  test('four villages play to the charts, offline and reloading on the way', async ({
    page,
    server,
  }) => {
    await page.goto('');
    await expect(page.getByText('Ready to work offline')).toBeVisible();
    await page.getByRole('link', { name: 'Play', exact: true }).click();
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

  for (const [width, height, options] of [
    [1280, 720, []],
    [1024, 768, [/^Svižn/]],
  ]) {
    test(`nothing scrolls during play at ${width}×${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await startInCzech(page, { full: true, options });
      await playUntil(page, 'final', async (step) => {
        expect.soft({ step, ...(await overflowOf(page)) }).toEqual({
          step,
          across: 0,
          down: 0,
          work: 0,
        });
      });
    });
  }

  test('every step fits a phone and passes axe', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await startInCzech(page, { options: [/^Skutečn/, /^Odhad/] });
    const checked = new Set();
    await playUntil(page, 'final', async (step) => {
      expect({ step, across: (await overflowOf(page)).across }).toEqual({ step, across: 0 });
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
    await page.getByRole('button', { name: 'English' }).click();
    await expect(page.getByRole('button', { name: 'Take card 3' })).toBeVisible();
  });
});
