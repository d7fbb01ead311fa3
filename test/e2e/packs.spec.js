import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { playUntil, saved } from './support/play.js';

const TABLES = 'test/fixtures/tables';
const [NAME, RIVER, STREAM, TOTAL] = [2, 3, 4, 8];

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('navigation').getByRole('button', { name });
const cell = (page, row, column) =>
  page.locator('sheet-grid tbody tr').nth(row).locator('td').nth(column);

async function copyStandard(page) {
  await page.goto('#/packs');
  await page
    .getByRole('group', { name: 'Standard pack' })
    .getByRole('button', { name: 'Copy and edit' })
    .click();
  await expect(page.getByRole('heading', { name: 'Standard pack (copy)' })).toBeVisible();
}

async function retype(page, row, column, text) {
  await cell(page, row, column).click();
  await page.keyboard.type(`${text}\n`);
}

async function importFile(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import from a file').click();
  await (await chooser).setFiles(file);
}

test('an edited flood comes in a lesson, which later edits never change', async ({ page }) => {
  await copyStandard(page);
  const editor = page.url();
  await retype(page, 0, NAME, '<b>Our</b> flood');
  await retype(page, 0, RIVER, 'c, d1–2');
  await expect(cell(page, 0, TOTAL)).toHaveText('17');
  await page.getByRole('link', { name: 'Start a lesson' }).click();
  await page.getByText('More options').click();
  await page
    .locator('staged-dice')
    .getByLabel('Round 1')
    .selectOption({ label: '1: <b>Our</b> flood (17 houses)' });
  await button(page, 'Start').click();
  await playUntil(page, 'flood');
  const game = page.url();
  const flood = page.locator('flood-panel');
  await expect(flood).toContainText('<b>Our</b> flood');
  await saved(page);

  await page.goto(editor);
  await retype(page, 0, NAME, 'Another flood');
  await page.getByRole('link', { name: 'Packs' }).click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('heading', { name: 'Your packs' })).toBeHidden();
  await page.goto(game);
  await page.reload();
  await expect(flood).toContainText('<b>Our</b> flood');
});

test('the map and the table follow each other', async ({ page }) => {
  await copyStandard(page);
  const house = (name) =>
    page.locator('flood-painter').getByRole('button', { name: new RegExp(`^House ${name}`) });
  await expect(cell(page, 0, 5)).toContainText('Inferred');
  await retype(page, 0, STREAM, 'p1-4');
  await page.keyboard.press('ArrowUp');
  await expect(house('P4')).toHaveAccessibleName(/flooded/);
  await expect(page.getByText('12 houses in all; year 1 averages 12.7.')).toBeVisible();
  await house('P1').click();
  await expect(cell(page, 0, STREAM)).toContainText(/P\s2.4\s+3 houses/);

  await house('G1').hover();
  await page.mouse.down();
  await house('G2').hover();
  await house('G3').hover();
  await page.mouse.up();
  await expect(cell(page, 0, STREAM)).toContainText(/G\s1.3, P\s2.4/);
  await button(page, 'Undo').click();
  await expect(cell(page, 0, STREAM)).toContainText('3 houses');
  await button(page, 'Revert row').click();
  await expect(cell(page, 0, TOTAL)).toHaveText('10');
});

test('the grid behaves like a spreadsheet, and keeps a wrong draft', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await copyStandard(page);
  await cell(page, 0, 0).click();
  await press('Tab', 'ArrowRight', 'ArrowDown');
  await page.evaluate(() => navigator.clipboard.writeText('One\ta\r\nTwo\tQ 1\r\n'));
  await press('ControlOrMeta+v');
  await expect(cell(page, 2, RIVER)).toContainText('There is no row Q');
  await expect(page.getByRole('link', { name: 'Start a lesson' })).toBeHidden();
  await press('Shift+ArrowRight', 'ControlOrMeta+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('One\tA');
  await press('ControlOrMeta+z');
  await expect(page.getByText('Ready to play')).toBeVisible();
  await press('ControlOrMeta+y', 'Enter', '!', 'Enter', 'x', 'Escape');
  await expect(cell(page, 1, NAME)).toContainText('One!');
  await expect(cell(page, 2, NAME).getByRole('textbox')).toHaveValue('Two');
  await saved(page);

  await page.reload();
  await expectAccessible(page);
  await tab(page, 'Rules').click();
  await button(page, 'Fix the errors first').click();
  await expect(cell(page, 2, RIVER).getByRole('textbox')).toBeFocused();
  await press('Delete');
  await expect(page.getByText('Ready to play')).toBeVisible();
});

test('what is being typed outlasts a reload, and stays in its own row', async ({ page }) => {
  const PRICE = 3;
  await copyStandard(page);
  await cell(page, 0, NAME).click();
  await page.keyboard.type('Half a nam');
  await page.reload();
  await expect(cell(page, 0, NAME)).toContainText('Half a nam');

  await tab(page, 'Measures').click();
  const other = await cell(page, 1, PRICE).innerText();
  await page.locator('row-form').getByLabel('Price').selectText();
  await page.keyboard.type('19');
  await cell(page, 1, 0).click();
  await expect(cell(page, 0, PRICE)).toContainText('19');
  await expect(cell(page, 1, PRICE)).toHaveText(other);
});

