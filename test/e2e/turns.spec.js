import { advantage, card, effect, measure } from '../games/inundo/support/tiny-pack.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import {
  castBallot,
  currentStep,
  leaveCeremony,
  panelOf,
  playStep,
  playUntil,
} from './support/play.js';
import { openTinyLesson } from './support/tiny-lesson.js';

const river = { sources: ['river'], houses: [] };
const wall = measure('Wall', {
  capacity: [7],
  reach: river,
  upkeep: 1,
  sets: [1, 1, 1, 1, 1, 1, 1, 1],
});
const button = (page, name) => page.getByRole('button', { name });
const strip = (page, seat = 0) => page.locator('village-strip li').nth(seat);
const house = (page, name) =>
  page.locator('protect-panel').getByRole('button', { name: new RegExp(`^House ${name}`) });

test('marks go by house or row, say why not, and are kept for the next round', async ({ page }) => {
  await openTinyLesson(page, { measures: [wall] }, { dice: [2] });
  await playUntil(page, 'protect');
  await button(page, /row A/i).click();
  await expect(page.getByText('Protected 5 of 7')).toBeVisible();
  await house(page, 'P1').click({ force: true });
  await expect(page.getByText('None of your measures reaches house P1.')).toBeVisible();
  await button(page, /row C/i).click();
  await house(page, 'B1').click({ force: true });
  await expect(page.getByText('The measures that reach house B1 are used up.')).toBeVisible();
  await house(page, 'C1').click();
  await house(page, 'B1').click();
  await button(page, 'Confirm marks').click();
  await expect(strip(page)).toContainText('4/100');
  await playUntil(page, 'protect');
  await expect(page.getByText('Protected 7 of 7')).toBeVisible();
  await expect(house(page, 'B1')).toHaveAttribute('aria-pressed', 'true');
});

test('a card says why it cannot be built', async ({ page }) => {
  await openTinyLesson(page, {
    measures: [measure('Dam', { price: 7 }), measure('Dyke', { price: 4 })],
  });
  await playUntil(page, 'build');
  await panelOf(page).locator('.choice').first().click();
  await expect(panelOf(page).locator('.choice').last()).toContainText('Costs 4, you have 3.');
});

test('undo past a flood asks, brings the same flood, and is noted', async ({ page }) => {
  await openTinyLesson(page, { measures: [wall] }, { dice: [3], short: true });
  await playUntil(page, 'flood');
  await button(page, 'Undo').click();
  await expect(page.getByRole('dialog', { name: 'Undo past the flood?' })).toBeVisible();
  await button(page.locator('confirm-dialog'), 'Undo the move').click();
  await expect(page.getByText('Protected 7 of 7')).toBeVisible();
  await button(page, 'Clear').click();
  await button(page, /^Confirm marks/).click();
  await expect(page.getByRole('heading', { name: 'Flood 1.3' })).toBeVisible();
  await expect(strip(page)).toContainText('15/100');
  await playUntil(page, 'final');
  await expect(page.getByText('the flood of round 1')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Against the planner' })).toBeVisible();
});

test('the flood spreads for a moment, which can be skipped', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await openTinyLesson(page, { measures: [wall], rules: { limit: 8 } }, { dice: [3] });
  await playUntil(page, 'protect');
  await panelOf(page).locator('.actions > .primary').click();
  await page.locator('storm-scene dialog').waitFor();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await page.clock.runFor(200);
  await expect(page.locator('storm-scene dialog')).toBeVisible();
  await expect(page.getByText('Defenestration!')).toBeHidden();
  await button(page, 'Skip').click();
  await page.clock.runFor(200);
  await expect(strip(page)).toContainText('15/8');
  await expect(page.getByText('Defenestration!')).toBeVisible();
});

