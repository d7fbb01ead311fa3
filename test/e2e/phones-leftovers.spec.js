import { readStore } from './support/library.js';
import { expect, openRoom, takeVillage, test } from './support/phones.js';

const NAME = 'Beavers';
const DAY_MS = 86_400_000;

const storedText = (page) => page.evaluate(() => JSON.stringify(localStorage));

async function deleteLesson(page, relay) {
  await page.goto(`${relay.url}#/library`);
  await page.getByRole('button', { name: /^More for/ }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.locator('library-item')).toHaveCount(0);
}

/** Gives a new tab, in a browser whose room was never closed. */
async function abandonRoom({ teacher, device }) {
  await takeVillage(await device(await openRoom(teacher)), 0, NAME);
  await expect.poll(() => storedText(teacher)).toContain(NAME);
  const tab = await teacher.context().newPage();
  await teacher.close();
  return tab;
}

for (const where of ['its own', 'another']) {
  test(`deleting a lesson in ${where} tab closes its room`, async ({ teacher, device, relay }) => {
    const phone = await takeVillage(await device(await openRoom(teacher)), 0);
    await deleteLesson(where === 'another' ? await teacher.context().newPage() : teacher, relay);
    await expect(phone.getByText('The teacher has closed the room.')).toBeVisible();
  });
}

test('names typed on phones go with their lesson', async ({ teacher, device, relay }) => {
  const tab = await abandonRoom({ teacher, device });
  await deleteLesson(tab, relay);
  expect(await storedText(tab)).not.toContain(NAME);
});

test('names typed on phones are gone the next day', async ({ teacher, device, relay }) => {
  const tab = await abandonRoom({ teacher, device });
  await tab.clock.setFixedTime(Date.now() + DAY_MS);
  await tab.goto(relay.url);
  await expect(tab.locator('home-page')).toBeVisible();
  expect(await storedText(tab)).not.toContain(NAME);
});

test('a room stores nothing between an erasure and its reload', async ({
  teacher,
  device,
  relay,
}) => {
  const link = await openRoom(teacher);
  const phone = await device(link);
  const witness = await teacher.context().newPage();
  await witness.goto(`${relay.url}licences.txt`);
  await teacher.goto(`${relay.url}#/library`);
  // An empty answer to the reload leaves the old page running, as a slow server does.
  await teacher.route(relay.url, (route) => route.fulfill({ status: 204 }));
  const erase = teacher.getByRole('button', { name: 'Erase everything' });
  await erase.click();
  await teacher.locator('confirm-dialog').locator(erase).click();
  await expect.poll(() => storedText(witness)).toBe('{}');

  await takeVillage(phone, 0, NAME);
  expect(await storedText(witness)).toBe('{}');
  expect(await readStore(witness, 'records')).toEqual([]);
});

test('a copy of the teacher’s tab leaves the room alone', async ({ teacher, device, relay }) => {
  const link = await openRoom(teacher);
  await teacher.goto(`${relay.url}#/library`);
  const opened = teacher.waitForEvent('popup');
  await teacher.evaluate(() => void window.open(location.href));
  const copy = await opened;
  await expect(copy.locator('library-item')).toBeVisible();
  expect(await copy.evaluate(() => sessionStorage.length)).toBe(0);
  await copy.close();
  await takeVillage(await device(link), 0);
});
