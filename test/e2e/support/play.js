import { expect } from '@playwright/test';

const PANELS = ['upkeep', 'draft', 'swap', 'build', 'protect', 'watch', 'die', 'flood', 'election'];
const STEP = [...PANELS.map((name) => `${name}-panel`), 'final-results'].join(', ');
const MAX_STEPS = 500;

/** The step on the screen: "draft", "flood" and so on, or "final". */
export async function currentStep(page) {
  const stage = page.locator('game-stage:not([aria-busy])');
  const tag = await stage.locator(STEP).evaluate((element) => element.localName);
  return tag.split('-')[0];
}

/** Resolves once the last move is in the database. */
export async function saved(page) {
  await expect(page.locator('save-warning')).toHaveAttribute('status', 'saved');
}

const confirm = (page) => page.locator('game-stage .actions > .primary').click();
const freeCards = (scope) => scope.locator('.choice[aria-disabled="false"][aria-pressed="false"]');

export async function castBallot(page) {
  const unranked = page.locator('ballot-form .candidate[aria-pressed="false"]');
  await unranked.first().click();
  while ((await unranked.count()) > 0) await unranked.first().click();
  await page.locator('ballot-form .primary').click();
}

const PLAYS = {
  upkeep: confirm,
  swap: confirm,
  flood: confirm,
  async draft(page) {
    await freeCards(page).first().click();
    await confirm(page);
  },
  async build(page) {
    const rows = page.locator('build-panel .cards');
    if ((await rows.count()) > 1) await freeCards(rows.first()).first().click();
    const affordable = freeCards(rows.last());
    while ((await affordable.count()) > 0) await affordable.first().click();
    await confirm(page);
  },
  async protect(page) {
    const auto = page.locator('protect-panel [aria-keyshortcuts="P"]');
    if (await auto.isVisible()) await auto.click();
    await confirm(page);
  },
  async watch(page) {
    // The computer may have moved by itself in the meantime.
    await page.locator('watch-panel .actions button').evaluateAll(([next]) => next?.click());
  },
  die: (page) => page.locator('die-panel [aria-keyshortcuts="4"]').click(),
  async election(page) {
    if (await page.locator('ballot-form').isVisible()) return castBallot(page);
    const dice = page.locator('election-dice');
    if (!(await dice.isVisible())) return confirm(page);
    for (const row of await dice.getByRole('group').all())
      await row.getByRole('button').first().click();
    await dice.locator('.primary').click();
  },
};

/** Plays the step on the screen by clicking, in either language: first free card, all it can build. */
export async function playStep(page) {
  const step = await currentStep(page);
  await PLAYS[step](page);
  return step;
}

/** Plays until the named step shows. `visit` sees each step before it is played. */
export async function playUntil(page, goal = 'final', visit = async () => {}) {
  for (let count = 0; count < MAX_STEPS; count++) {
    const step = await currentStep(page);
    if (step === goal) return;
    await visit(step);
    await playStep(page);
  }
  throw new Error(`The game did not reach "${goal}"`);
}