test('villages swap, play an advantage and leave upkeep unpaid', async ({ page }) => {
  const measures = [
    { ...wall, sets: [1] },
    measure('Pond', { capacity: [2], upkeep: 2, neglect: 'ends' }),
  ];
  const events = [card('Fair', [effect('swap'), effect('advantages')])];
  await openTinyLesson(
    page,
    { measures, events, advantages: [advantage('Gift', [effect('gold', 3)])] },
    { villages: 2 },
  );
  await button(page, 'Advantage: Gift').click();
  await button(page, 'Play it now').click();
  await expect(strip(page).getByRole('img', { name: /13 gold/ })).toBeVisible();
  await playUntil(page, 'swap');
  for (const confirm of ['Show the offers', 'Confirm swaps']) {
    await expect(button(page, confirm)).toBeVisible();
    for (const name of ['Wall', 'Pond']) await page.getByRole('checkbox', { name }).check();
    await expectAccessible(page);
    await button(page, confirm).click();
  }
  await expect(page.getByText('building and farming swapped a measure.')).toBeVisible();
  await expect(page.locator('build-panel .choice')).toContainText('Pond');
  await playUntil(page, 'upkeep');
  await page.getByRole('checkbox', { name: 'Pond' }).uncheck();
  await expectAccessible(page);
  await playStep(page);
  await strip(page).getByRole('button').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.locator('village-record')).toContainText('Pond (expired)');
});

test('a brisk turn picks, builds and marks on one screen', async ({ page }) => {
  const measures = [
    measure('Wall', { capacity: [3] }),
    ...['Dam', 'Dyke', 'Weir'].map((id) => measure(id, { sets: [2], capacity: [2] })),
  ];
  await openTinyLesson(page, { measures }, { brisk: true });
  await playUntil(page, 'flood');
  await playUntil(page, 'build');
  await expect(page.getByRole('heading', { name: /take one and build/ })).toBeVisible();
  await panelOf(page).locator('.choice', { hasText: 'Weir' }).click();
  await panelOf(page).locator('.choice', { hasText: 'Weir' }).last().click();
  await button(page, 'Build 1 measure, protect 5 as shown').click();
  expect(await currentStep(page)).toBe('flood');
});

test('Enter confirms the card chosen by key, not one clicked before', async ({ page }) => {
  const measures = ['Wall', 'Dam', 'Dyke'].map((id) => measure(id));
  await openTinyLesson(page, { measures });
  await panelOf(page).locator('.choice').first().click();
  await page.keyboard.press('2');
  await page.keyboard.press('Enter');
  await expect(page.getByText('In hand: Dam')).toBeVisible();
});

test('a brisk turn on a phone shows the hand, and takes keys', async ({ page }) => {
  const measures = ['Wall', 'Dam', 'Dyke', 'Weir'].map((id) => measure(id, { capacity: [2] }));
  await page.setViewportSize({ width: 360, height: 640 });
  await openTinyLesson(page, { measures, rules: { picks: 1 } }, { brisk: true, villages: 4 });
  await panelOf(page).locator('.choice').first().click();
  const inHand = page.locator('.to-build .choice');
  await expect(inHand).toBeInViewport({ ratio: 1 });
  for (const isBuilt of ['false', 'true']) {
    await page.keyboard.press('a');
    await expect(inHand).toHaveAttribute('aria-pressed', isBuilt);
  }
  await page.keyboard.press('Enter');
  await expect(strip(page).getByRole('img', { name: /8 gold/ })).toBeVisible();
});

test('a computer mayor shows its reason, and gives a speech', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('inundo:pace', 'manual'));
  await openTinyLesson(
    page,
    { measures: [wall] },
    { villages: 3, short: true, mayors: ['planner', null, 'idle'] },
  );
  await expect(page.locator('watch-panel .speech')).toContainText(/I’ll take .Wall.\. \w+/);
  await expectAccessible(page);
  await playUntil(page, 'election');
  await expect(page.locator('election-panel q')).toHaveCount(2);
  await playUntil(page, 'final');
  await expect(page.locator('ranking-table')).toContainText('Election');
});