test('a card is composed from lists, beside its picture', async ({ page }) => {
  await copyStandard(page);
  await tab(page, 'Measures').click();
  await button(page, 'Add').click();
  await page.keyboard.type('School pond\n');
  const form = page.locator('row-form');
  await form.getByLabel('Price').fill('500');
  await expect(form).toContainText('Nobody may be able to afford this');
  await button(page, 'Add an effect').press('Enter');
  await expect(form.getByRole('combobox', { name: 'Effect 1' })).toBeFocused();
  await form.getByRole('button', { name: /^Remove effect/ }).press('Enter');
  await expect(button(page, 'Add an effect')).toBeFocused();
  await page.keyboard.press('Enter');
  await form
    .getByRole('combobox', { name: 'Effect 1' })
    .selectOption({ label: 'Gold every round' });
  await form.getByLabel('Condition').selectOption({ label: 'For each ecological measure' });
  const card = page.locator('measure-card');
  await expect(card).toContainText('School pond');
  await expect(card).toContainText(
    'Every round, gain 1 gold for each ecological measure you have.',
  );
  await expect(page.getByText('Ready to play')).toBeVisible();

  await form.getByText('More:').click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await tab(page, 'Changes').click();
  await button(page, 'Revert row: School pond').click();
  await expect(page.locator('change-list')).not.toContainText('School pond');
});

test('an import shows what will change, and a pack travels as a workbook or a link', async ({
  page,
}) => {
  const preview = page.locator('import-preview');
  await copyStandard(page);
  await button(page, 'Files and link').click();
  await importFile(page, `${TABLES}/bad-unknown-row.csv`);
  await expect(preview).toContainText('Floods, row 4, Stream: There is no row Q');
  await expect(button(page, 'Apply the changes')).toBeHidden();
  await page.keyboard.press('Escape');

  await button(page, 'Files and link').click();
  await importFile(page, `${TABLES}/ok-czech-excel.csv`);
  await expect(preview.locator('ins')).toContainText(['Průtrž mračen nad Žďárem', 'P 1-4']);
  await expect(cell(page, 0, TOTAL)).toHaveText('10');
  await expectAccessible(page);
  await button(page, 'Apply the changes').click();
  await expect(cell(page, 0, TOTAL)).toHaveText('12');

  await button(page, 'Files and link').click();
  const link = await page.getByRole('textbox', { name: 'Link to this pack' }).inputValue();
  const download = page.waitForEvent('download');
  await button(page, 'Workbook (XLSX)').click();
  const buffer = await readFile(await (await download).path());
  await importFile(page, { name: 'pack.xlsx', mimeType: 'application/octet-stream', buffer });
  await expect(preview).toContainText('Nothing differs.');

  await page.goto(link);
  await button(page, 'Save as a new pack').click();
  await expect(cell(page, 0, TOTAL)).toHaveText('12');
  await page.getByRole('link', { name: 'Packs' }).click();
  await expect(page.getByRole('link', { name: 'Edit' })).toHaveCount(2);
  await expectAccessible(page);
});

test('code that fails to load is reported, and the editor goes on', async ({ browser, server }) => {
  // Not the shared page, on which an uncaught error fails the test.
  const page = await browser.newPage({ baseURL: server.url });
  await copyStandard(page);
  const actions = [
    () => importFile(page, 'test/fixtures/libreoffice/workbook.xlsx'),
    () => importFile(page, 'test/fixtures/libreoffice/measures-windows-1250.csv'),
    () => button(page, 'Workbook (XLSX)').click(),
  ];
  for (const act of actions) {
    await page.unrouteAll();
    await page.reload();
    await button(page, 'Files and link').click();
    await page.route('**/assets/*.js', (route) => route.abort());
    await act();
    const notice = page.getByRole('dialog', { name: 'Part of the app could not be loaded' });
    await expect(notice.getByRole('heading')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await retype(page, 0, RIVER, 'c, d1-2');
    await expect(cell(page, 0, TOTAL)).toHaveText('17');
  }
  await page.close();
});

test('trying a pack out can be cancelled, and finds the card that nobody builds', async ({
  page,
}) => {
  await copyStandard(page);
  const damage = page.locator('pack-trial dd').first();
  await expect(damage).toHaveText(/^(\d+) \(standard pack: \1\)$/);
  await tab(page, 'Measures').click();
  await page.locator('row-form').getByLabel('Name').fill('Golden levee');
  await page.locator('row-form').getByLabel('Price').fill('many');
  await expect(page.getByText('No games until the errors are fixed')).toBeVisible();
  await page.locator('row-form').getByLabel('Price').fill('999');
  await expect(page.getByText(/[1-9]00 games by computer mayors|1,000 games/)).toBeVisible();

  await tab(page, 'Try it out').click();
  await page.getByLabel('Mayors').selectOption('novice');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('short');
  await expect(page.getByText('1,000 short games by computer novices')).toBeVisible({
    timeout: 60_000,
  });
  await expect(page.getByText(/Never built: .*Golden levee/)).toBeVisible();
  await expectAccessible(page);
});
