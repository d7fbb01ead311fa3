import { expect, expectAccessible, test } from './support/fixtures.js';
import { planLesson } from './support/lessons.js';
import { saved } from './support/play.js';

const DICE = [2, 5, 4, 2, 3, 6];

/** The rulebook's worked example: crafts, farming, ecological and building. */
const VILLAGES = {
  Kováry: {
    damage: [9, 6, 10, 10, 15, 15],
    points: 28,
    ballot: ['Lhota', 'Olšany', 'Kamenice'],
    die: 5,
  },
  Lhota: {
    damage: [8, 8, 15, 15, 25, 20],
    points: 32,
    ballot: ['Kováry', 'Olšany', 'Kamenice'],
    die: 5,
  },
  Olšany: {
    damage: [10, 8, 12, 8, 15, 15],
    points: 22,
    ballot: ['Lhota', 'Kováry', 'Kamenice'],
    die: 2,
  },
  Kamenice: {
    damage: [2, 4, 14, 12, 25, 25],
    points: 11,
    ballot: ['Olšany', 'Lhota', 'Kováry'],
    die: 6,
  },
};

test('a score sheet gives the rulebook’s worked example', async ({ page }) => {
  const field = (name) => page.getByRole('spinbutton', { name });
  const next = () => page.getByRole('button', { name: 'Next' }).click();
  await page.goto('#/plan');
  await planLesson(page, {
    equipment: 'The boxed game',
    students: 8,
    fill: () => page.getByRole('radio', { name: 'Double lesson' }).check(),
  });
  await page.getByRole('link', { name: 'Score sheet' }).click();

  await page.getByRole('button', { name: 'Die: 3' }).click();
  await expect(page.getByText('The water reaches 12 houses.')).toBeVisible();
  await page.getByRole('button', { name: 'Kováry: enter protected houses' }).click();
  await page.locator('village-map').getByRole('button', { name: 'Whole row M' }).click();
  await expect(field('Kováry: flooded houses')).toHaveValue('7');
  await field('Lhota: flooded houses').fill('500');
  await field('Lhota: flooded houses').blur();
  await expect(page.getByRole('alert')).toContainText('Lhota: that is far more');
  await expectAccessible(page);

  for (const [round, die] of DICE.entries()) {
    await page.getByRole('button', { name: `Die: ${die}` }).click();
    for (const [name, { damage }] of Object.entries(VILLAGES)) {
      await field(`${name}: flooded houses`).fill(String(damage[round]));
    }
    await next();
  }
  for (const [name, { points, ballot, die }] of Object.entries(VILLAGES)) {
    await field(`${name}: victory points`).fill(String(points));
    await field(`${name}: die`).fill(String(die));
    const places = page.getByRole('group', { name: `Ballot: ${name}` }).getByRole('combobox');
    for (const [place, label] of ballot.entries()) await places.nth(place).selectOption({ label });
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Round 2' }).click();
  await field('Lhota: flooded houses').fill('');
  await page.getByRole('button', { name: 'Results' }).click();
  await page.getByRole('button', { name: 'Round 2 · Lhota: flooded houses' }).click();
  await expect(field('Lhota: flooded houses')).toBeFocused();
  await page.keyboard.type('8');
  await next();
  await saved(page);

  await page.goto('#/library');
  await expect(page.getByText('4 villages · finished')).toBeVisible();
  await page.locator('a[href^="#/sheet/"]').first().click();
  await expect(page.getByRole('heading', { name: 'Winner: Kováry' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Results' }).locator('tbody tr')).toHaveText([
    /1\.\s+Kováry\s+65 → place 1\s+28 → place 2\s+1 \+ 2 \+ 3 − 5 = 1 → place 2\s+5/,
    /2\.\s+Lhota\s+91 → place 4\s+32 → place 1\s+1 \+ 1 \+ 2 − 5 = −1 → place 1\s+6/,
    /3\.\s+Olšany\s+68 → place 2\s+22 → place 3\s+1 \+ 2 \+ 2 − 2 = 3 → place 3\s+8/,
    /4\.\s+Kamenice\s+82 → place 3\s+11 → place 4\s+3 \+ 3 \+ 3 − 6 = 3 → place 3\s+10/,
  ]);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Open the debrief' }).click();
  await expect(page.getByRole('img', { name: 'Winner' })).toBeVisible();
  await page.getByRole('button', { name: 'What happened' }).click();
  const charts = page.locator('chart-figure');
  await expect(charts).toHaveCount(4);
  const years = await charts
    .first()
    .evaluate(({ spec }) => spec.series.find(({ label }) => label === 'Lhota'));
  expect(years).toMatchObject({ values: [16, 30, 45], behind: [28, 65, 125] });
  await expectAccessible(page);
});

test('a score sheet goes on to the points where the timetable ends the game', async ({ page }) => {
  await page.goto('#/plan');
  await planLesson(page, { equipment: 'The boxed game', students: 28 });
  await page.getByRole('link', { name: 'Score sheet' }).click();
  await page.getByRole('button', { name: 'Round 3' }).click();
  await expect(page.getByText('the timetable ends the game after round 3')).toBeVisible();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.locator('[aria-current="step"]')).toHaveText('Points and election');
});
