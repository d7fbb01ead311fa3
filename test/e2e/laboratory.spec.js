import { expect, expectAccessible, test } from './support/fixtures.js';
import { downloadBy } from './support/lessons.js';

const button = (page, name) => page.getByRole('button', { name }).first();
const SINGLE_FILE = new URL('../../dist/inundo.html', import.meta.url).href;

async function rain(page) {
  await page.locator('.transport .go').click();
  await button(page, 'Skip to the end').click();
  await expect(page.getByText('Highest water')).toBeVisible({ timeout: 60_000 });
}

test('a flood is run, built against, compared, kept and shared', async ({ page }) => {
  await page.goto('#/lab');
  await rain(page);
  await expect(page.locator('.side')).toContainText(/Flooded buildings\s*80/);
  await expectAccessible(page);

  await button(page, 'Build').click();
  await page.locator('[data-work="dam"]').click();
  await page.keyboard.press('Escape');
  await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  await rain(page);
  await expect(page.locator('.side')).toContainText('was 80');

  await button(page, 'Save and share').click();
  const link = await page.getByRole('textbox', { name: 'Link to this experiment' }).inputValue();
  for (const name of ['Picture (PNG)', 'Table (Excel)'])
    expect(await downloadBy(button(page, name))).toBeTruthy();
  await page.getByLabel('Name of the experiment').fill('Our dam');
  await button(page, 'Save to the library').click();
  await page.getByRole('link', { name: 'Open the library' }).click();
  await expect(page.locator('library-item')).toContainText(['1 work']);
  await page.goto(link);
  await expect(page.locator('.side .chip')).toContainText(['Dam']);
});

test('the single file floods the town too', async ({ page }) => {
  await page.goto(`${SINGLE_FILE}#/lab`);
  await rain(page);
  await expect(page.locator('.side')).toContainText(/Flooded buildings\s*80/);
});