test('the teacher corrects a village, takes a note and calls an early election', async ({
  page,
}) => {
  await openTinyLesson(page, { measures: [wall] }, { settings: { predictions: true } });
  await button(page, 'Prediction').click();
  await page.getByLabel('How many of your houses').fill('9');
  await page.getByLabel('We chose this because').fill('<b>walls</b> are quick');
  await button(page, 'Save the prediction').click();
  await button(page, 'Teacher’s tools').click();
  await expectAccessible(page);
  await page.getByLabel('building: Gold').fill('4');
  await page.getByLabel('building: Black tokens').fill('2');
  await page.getByLabel('A note on this round').fill('Fire drill');
  await page.getByLabel('End the game after this round').check();
  await button(page, /^Save$/).click();
  await expect(strip(page).getByRole('img', { name: /4 gold/ })).toBeVisible();
  await expect(page.getByRole('heading', { name: /round 1\/1/ })).toBeVisible();
  await playUntil(page, 'final');
  await expect(page.locator('ranking-table')).toContainText(/black tokens\s−2/);
});

test('a message on a phone leaves the main button free', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openTinyLesson(page, { measures: [wall] });
  await button(page, 'Teacher’s tools').click();
  await page.getByLabel('building: Gold').fill('4');
  const main = await page.locator('game-stage .actions > .primary').boundingBox();
  await page.keyboard.press('Escape');
  const toast = await page.locator('toast-area .toast').boundingBox();
  expect(toast.y + toast.height).toBeLessThanOrEqual(main.y);
});

test('closing the teacher’s tools saves them, and undo says what it took back', async ({
  page,
}) => {
  await openTinyLesson(page, { measures: [wall] });
  await button(page, 'Teacher’s tools').click();
  await page.getByLabel('building: Gold').fill('4');
  await page.getByLabel('building: Black tokens').fill('');
  await page.getByLabel('End the game after this round').check();
  await page.keyboard.press('Escape');
  await expect(page.getByText('One of the numbers was not possible')).toBeVisible();
  await expect(page.getByRole('heading', { name: /round 1\/1/ })).toBeVisible();
  await expect(strip(page).getByRole('img', { name: /4 gold/ })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(
    page.getByText('Undone: the correction (building). Undone: the change of the last round.'),
  ).toBeVisible();
  await expect(strip(page).getByRole('img', { name: /10 gold/ })).toBeVisible();
});

for (const [way, ballots] of [
  ['Audience ballots', 3],
  ['Show of hands', 1],
]) {
  test(`an election by ${way.toLowerCase()}`, async ({ page }) => {
    await openTinyLesson(page, {}, { villages: 3, short: true });
    await playUntil(page, 'election');
    await button(page, way).click();
    for (let ballot = 0; ballot < ballots; ballot++) await castBallot(page);
    if (ballots > 1) await button(page, `Count ${ballots} ballots`).click();
    await leaveCeremony(page);
    await expect(page.locator('ranking-table tr', { hasText: 'ecological' })).toContainText(
      '6 from voters',
    );
  });
}

test('a round can be played by keyboard alone', async ({ page }) => {
  await openTinyLesson(page, { measures: [wall] }, { dice: [1] });
  for (const [step, keys] of [
    ['draft', ['1']],
    ['draft', ['2']],
    ['build', ['1']],
    ['protect', ['p']],
  ]) {
    expect(await currentStep(page)).toBe(step);
    await expect(page.locator(`${step}-panel h2`)).toBeFocused();
    for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
  }
  await expect(page.locator('toast-area')).toContainText('building: 0 houses flooded, damage 0.');
  await expect(page.locator('flood-panel h2')).toBeFocused();
  await page.keyboard.press('z');
  await expect(page.getByRole('dialog', { name: 'Hazard map' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('flood-panel h2')).toBeFocused();
});

test('a game that is resumed on another day opens with a recap', async ({ page }) => {
  await openTinyLesson(page, { measures: [wall] }, { dice: [2] });
  await playUntil(page, 'upkeep');
  await expect(page.locator('save-warning')).toHaveAttribute('status', 'saved');
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.reload();
  await expect(page.locator('game-recap')).toContainText('The last flood: Flood 1.2.');
  await button(page, 'Go on playing').click();
  await expect(page.locator('game-recap')).toBeHidden();
});
