import { BACKUP, SCREENS } from '../support/screens.js';
import { UNIT_FILE } from '../support/unit-file.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { importFiles, lessonFile } from './support/library.js';

// A phone, and what a 1280 × 720 window shows at 200% zoom.
const NARROW_WINDOWS = [
  { width: 360, height: 740 },
  { width: 640, height: 360 },
];

function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
}

async function expectToFit(page) {
  for (const size of NARROW_WINDOWS) {
    await page.setViewportSize(size);
    await expect.poll(() => sidewaysScroll(page), `at ${size.width} px`).toBe(0);
  }
}

test.use({ locale: 'cs' });

test('every screen opens by itself, passes axe, and fits a phone and 200% zoom', async ({
  page,
}) => {
  test.slow();
  await page.goto('');
  await importFiles(
    page,
    lessonFile({ id: 'done' }),
    lessonFile({ id: 'begun', moves: 30 }),
    BACKUP,
    UNIT_FILE,
  );
  await page.evaluate(() => localStorage.setItem('inundo:pace', 'manual'));
  for (const [index, hash] of SCREENS.entries()) {
    await test.step(hash.slice(0, 60), async () => {
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.evaluate(() => localStorage.setItem('inundo:language', 'cs'));
      await page.goto(`?${index}${hash}`);
      await expect(page.getByRole('heading').first()).toBeVisible();
      await expect(page.getByText('nepodařilo načíst')).toHaveCount(0);
      await expectAccessible(page);
      await expectToFit(page);

      // A game may keep its switch in a menu that is closed.
      await page.evaluate(() => {
        const toggle = document.body.appendChild(document.createElement('language-switch'));
        return toggle.updateComplete.then(() => {
          toggle.shadowRoot.querySelector('button').click();
          toggle.remove();
        });
      });
      await expect(page.locator('html')).toHaveAttribute('lang', 'en');
      await expectToFit(page);
    });
  }
});
