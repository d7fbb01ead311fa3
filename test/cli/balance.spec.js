import { expect, test } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { inundo } from '../e2e/support/server.js';

const GAMES = 300;
/** About two standard errors of a share over so few games; the full run needs no allowance. */
const CHANCE = 0.05;

test('the standard pack is still in balance', () => {
  test.slow();
  const { stdout } = inundo('balance', '--games', String(GAMES), '--seed', 'guard', '--json');
  const { lines } = JSON.parse(stdout);
  expect(lines).toHaveLength(12);
  for (const { id, figures, isShare, min, max } of lines) {
    const allowance = isShare && figures.length > 1 ? CHANCE : 0;
    expect(Math.min(...figures), id).toBeGreaterThanOrEqual((min ?? -Infinity) - allowance);
    expect(Math.max(...figures), id).toBeLessThanOrEqual((max ?? Infinity) + allowance);
  }
});

test('balance says which lines a pack misses', () => {
  const path = test.info().outputPath('rules.csv');
  writeFileSync(path, 'rule,value\nfirst_subsidy,0\nsubsidy,1\n');
  const { stdout } = inundo('balance', '--games', '5', '--pack', path);
  expect(stdout).toMatch(/Thrown out +at most 10% +[\d.]+% +NO$/m);
});
