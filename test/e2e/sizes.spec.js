import { expect, test } from './support/fixtures.js';
import { BUDGETS, fetchedBy, filesOf, weigh } from './support/sizes.js';

// Files are known by what they hold, since their names are the bundler's choice.
const TRACES = { rules: 'audienceBallot', pack: 'Kováry', charts: 'chartjs' };

const tracesIn = (files) =>
  Object.keys(TRACES).filter((name) => files.some(({ text }) => text.includes(TRACES[name])));

for (const [id, budget] of Object.entries(BUDGETS)) {
  test(`${budget.name} takes at most ${budget.limit} kB`, async ({ browser, server }) => {
    const files = await filesOf(budget, browser, server.url);
    const list = files.map(({ path, kb }) => `${kb.toFixed(1)} ${path}`).join('\n');
    expect(weigh(files), list).toBeLessThanOrEqual(budget.limit);
    const paths = files.map(({ path }) => path);
    expect(paths.some((path) => path.includes('open-sans'))).toBe(
      id === 'play' || id === 'offline',
    );
    if (id !== 'offline') return;
    expect(tracesIn(files)).toEqual(Object.keys(TRACES));
    expect(paths.filter((path) => path.endsWith('.html'))).toEqual(['index.html']);
  });
}

test('the bonus game loads none of Inundo’s rules and packs', async ({ context }) => {
  const files = await fetchedBy(context, '#/babinsky', (page) =>
    page.locator('race-start').waitFor(),
  );
  expect(tracesIn(files)).toEqual([]);
});
