import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { UNIT_FILE } from '../support/unit-file.js';
import { misfitsOf } from './support/fit.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { downloadBy, uploadBy } from './support/lessons.js';
import { test as withPhones } from './support/phones.js';
import { leaveCeremony, playUntil } from './support/play.js';

const button = (scope, name) => scope.getByRole('button', { name }).first();
const link = (page, name) => page.getByRole('link', { name, exact: true });
const part = (page) => page.locator('unit-presenter h1');
const skip = (page) => button(page, 'Skip this part').click();

async function prepare(page, ...choices) {
  await page.evaluate(() => (location.hash = '#/'));
  await link(page, 'Plan a lesson').click();
  for (const name of choices) await page.getByRole('radio', { name }).check();
  await page.getByLabel('Class', { exact: true }).fill('2.B');
  await page
    .getByLabel('Names')
    .fill('Nováková Jana\nŠťastný Petr\n=Malá Eva\nDvořák Ondřej\nČerný Aleš');
  await expectAccessible(page);
  await button(page, 'Prepare the unit').click();
  await link(page, 'Teach').waitFor();
}

function expectNoKeyOrName(path) {
  const key = 'Hard rain cannot soak in fast enough';
  const found = (file) => [key, 'Nováková'].filter((text) => readFileSync(file).includes(text));
  expect([found('dist/inundo.html'), found(path)]).toEqual([[key], []]);
}

async function countHands(page, right, rightHands, wrongHands) {
  const rows = page.locator('.slide li');
  await rows.filter({ hasText: right }).locator('input').fill(String(rightHands));
  await rows.filter({ hasNotText: right }).first().locator('input').fill(String(wrongHands));
}

async function clickUntil(page, title) {
  await expect
    .poll(
      async () => {
        if ((await part(page).textContent()).includes(title)) return true;
        expect(await misfitsOf(page)).toEqual([]);
        await page.keyboard.press('PageDown');
        return false;
      },
      { intervals: [200], timeout: 90_000 },
    )
    .toBe(true);
}

test('a clicker takes a class through 45 minutes, and a belief changes', async ({ page }) => {
  await page.goto('');
  await prepare(page);
  await expectAccessible(page);
  await link(page, 'Teach').click();
  await countHands(page, 'within an hour', 5, 15);
  await expectAccessible(page);
  await expect(page.locator('save-warning')).toHaveAttribute('status', 'saved');
  await page.reload();
  await expect(page.getByText('Votes: 20')).toBeVisible();
  await clickUntil(page, 'The game');
  await page.keyboard.press('PageDown');
  await playUntil(page);
  await leaveCeremony(page);
  await page.locator('a[href^="#/debrief"]').first().click();
  await expect(part(page)).toHaveText('Why did it end so?');
  await page.getByLabel('Hands for answer 2').fill('17');
  await expectAccessible(page);
  await page.keyboard.press('PageDown');
  await expect(page.locator('.say')).toHaveText(/: 0 · .*: 17/);
  await clickUntil(page, 'Laboratory');
  await clickUntil(page, '2002');
  await expect(page.getByText('people died')).toBeVisible();
  await expectAccessible(page);
  await clickUntil(page, 'What do you think now?');
  await countHands(page, 'within an hour', 18, 2);
  await page.keyboard.press('PageDown');
  await expect(page.locator('.right')).toContainText(/within an hour.*18/s);
  await expectAccessible(page);
  await skip(page);
  await expect(page.locator('.bar-figure')).toHaveText('25% → 90%');
  await expectAccessible(page);
});

