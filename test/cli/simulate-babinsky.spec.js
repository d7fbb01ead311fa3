import { expect, test } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { inundo } from '../e2e/support/server.js';

const simulate = (...args) => inundo('simulate', '--game', 'babinsky', ...args);

function races(...args) {
  const { status, stdout, stderr } = simulate('--json', ...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`);
}

test('all of 400 four-player races finish, and each seat wins 20–30%', () => {
  const lines = races('--games', '400');
  expect(lines.filter(({ finished }) => finished)).toHaveLength(400);
  for (const seat of [0, 1, 2, 3]) {
    const wins = lines.filter(({ winner }) => winner === seat).length;
    expect(wins).toBeGreaterThanOrEqual(80);
    expect(wins).toBeLessThanOrEqual(120);
  }
});

test('the seed, players and pawns decide the races', () => {
  const quick = ['--games', '20', '--players', '2', '--pawns', '1'];
  const lines = races(...quick, '--seed', 'a');
  expect(new Set(lines.map(({ winner }) => winner))).toEqual(new Set([0, 1]));
  expect(races(...quick, '--seed', 'a')).toEqual(lines);
  expect(races(...quick, '--seed', 'b')).not.toEqual(lines);
  expect(simulate(...quick).stdout).toContain('20 of 20 games finished');
});

test('races are saved as the app exports them', () => {
  const folder = test.info().outputPath('races');
  races('--games', '1', '--pawns', '2', '--save', folder);
  const file = JSON.parse(readFileSync(`${folder}/race-1.inundo.json`, 'utf8'));
  expect(file).toMatchObject({ type: 'race', version: 1, data: { setup: { pawnsEach: 2 } } });
});

test('wrong calls exit with 2, and a folder that cannot be written with 1', () => {
  const calls = [['--players', '1'], ['--players', '5'], ['--pawns', '0'], ['--short']];
  expect(calls.map((args) => simulate(...args).status)).toEqual([2, 2, 2, 2]);
  const file = test.info().outputPath('file');
  writeFileSync(file, '');
  expect(simulate('--games', '1', '--save', file).status).toBe(1);
});
