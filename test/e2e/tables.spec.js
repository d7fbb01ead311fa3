import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test as base } from './support/fixtures.js';
import { downloadBy, photograph, planLesson, uploadBy } from './support/lessons.js';
import { playStep, playUntil, saved } from './support/play.js';
import { SCHOOL } from './support/server.js';

const test = base.extend({
  /** Opens an address in a browser profile of its own. */
  device: async ({ browser }, use) => {
    const [pages, faults] = [[], []];
    await use(async (address) => {
      const page = await (await browser.newContext()).newPage();
      pages.push(page);
      page.on('pageerror', (error) => faults.push(error.message));
      await page.goto(address);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(faults).toEqual([]);
  },
});

const button = (page, name) => page.getByRole('button', { name });
const log = (teacher) => teacher.locator('result-inbox').getByRole('log');
const card = (teacher, number) => teacher.locator('table-card').nth(number - 1);

async function typeCode(page, code) {
  await page.getByRole('textbox', { name: 'The code or link' }).fill(code);
  await button(page, 'Continue').click();
}

async function sitAt(page, table, villages = 4) {
  await page.getByRole('radio', { name: `Table ${table}` }).check();
  const players = page.getByRole('combobox', { name: 'who plays' });
  for (let village = villages; village < 4; village++) {
    await players.nth(village).selectOption('nobody');
  }
  await button(page, 'Start').click();
}

async function openHandIn(page) {
  await saved(page);
  await page.goto(page.url().replace('#/play', '#/hand-in'));
  await expect(page.getByRole('heading', { name: 'Hand in the result' })).toBeVisible();
}

function drop(page, text) {
  return page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'table.json'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, text);
}

test('three tables play on their own devices and hand in by picture, link and file', async ({
  server,
  device,
}) => {
  test.slow();
  // Links are offered only at an address that other devices could open.
  const school = server.url.replace('127.0.0.1', SCHOOL);
  const teacher = await device(`${school}#/plan`);
  const names = Array.from({ length: 24 }, (_, index) => `Student ${index + 1}`);
  await planLesson(teacher, {
    equipment: 'Tablets',
    students: 24,
    async fill() {
      await teacher.getByRole('radio', { name: 'Double lesson' }).check();
      await teacher.getByRole('textbox', { name: 'Names' }).fill(names.join('\n'));
      await teacher.getByText('More options').click();
      await teacher.getByRole('checkbox', { name: 'Play on after' }).check();
      await teacher.getByRole('textbox', { name: 'Lesson code' }).fill('RIVER');
    },
  });
  await expect(teacher.locator('table-card')).toHaveCount(3);
  await expectAccessible(teacher);
  await teacher.getByRole('link', { name: 'Start the tables' }).click();
  const link = await teacher.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  const code = await teacher.locator('.code').textContent();
  const invitation = await downloadBy(button(teacher, 'Save as a file'));
  await expectAccessible(teacher);
  await teacher.getByRole('link', { name: 'Back to the lesson' }).click();

  await test.step('table 1 starts from the link, plays a full game, and is photographed', async () => {
    const table = await device(link);
    await sitAt(table, 1);
    await playUntil(table);
    await openHandIn(table);
    await expectAccessible(table);
    await uploadBy(button(teacher, 'Open a file'), await photograph(table.locator('qr-code')));
    await expect(log(teacher)).toHaveText('Table 1 has been handed in.');
    await expect(card(teacher, 1)).toContainText('finished');
  });

  await test.step('table 2 types the code, and sends a link', async () => {
    const table = await device(`${school}#/join`);
    await typeCode(table, code.slice(0, -2));
    await expect(table.getByRole('alert')).toContainText('This code is not right');
    await typeCode(table, code.toLowerCase());
    await sitAt(table, 2, 2);
    await playUntil(table, 'flood');
    await expect(button(table, 'Undo')).toBeDisabled();
    await openHandIn(table);
    const result = await table.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
    await teacher.goto(result);
    await expect(teacher.getByRole('alert')).toContainText('Check the students’ names');
    await expectAccessible(teacher);
    await teacher.getByRole('link', { name: 'Open the lesson' }).click();
    await expect(card(teacher, 2)).toContainText('round 1 of 6');
    await table.goto(result);
    await expect(table.getByRole('alert')).toContainText('is not stored here');
    await table.goto(link);
    await button(table, 'Continue the game').click();
    await expect(table.locator('flood-panel')).toBeVisible();
  });

  await test.step('table 3 opens the file, and hands in files twice', async () => {
    const table = await device(`${school}#/join`);
    await uploadBy(button(table, 'Open the teacher’s file'), invitation);
    await sitAt(table, 3, 1);
    const files = [];
    for (let round = 1; round <= 2; round++) {
      await playUntil(table, 'flood');
      await openHandIn(table);
      files.push(await downloadBy(button(table, 'Save as a file')));
      await table.getByRole('link', { name: 'Back to the game' }).click();
      await playStep(table);
    }
    await uploadBy(button(teacher, 'Open a file'), files);
    await expect(log(teacher).locator('p')).toHaveText([
      /Table 3 has been handed in/,
      /Check the students’ names/,
      /updated/,
    ]);
    const older = await readFile(files[0], 'utf8');
    expect(older).not.toContain('Student ');
    await drop(teacher, older);
    await expect(log(teacher)).toContainText('this is an older copy');
    await expect(card(teacher, 3)).toContainText('round 2 of 6');

    await saved(teacher);
    const lesson = teacher.url();
    await teacher.getByRole('link', { name: 'Copy for the next class' }).click();
    await button(teacher, 'Create the lesson').click();
    await expect(card(teacher, 3)).toContainText('nothing handed in yet');
    await drop(teacher, older);
    await expect(log(teacher)).toContainText('belongs to another lesson');
    await teacher.goto(lesson);
  });

  await teacher.reload();
  await expect(teacher.locator('table-card')).toHaveCount(3);
  await expect(card(teacher, 1).getByRole('textbox').first()).toHaveValue(
    /^Student \d+, Student \d+$/,
  );
  await teacher.getByRole('link', { name: 'Debrief' }).first().click();
  await expect(teacher.locator('chart-figure').first()).toBeVisible();
});

test('on localhost a table types the code, waits for the die, and is read by camera', async ({
  page,
  server,
  device,
}) => {
  await page.goto('#/plan');
  await planLesson(page, { equipment: 'Tablets', students: 1 });
  await page.getByText('Settings and dice').click();
  await page.getByRole('checkbox', { name: 'Tables wait for my die' }).check();
  await page.getByRole('combobox', { name: 'Round 1' }).selectOption('5');
  await page.getByRole('link', { name: 'Start the tables' }).click();
  const code = await page.locator('.code').textContent();
  await expect(page.locator('qr-code, copy-field')).toHaveCount(0);
  await expect(page.getByText('127.0.0.1')).toHaveCount(0);
  await page.getByRole('link', { name: 'Back to the lesson' }).click();

  const table = await device(`${server.url}#/join`);
  await typeCode(table, code);
  await button(table, 'Start').click();
  await playUntil(table, 'die');
  await button(page, 'Roll for round 1').click();
  await expect(page.getByRole('heading', { name: 'The die shows 5' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('combobox', { name: 'Round 1', includeHidden: true })).toBeDisabled();
  await button(table, /^5:/).click();
  await openHandIn(table);

  const { buffer } = await photograph(table.locator('qr-code'));
  await page.evaluate(async (jpeg) => {
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${jpeg}` });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    setInterval(() => canvas.getContext('2d').drawImage(image, 0, 0), 100);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }, buffer.toString('base64'));
  await button(page, 'Scan with the camera').click();
  await expect(log(page)).toHaveText('Table 1 has been handed in.');
  await button(page, 'Turn the camera off').click();

  const text = await table.getByRole('textbox', { name: 'The result as text' }).inputValue();
  expect(text).not.toContain('127.0.0.1');
  await page.getByRole('textbox', { name: 'Paste a table’s link' }).fill(text);
  await page.keyboard.press('Enter');
  await expect(log(page)).toHaveText('Table 1 is already here.');
});