test('a gentle unit on paper prints its copies, and marks its tickets', async ({ page }) => {
  await page.goto('');
  await prepare(page, 'On paper', 'Two lessons');
  await page.getByLabel('Gentle').check();
  await button(page, 'Drop: A hundred years').click();
  await expect(page.getByText('84 minutes in all')).toBeVisible();
  await link(page, 'Print everything').click();
  await expect(page.getByText('Name:', { exact: true })).toHaveCount(10);
  const pages = await page.locator('.paper').count();
  await expect(button(page, `Print ${pages} pages`)).toBeVisible();
  expect(
    String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type\s*\/Page\b/g),
  ).toHaveLength(pages);
  const [, key] = /Closing tickets A:\s*([\d ·]+) ·/.exec(
    await page.locator('.paper').first().innerText(),
  );
  await link(page, 'Back').click();

  await link(page, 'Teach').click();
  for (let parts = 0; parts < 5; parts++) await skip(page);
  await expect(page.getByText('ran through Prague')).toBeVisible();
  await expect(page.getByText('people died')).toHaveCount(0);
  await button(page, 'Back to the unit').click();

  await link(page, 'Marks').click();
  await expect(page.getByText('Nováková')).toHaveCount(0);
  await button(page, 'Show names').click();
  await button(page, 'Enter closing tickets').click();
  await page.getByLabel('Nováková Jana').click();
  await page.keyboard.type(`a${key.replaceAll(' · ', '')}2\nB - - - - - 1\nA 9`);
  await expect(page.locator('.entry td:last-child')).toHaveText(['7/7', '1/7', '', '', '']);
  await expectAccessible(page);
  await button(page, 'Class table').click();
  await expect(page.locator('td')).toHaveText([
    /1\s+\(7\/7/,
    /5\s+\(1\/7/,
    'missing',
    'missing',
    'missing',
  ]);
  await expectAccessible(page);
  const csv = readFileSync(await downloadBy(button(page, 'CSV')), 'utf8');
  expect(csv).toContain('Nováková Jana,7,7,1');
  expect(csv).not.toMatch(/^=/m);
  await link(page, 'Print feedback slips').click();
  await expect(page.locator('.piece')).toContainText(['7 of 7 points, mark 1', 'Right answer']);
});

test('homework goes out as one file, is resumed, and comes back in a heap', async ({
  page,
  browser,
}) => {
  await page.goto('');
  await prepare(page);
  await link(page, 'Homework').click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.getByLabel('What students do')).toBeInViewport({ ratio: 1 });
  await button(page, 'Make the assignment').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as one file').click(),
  ]);
  await download.saveAs(test.info().outputPath('task.html'));
  expectNoKeyOrName(test.info().outputPath('task.html'));

  const pupil = await browser.newPage({ viewport: { width: 360, height: 740 }, offline: true });
  const open = () => pupil.goto(pathToFileURL(test.info().outputPath('task.html')).href);
  await open();
  await pupil.getByLabel('Your first name').fill('petr stastny');
  await button(pupil, 'Start').click();
  await button(pupil, 'Play').click();
  await playUntil(pupil, 'flood');
  await pupil.getByRole('link', { name: 'Leave the game' }).click();
  await button(pupil, 'On to the questions').click();
  for (const group of await pupil.locator('fieldset').all())
    await group.getByRole('radio').first().check();
  await pupil.locator('textarea').first().fill('<b>Fields</b> are faster.');
  await expectAccessible(pupil);
  await pupil.goto('about:blank');
  await open();
  await expect(pupil.locator('textarea').first()).toHaveValue('<b>Fields</b> are faster.');
  await button(pupil, 'Finish').click();
  const code = await pupil.getByLabel('Your code').inputValue();
  await pupil.close();

  await page
    .getByLabel('Paste students’ messages')
    .fill(`Hello\n${code}\n${code.replace('petr stastny', 'Eva').slice(0, -15)}\n${code}`);
  await button(page, 'Read them').click();
  await expect(page.getByText('Handed in: 1 of 5.')).toBeVisible();
  await expect(page.getByText('Eva: the code is cut short or changed.')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Marks').click();
  await button(page, 'Show names').click();
  await expect(
    page.getByRole('row', { name: /Šťastný Petr to mark.*task not finished/ }),
  ).toBeVisible();
  await button(page, 'Open answers').click();
  await expect(page.getByText('<b>Fields</b> are faster.')).toBeVisible();
  await button(page.getByRole('group', { name: 'Šťastný Petr' }), '2').click();
  await button(page, 'Class table').click();
  await expect(page.getByRole('row', { name: /Šťastný Petr [1-5] / })).toBeVisible();
  await button(page, 'Erase names').click();
  await button(page.locator('confirm-dialog'), 'Erase names').click();
  await expect(page.getByText('Paste the class list')).toBeVisible();
});

