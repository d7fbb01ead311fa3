import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inundo } from '../e2e/support/server.js';

function games(...args) {
  const { status, stdout, stderr } = inundo('simulate', '--json', ...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('simulate prints one line for each game, the same for the same seed', () => {
  const lines = games('--games', '3', '--seed', 'a', '--mayors', 'idle,planner');
  expect(lines).toHaveLength(3);
  expect(games('--games', '2', '--seed', 'a', '--mayors', 'idle,planner')).toEqual(
    lines.slice(0, 2),
  );
  expect(lines[0].dice).toHaveLength(6);
  expect(lines[0].villages.find(({ mayor }) => mayor === 'idle')).toMatchObject({
    village: expect.any(String),
    flooded: expect.any(Number),
    floodedByYear: [expect.any(Number), expect.any(Number), expect.any(Number)],
    points: expect.any(Number),
    thrownOut: true,
    won: false,
    built: [],
  });
});

test('simulate plays a short game of a pack given by its path', () => {
  const path = test.info().outputPath('rules.csv');
  writeFileSync(path, 'rule,value\nshort_limit,5\n');
  const [{ dice, villages }] = games('--games', '1', '--short', '--pack', path, '--mayors', 'idle');
  expect(dice).toHaveLength(4);
  expect(villages).toMatchObject([{ thrownOut: true, floodedByYear: [expect.any(Number), 0] }]);
});

test('simulate sums up by village, seat, mayor and measure', () => {
  const { stdout } = inundo('simulate', '--games', '5', '--mayors', 'engineer,novice');
  for (const row of ['All', 'Village \\w+', 'Seat 2', 'Mayor engineer', 'River levee']) {
    expect(stdout).toMatch(new RegExp(`^${row} .*\\d%$`, 'm'));
  }
});

test('simulate saves each game as a lesson file', () => {
  const folder = test.info().outputPath('games');
  const [{ dice }] = games('--games', '2', '--save', folder);
  expect(readdirSync(folder)).toEqual(['lesson-1.inundo.json', 'lesson-2.inundo.json']);
  const { type, data } = JSON.parse(readFileSync(join(folder, 'lesson-1.inundo.json'), 'utf8'));
  expect(type).toBe('lesson');
  expect(data.tables[0].setup.deal.dice).toEqual(dice);
});

test('simulate plays Babinský', () => {
  const lines = games('--game', 'babinsky', '--games', '2', '--players', '2', '--pawns', '1');
  const line = { finished: true, turns: expect.any(Number), winner: expect.any(Number) };
  expect(lines).toMatchObject([line, line]);
});

for (const [args, status, message] of [
  [['--mayors', 'wizard'], 2, 'The mayors are idle'],
  [['--mayors', 'idle,idle,idle,idle,idle'], 2, 'at most 4'],
  [['--players', '3'], 2, '--players needs --game babinsky'],
  [['--game', 'babinsky', '--short'], 2, '--short needs --game inundo'],
  [['--games', '0'], 2, 'whole number'],
  [['--pack', 'no-such-pack'], 1, 'no-such-pack'],
  [['--games', '1', '--save', 'package.json'], 1, 'Cannot save'],
]) {
  test(`simulate ${args.join(' ')} exits with ${status}`, () => {
    expect(inundo('simulate', ...args)).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
}
