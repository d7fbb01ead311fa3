import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import readXlsx from 'read-excel-file/node';
import { DICE, TYPED, workedLesson } from '../games/inundo/support/worked-lesson.js';
import { openWith, press } from './support/debrief.js';
import { expect, expectAccessible, test } from './support/fixtures.js';

/** Presses a button, and gives the path and the bytes of the file that it saves. */
async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { path, bytes: readFileSync(path) };
}

/** Decodes a PNG, and says how large it is and whether Dam's colour is in it. */
function openPng(page, bytes) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([data]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      context.getImageData(0, 0, image.width, image.height).data.buffer,
    );
    return { width: image.width, hasColour: pixels.includes(0xffa83a6a) };
  }, Buffer.from(bytes).toString('base64'));
}

test('saves a report that opens alone, with typed text as text', async ({ page, server }) => {
  await openWith(page, [workedLesson({ idleDice: DICE })], '#/debrief/worked?view=export');
  const plain = await save(page, 'Save as one HTML file');
  expect(String(plain.bytes)).not.toContain(TYPED.student);
  expect(String(plain.bytes)).toContain('Teacher’s note');
  await page.getByLabel('The teacher’s notes').uncheck();
  expect(String((await save(page, 'Save as one HTML file')).bytes)).not.toContain('Teacher’s note');
  await page.getByLabel('The teacher’s notes').check();
  await page.getByLabel('Students’ names').check();
  const { path } = await save(page, 'Save as one HTML file');

  await server.stop();
  await page.goto(pathToFileURL(path).href);
  await expect(page).toHaveTitle('Worked');
  await expect(page.getByRole('article')).toHaveCount(4);
  await expect(page.getByRole('heading', { name: `${TYPED.village} (Table 1)` })).toBeVisible();
  await expect(page.getByText(TYPED.note)).toBeVisible();
  await expect(page.getByText(TYPED.student)).toBeVisible();
  await expect(page.locator('script')).toHaveCount(0);
  const widthsOf = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((img) => img.naturalWidth));
  expect(await widthsOf('chart-figure img')).toEqual(Array(12).fill(1040));
  expect(await widthsOf('img')).not.toContain(0);
  await expectAccessible(page);
});

test('prints a summary, and then a page for each village', async ({ page }) => {
  await openWith(page, [workedLesson()], '#/debrief/worked?view=export');
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = 'yes')));
  await press(page, 'Print or save as PDF');
  await expect(page.locator('body')).toHaveAttribute('data-printed');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByText(TYPED.student)).toHaveCount(0);
  const pdf = await page.pdf({ format: 'A4' });
  expect(String(pdf).match(/\/Type\s*\/Page\b/g)).toHaveLength(4);
});

test('saves one chart as PNG, and all of them as a ZIP', async ({ page }) => {
  await openWith(page, [workedLesson()], '#/debrief/worked');
  const { bytes } = await save(page, 'Save as PNG: How many houses flooded each year?');
  expect(await openPng(page, bytes)).toEqual({ width: 1920, hasColour: true });
  await press(page, 'Export');
  const files = unzipSync((await save(page, 'Save all charts as ZIP')).bytes);
  expect(Object.keys(files)).toHaveLength(15);
  const first = files['01-How-many-houses-flooded-each-year.png'];
  expect(await openPng(page, first)).toEqual({ width: 1920, hasColour: true });
});

test('saves the data as XLSX, and as CSV for either Excel', async ({ page }) => {
  await openWith(page, [workedLesson()], '#/debrief/worked?view=export');
  const workbook = await save(page, 'Save as XLSX');
  const [rounds, villages, measures, notes] = (await readXlsx(workbook.path)).map(
    ({ data }) => data,
  );
  // prettier-ignore
  expect(rounds[2]).toEqual(['Table 1', 'Dam', 1, 2, null, 4, 'Flood 1.4', 20, 5, 15, 25, 10, 5, 0, 0, 0, 0]);
  // prettier-ignore
  expect(villages[2]).toEqual(['Table 1', TYPED.village, null, 4, 2, 35, 3, null, 37.3, -13.3, 6.7, 4.3, 0]);
  expect(measures[1]).toEqual(['Table 1', 'Dam', 'levee', 'Technical', 1, 7, 13.33, 1.9, 0, 2]);
  expect(notes.at(-1)).toEqual(['Table 1', TYPED.village, 1, null, TYPED.reason, 12, 30, 2]);
  const xml = Object.values(unzipSync(workbook.bytes)).map((part) => strFromU8(part));
  expect(xml.join()).not.toMatch(/<f[ >]|Student/);

  await page.getByLabel('Students’ names').check();
  await page.getByLabel('Table for CSV').selectOption('Villages');
  for (const [excel, delimiter, measuresPart] of [
    ['Czech', ';', '-13,3'],
    ['English', ',', '-13.3'],
  ]) {
    const text = String((await save(page, `CSV for ${excel} Excel`)).bytes);
    const [, dam, other] = Papa.parse(text, { delimiter }).data;
    expect(text).toMatch(/^\uFEFFTable/);
    expect(dam).toEqual(expect.arrayContaining([TYPED.student, measuresPart]));
    expect(other[1]).toBe(`'${TYPED.village}`);
  }
});
