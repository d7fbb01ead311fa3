import { expect, expectAccessible, test } from './support/fixtures.js';

async function expectFitAndAccessible(page, locale) {
  // The markup is the same in both languages.
  if (locale === 'cs') await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
}

for (const locale of ['cs', 'en-GB']) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 360, height: 740 } });

    test('the first screen, library and help are accessible on a phone', async ({ page }) => {
      for (const name of ['home', 'library', 'about', 'rules']) {
        await page.goto(name === 'home' ? '#/' : `#/${name}`);
        await expect(page.locator(`${name}-page h1`)).toBeVisible();
        await expectFitAndAccessible(page, locale);
      }
      const parts = page.locator('inundo-rules').getByRole('group').first().getByRole('button');
      for (const part of (await parts.all()).slice(1)) {
        await part.click();
        await expect(part).toHaveAttribute('aria-pressed', 'true');
        await expectFitAndAccessible(page, locale);
      }
    });
  });
}

test('About credits the game and links to the licences', async ({ page }) => {
  await page.goto('#/about');
  await expect(page.getByText('board game by Michal Pravec')).toBeVisible();
  await expect(page.getByText('This adaptation is unofficial')).toBeVisible();
  await page.getByRole('link', { name: 'licence in full' }).click();
  await expect(page.locator('body')).toContainText(/## lit [^]*## Bree Serif/);
});
