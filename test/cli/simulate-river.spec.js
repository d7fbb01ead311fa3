import { readdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { inundo } from '../e2e/support/server.js';

test('simulates One River, with parts that add up, into lessons that report the same', () => {
  const folder = test.info().outputPath('games');
  const call = 'simulate --game river --games 1 --mayors selfish,novice,engineer --json --save';
  const { dice, villages } = JSON.parse(inundo(...call.split(' '), folder).stdout);
  expect(dice).toHaveLength(4);
  expect(villages.map(({ mayor }) => mayor)).toEqual(['selfish', 'novice', 'engineer']);
  for (const { damage, breakdown } of villages)
    expect(Object.values(breakdown).reduce((a, b) => a + b)).toBeCloseTo(damage, 1);
  const report = JSON.parse(
    inundo('report', `${folder}/${readdirSync(folder)[0]}`, '--json').stdout,
  );
  expect(report.tables[0].villages).toMatchObject(villages.map(({ damage }) => ({ damage })));
});

test('the shipped pack of One River holds its balance', () => {
  const { stdout, status } = inundo('balance', '--game', 'river');
  expect(stdout.match(/\bok\b/g), stdout).toHaveLength(10);
  expect(status).toBe(0);
});
