import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { inundo } from '../e2e/support/server.js';

const CALLS = JSON.parse(readFileSync('test/fixtures/formats/v1/commands.json', 'utf8'));

const linesOf = (text) => text.split('\n').filter(Boolean);
/** The best buy now counts a measure's later rounds, which release 1 left out. */
const corrected = (line) => line.replace(/(The best buy was [^.]*\. [^.]*\.)[^"]*/, '$1');
const parse = (line) => JSON.parse(line);

/** Later releases may add fields and lines. */
for (const { args, status, stdout: released, stderr } of CALLS) {
  const stdout = released.map(corrected);
  test(`inundo ${args.join(' ')} prints what release 1 printed`, () => {
    const run = inundo(...args);
    expect(run.status, run.stderr).toBe(status);
    expect(linesOf(run.stderr)).toEqual(expect.arrayContaining(stderr));
    const printed = linesOf(run.stdout).map(corrected);
    if (args.includes('--json')) expect(printed.map(parse)).toMatchObject(stdout.map(parse));
    else expect(printed.filter((line) => stdout.includes(line))).toEqual(stdout);
  });
}
