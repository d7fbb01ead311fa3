import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support/fixtures.js';

const PAGES = {
  summary: 2,
  map: 4,
  tally: 4,
  zones: 3,
  floods: 1,
  measures: 6,
  cards: 7,
  ballots: 1,
  rounds: 6,
  roles: 1,
  worksheet: 1,
  ticket: 1,
  key: 1,
};
const TOTAL = Object.values(PAGES).reduce((sum, pages) => sum + pages);

/** The size of each page of the PDF, in whole millimetres. */
async function printedPages(page, path) {
  const pdf = await page.pdf({ path, preferCSSPageSize: true });
  const boxes = pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g);
  return Array.from(boxes, ([, ...sides]) =>
    sides.map((side) => Math.round((side * 25.4) / 72)).join('×'),
  );
}

function measureCards(page) {
  return page.locator('.paper .card').evaluateAll((cards) =>
    cards.map((card) => ({
      name: card.querySelector('.name').textContent,
      isClipped: card.scrollHeight > card.clientHeight || card.scrollWidth > card.clientWidth,
      points:
        parseFloat(getComputedStyle(card.querySelector('.note, .rules') ?? card).fontSize) * 0.75,
    })),
  );
}

for (const locale of ['cs', 'en-GB']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('every sheet prints on its own A4 pages, with no card clipped', async ({ page }, info) => {
      await page.goto(`#/print?sheets=${Object.keys(PAGES)}`);
      await expect(page.locator('.paper')).toHaveCount(TOTAL);
      await expect(page.locator('.cards measure-card')).toHaveCount(48);
      await expect(page.locator('.cards :is(story-card, village-card)')).toHaveCount(
        20 + 25 + 12 + 4,
      );
      await page.evaluate(() =>
        document.fonts.ready.then(() => new Promise(requestAnimationFrame)),
      );

      expect(await printedPages(page, info.outputPath('all.pdf'))).toEqual(
        Array(TOTAL).fill('210×297'),
      );
      await page.emulateMedia({ media: 'print' });
      await expect(page.getByRole('checkbox')).toHaveCount(0);
      const cards = await measureCards(page);
      expect(cards.filter(({ isClipped, points }) => isClipped || points < 6)).toEqual([]);
    });
  });
}

test('a teacher ticks sheets and prints only those', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('#/print/standard?sheets=floods');
  await expect(page.getByRole('row', { name: /Storm over the whole village/ })).toContainText(
    /Forest: N, O\.\s+40/,
  );
  await page.getByRole('checkbox', { name: 'Hand-outs for the lesson' }).check();
  await page.getByRole('checkbox', { name: /Each round/ }).uncheck();
  await expect(page.getByRole('button', { name: 'Print 5 pages' })).toBeEnabled();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
  expect(await printedPages(page)).toHaveLength(5);
});

/** Imports a pack of six years, and opens its print-outs. */
async function printSixYears(page, sheets, edit) {
  const file = JSON.parse(readFileSync('test/fixtures/formats/v1/pack.inundo.json', 'utf8'));
  const { tables } = file.data;
  tables.rules.find(({ rule }) => rule === 'years').value = '6';
  tables.floods.push(...tables.floods.map((flood) => ({ ...flood, year: `${+flood.year + 3}` })));
  edit(tables);
  await page.goto('#/packs');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^Import/ }).click();
  const buffer = Buffer.from(JSON.stringify(file));
  await (await chooser).setFiles({ name: 'six.inundo.json', mimeType: 'text/plain', buffer });
  await page.locator('import-preview .primary').click();
  await page.waitForURL(/#\/pack\//);
  await page.goto(`#/print/${/#\/pack\/([^/?]+)/.exec(page.url())[1]}?sheets=${sheets}`);
}

test('24 rounds and long village names keep their headings and pages', async ({ page }) => {
  await printSixYears(page, 'tally,ballots,worksheet', ({ rules, villages }) => {
    rules.find(({ rule }) => rule === 'rounds_per_year').value = '4';
    for (const village of villages) village.name_en += ' upon the Long and Winding River';
  });
  const headings = page.locator('.tally').nth(1).getByRole('columnheader');
  await expect(headings).toHaveText('Round 13 14 15 16 17 18 19 20 21 22 23 24'.split(' '));
  await expect(page.getByRole('button', { name: 'Print 10 pages' })).toBeEnabled();
  expect(await printedPages(page)).toHaveLength(10);
});

test('pages that long texts run on to are counted', async ({ page }) => {
  await printSixYears(page, 'floods', ({ floods }) => {
    for (const flood of floods) flood.name_en = 'A very long name. '.repeat(5);
  });
  await expect(page.getByRole('button', { name: 'Print 4 pages' })).toBeEnabled();
  expect(await printedPages(page)).toHaveLength(4);
});

test('a missing pack or lesson is explained', async ({ page }) => {
  await page.goto('#/print/gone?sheets=ballots');
  await expect(page.getByText('This pack is not on this device')).toBeVisible();
  await page.getByRole('combobox', { name: 'Pack' }).selectOption('standard');
  await expect(page.getByRole('button', { name: 'Print 1 page' })).toBeEnabled();

  await page.goto('#/print?lesson=gone');
  await expect(page.getByText('This is not stored on this device')).toBeVisible();
});

test('a lesson prints its own pack', async ({ page }) => {
  await page.goto('#/new');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.waitForURL(/#\/play\//);
  await page.goto(`#/print?lesson=${page.url().split('/').at(-1)}`);
  await expect(page.getByText('Printing the pack that this lesson uses')).toBeVisible();
  await expect(page.getByRole('heading', { name: /measures on offer/ })).toHaveCount(4);
  await expect(page.getByRole('button', { name: 'Print 8 pages' })).toBeEnabled();
});