test('a question edited in the pack is asked, and changes no other class unasked', async ({
  page,
}) => {
  const edit = async (question) => {
    await link(page, 'Questions').click();
    await button(page, 'Edit the questions').click();
    await page.getByRole('textbox', { name: 'Question' }).fill(question);
    await expectAccessible(page);
    await link(page, 'Done').click();
    await expect(page.locator('summary').first()).toHaveText(question);
  };
  await page.goto('');
  await prepare(page);
  const first = page.url();
  await edit('Can our school flood?');
  await expectAccessible(page);
  await prepare(page);
  await link(page, 'Teach').click();
  await expect(page.getByRole('heading', { name: 'Can our school flood?' })).toBeVisible();
  await button(page, 'Back to the unit').click();
  await edit('Can our gym flood?');

  await page.goto(`${first}/questions`);
  await expect(page.locator('summary').first()).toHaveText('Can our school flood?');
  await button(page, 'Use them').click();
  await expect(page.locator('summary').first()).toHaveText('Can our gym flood?');
  await expect(button(page, 'Use them')).toHaveCount(0);
  await page.goto('#/packs');
  await expect(link(page, 'Edit')).toHaveCount(1);
  await page.goto('#/care');
  await expect(page.getByText('116 111')).toBeVisible();
  await expectAccessible(page);
});

withPhones(
  'every phone answers, and a village’s members advise their mayor',
  async ({ teacher, device }) => {
    await prepare(teacher, 'Phones', 'One River');
    await link(teacher, 'Teach').click();
    const address = await teacher.locator('qr-code').evaluate(({ text }) => text);
    const phones = [await device(address), await device(address.replace(/\/\w+$/, ''))];
    await phones[1]
      .getByLabel('The code')
      .fill((await teacher.locator('.figure').textContent()).toLowerCase());
    await button(phones[1], 'Join').click();
    await expect(button(teacher, 'Phones: 2')).toBeVisible();
    await button(teacher, 'Next').click();
    for (const phone of phones) await button(phone, 'their business').click();
    await button(phones[0], 'sooner').click();
    await expect(phones[0].getByText('Your vote is counted')).toBeVisible();
    await expect(teacher.getByText('Votes: 2')).toBeVisible();
    await expectAccessible(phones[0]);
    await teacher.reload();
    await phones[0].reload();
    await expect(button(phones[0], 'sooner')).toHaveAttribute('aria-pressed', 'true');
    await skip(teacher);
    await button(teacher, 'Play').click();
    await teacher.locator('river-stage').waitFor();
    for (const phone of phones) {
      await phone.getByRole('heading', { name: 'Your village' }).waitFor();
      await phone.locator('.answer').first().click();
      await button(phone, 'Meadow polder').click();
    }
    await expect(button(phones[0], 'Meadow polder')).toContainText('2');

    await teacher.reload();
    await teacher.locator('river-stage').waitFor();
    await phones[1].reload();
    await button(phones[1], 'Levee').click();
    await expect(button(phones[0], 'Levee')).toContainText('1');
  },
);

test('the single file sets an investigation for homework, on a unit that came without its game', async ({
  page,
  browser,
}) => {
  await page.goto(new URL('../../dist/inundo.html', import.meta.url).href);
  await link(page, 'Library').click();
  const buffer = Buffer.from(JSON.stringify(UNIT_FILE));
  await uploadBy(button(page, 'Import'), {
    name: 'unit.inundo.json',
    mimeType: 'application/json',
    buffer,
  });
  await page.locator('library-item a[href^="#/unit/"]').first().click();
  await button(page, 'Prepare a new game').click();
  await expect(link(page, 'The game’s groups and settings')).toBeVisible();
  await link(page, 'Homework').click();
  const path = test.info().outputPath('task.html');
  copyFileSync(await downloadBy(button(page, 'Save as one file')), path);
  expectNoKeyOrName(path);
  const pupil = await browser.newPage({
    viewport: { width: 360, height: 740 },
    reducedMotion: 'reduce',
  });
  await pupil.goto(pathToFileURL(path).href);
  await pupil.getByLabel('Your first name').fill('Petr');
  await button(pupil, 'Start').click();
  await pupil.locator('.transport .go').click();
  await pupil.getByRole('radio').first().check({ timeout: 60_000 });
  await pupil.locator('.side .primary').click();
  await pupil.locator('.bench > .row .primary').click({ timeout: 60_000 });
  await expect(pupil.getByText('Question a?')).toBeVisible();
  await pupil.close();
});
