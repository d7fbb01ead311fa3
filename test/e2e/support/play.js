import { expect } from '@playwright/test';
import { stepInPage } from './step-in-page.js';

const PANELS = ['upkeep', 'draft', 'swap', 'build', 'protect', 'watch', 'die', 'flood', 'election'];
const TAGS = [...PANELS.map((name) => `${name}-panel`), 'final-results'];
const STEP = `:is(${TAGS}):not([data-away] > *)`;
const MAX_STEPS = 500;

/** The panel on the screen. Those of earlier steps may be kept in the page. */
export const panelOf = (page) => page.locator('game-stage').locator(STEP);

/** The step on the screen: "draft", "flood" and so on, or "final". */
export async function currentStep(page) {
  const nameOf = ([element]) => element?.localName.split('-')[0];
  // Asking is cheaper than waiting, and the step is mostly there.
  const steps = panelOf(page);
  for (;;) {
    const name = await steps.evaluateAll(nameOf);
    if (name) return name;
    await steps.waitFor({ state: 'attached' });
  }
}

/** Resolves once the last move is in the database. */
export async function saved(page) {
  await expect(page.locator('save-warning')).toHaveAttribute('status', 'saved');
}

export const castBallot = (page) => page.evaluate(stepInPage, 'ballot');

/** Plays the step on the screen, and gives its name. */
export async function playStep(page) {
  const step = await currentStep(page);
  await page.evaluate(stepInPage, step);
  return step;
}

/** The closing ceremony comes before the results, when this page has seen the game end. */
export async function leaveCeremony(page) {
  await page.locator('final-results').locator('.verdict, ceremony-scene dialog').first().waitFor();
  if ((await page.locator('ceremony-scene').count()) === 0) return;
  await page.keyboard.press('Escape');
  await page.locator('ceremony-scene').waitFor({ state: 'detached' });
}

/** Plays until the named step shows. `visit` sees each step before it is played. */
export async function playUntil(page, goal = 'final', visit = async () => {}) {
  for (let count = 0; count < MAX_STEPS; count++) {
    const step = await currentStep(page);
    if (step === goal) return goal === 'final' ? leaveCeremony(page) : undefined;
    await visit(step);
    await playStep(page);
  }
  throw new Error(`The game did not reach "${goal}"`);
}
