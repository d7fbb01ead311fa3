import { workedLesson } from '../games/inundo/support/worked-lesson.js';
import { openWith, press } from './support/debrief.js';
import { misfitsOf } from './support/fit.js';
import { expect, test } from './support/fixtures.js';
import { currentStep, panelOf, playUntil } from './support/play.js';
import { advantage, card, effect, measure } from '../games/inundo/support/tiny-pack.js';
import { openTinyLesson } from './support/tiny-lesson.js';

async function startAsPlanned(page) {
  await page.goto('#/plan?game=inundo');
  await page.locator('class-planner .start').click();
  await page.locator('a[href^="#/play/"]').first().click();
}

test('a short game of four groups, as the planner sets it up, takes at most 100 taps', async ({
  page,
}) => {
  await startAsPlanned(page);
  let [taps, turns, byHand] = [0, 0, 0];
  const tap = (control) => (taps++, control.first().click());
  const free = '.choice[aria-disabled="false"][aria-pressed="false"]';
  const confirm = () => tap(panelOf(page).locator('.actions > .primary'));
  const plays = {
    draft: () => tap(panelOf(page).locator(free)),
    async build() {
      if ((await page.locator('build-panel .cards').count()) > 1)
        await tap(panelOf(page).locator(free));
      // Every other group keeps back a card that it could build.
      const chosen = page.locator('.to-build [aria-pressed="true"]');
      if (turns++ % 2 && (await chosen.count()) > 1) await tap(chosen);
      await confirm();
    },
    // A group marks the rows of houses in reach, until its marks are used up.
    async protect() {
      byHand++;
      const open = page.locator('map-buttons [aria-pressed="false"]:not([aria-disabled])');
      while (await panelOf(page).locator('.primary.wasteful').count()) {
        const house = Number(await open.first().getAttribute('value'));
        await tap(page.locator(`map-buttons [value="${80 + Math.floor(house / 5)}"]`));
      }
      await confirm();
    },
    async election() {
      await confirm();
      const unranked = page.locator('.candidate[aria-pressed="false"]');
      await unranked.first().waitFor();
      while (await unranked.count()) await tap(unranked);
      await tap(page.locator('ballot-form .primary'));
    },
  };
  for (let step; (step = await currentStep(page)) !== 'final';) await (plays[step] ?? confirm)();
  const ceremony = page.locator('ceremony-scene');
  await ceremony.locator('dialog').waitFor();
  while (await ceremony.count()) await tap(ceremony.locator('.primary'));
  expect({ turns, byHand }).toEqual({ turns: 16, byHand: 4 });
  expect(taps).toBeLessThanOrEqual(100);
});

test.describe('in Czech', () => {
  test.use({ locale: 'cs' });

  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
    [911, 433],
    [360, 740],
  ]) {
    test(`a planned game fits ${width}×${height}, with no text under 14 px`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await startAsPlanned(page);
      await playUntil(page, 'final', async (step) => {
        // A phone lists all the villages in these.
        const mayScroll = width < 400 && ['flood', 'election', 'upkeep'].includes(step);
        await expect.poll(() => misfitsOf(page, mayScroll), step).toEqual([]);
        const cutNames = await page
          .locator('village-strip .name')
          .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth));
        expect(cutNames, step).toHaveLength(0);
      });
    });
  }
});

test('every slide of twelve tables with long names fits 1024×768', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const lesson = workedLesson();
  const [table] = lesson.tables;
  const name = (seat) => `Horní Dolní nad Velkou Bystřicí ${seat}`;
  const seats = table.setup.seats.map((seat, index) => ({ ...seat, name: name(index) }));
  const setup = { ...table.setup, seats };
  const tables = Array.from({ length: 12 }, (_, index) => ({ ...table, id: `t${index}`, setup }));
  await openWith(page, [{ ...lesson, tables }], '#/debrief/worked');
  for (const subject of ['all', 't0']) {
    await page.getByLabel('Tables', { exact: true }).selectOption(subject);
    await press(page, 'Present');
    const show = page.getByRole('dialog', { name: 'Presentation' });
    await show.getByRole('checkbox').check();
    const next = show.locator('.steps .primary');
    for (;;) {
      await expect
        .poll(() => misfitsOf(page), await show.locator('.position').textContent())
        .toEqual([]);
      if ((await next.getAttribute('aria-disabled')) === 'true') break;
      await next.click();
    }
    await page.keyboard.press('Escape');
  }
});

test('a hand of eight fits 1024×768, and each card has a key', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const measures = [...'ABCDEFGH'].map((name) => measure(name, { price: 1, capacity: [2] }));
  await openTinyLesson(page, { measures, rules: { picks: 8 } });
  await playUntil(page, 'build');
  await expect(page.locator('.to-build .choice')).toHaveCount(8);
  expect(await misfitsOf(page)).toEqual([]);
  await page.keyboard.press('Digit8');
  await page.keyboard.press('Enter');
  await page.locator('map-buttons button').first().click();
  await page.keyboard.press('Enter');
  await expect(page.locator('flood-panel')).toBeVisible();
});

test('a phone on its side scrolls to the turn’s button', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await openTinyLesson(page, { measures: [measure('Wall'), measure('Pond')] });
  const confirm = panelOf(page).locator('.actions > .primary');
  await confirm.waitFor();
  await page.evaluate(() => scrollTo(0, document.scrollingElement.scrollHeight));
  await expect(confirm).toBeInViewport({ ratio: 1 });
});

test('twelve advantages leave a phone’s cards and buttons in reach', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const advantages = [...'ABCDEFGHIJKL'].map((name) => advantage(name, [effect('gold', 1)]));
  const events = [card('Fair', Array(4).fill(effect('advantages', 3)))];
  await openTinyLesson(page, { measures: [measure('Wall'), measure('Pond')], events, advantages });
  await expect(panelOf(page).locator('.actions > .primary')).toBeInViewport({ ratio: 1 });
  expect(await misfitsOf(page)).toEqual([]);
  await page.getByRole('button', { name: 'Advantages: 12' }).click();
  await page.getByRole('button', { name: 'Play it now' }).last().click();
  await expect(page.getByRole('button', { name: 'Advantages: 11' })).toBeVisible();
});
