import { expect, test } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { inundo } from '../e2e/support/server.js';

const TABLES = 'test/fixtures/tables';

function check(...args) {
  const { status, stdout } = inundo('check', ...args, '--json');
  return { status, ...JSON.parse(stdout) };
}

test('checks the standard pack, by default, id or folder', () => {
  const standard = check();
  expect(standard).toMatchObject({ status: 0, ok: true, problems: [] });
  expect(standard.counts).toEqual({ measures: 48, events: 20, advantages: 25, hardTimes: 12 });
  expect(standard.floods.slice(0, 6).map(({ houses }) => houses.length)).toEqual([
    10, 14, 12, 10, 14, 14,
  ]);
  expect(check('standard')).toEqual(standard);
  expect(check('scenarios/standard')).toEqual(standard);
});

test('reads the same table however it was saved or typed', () => {
  const expected = check(`${TABLES}/ok-clean.csv`);
  const housesIn = ({ floods }) => floods.map(({ houses }) => houses);
  const changed = 'A5 B1 B2 B3 K5 L1 L2 L3 P1 P2 P3 P4'.split(' ');
  expect(housesIn(expected)).toEqual([changed, ...housesIn(check()).slice(1)]);
  expect(expected.floods[0].name.cs).toBe('Průtrž mračen nad Žďárem');
  const names = readdirSync(TABLES).filter((name) => name.startsWith('ok-'));
  expect(names).toHaveLength(6);
  // A table with Czech names only keeps the pack's English ones.
  const inCzech = (result) => ({
    ...result,
    floods: result.floods.map((flood) => ({ ...flood, name: flood.name.cs })),
  });
  for (const name of names)
    expect(inCzech(check(`${TABLES}/${name}`)), name).toEqual(inCzech(expected));
});

const REFUSED = {
  'bad-unknown-row.csv': [4, 'stream', 'no row Q; rows are A–P'],
  'bad-became-a-date.csv': [5, 'forest', 'turned into a date; write the row letter too'],
  'bad-missing-die.csv': [null, null, 'Year 2 has no flood for die 4'],
};

for (const [name, [row, column, cause]] of Object.entries(REFUSED)) {
  test(`refuses ${name}`, () => {
    const problem = {
      severity: 'error',
      table: 'floods',
      row,
      column,
      message: expect.stringContaining(cause),
    };
    expect(check(`${TABLES}/${name}`)).toMatchObject({ status: 1, ok: false, problems: [problem] });
  });
}

test('reads a workbook and a pack file', () => {
  const fromFile = check('test/fixtures/formats/v1/pack.inundo.json');
  expect(fromFile.floods[0].name.cs).toBe('Průtrž mračen nad Žďárem');
  expect(check('test/fixtures/libreoffice/workbook.xlsx')).toEqual(fromFile);
});

test('tells people what is wrong', () => {
  expect(inundo('check', `${TABLES}/bad-unknown-row.csv`, '--language', 'cs')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Povodně, řádek 4, Potok: Řada Q neexistuje'),
  });
  expect(inundo('check', 'nowhere.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('does not exist'),
  });
});

test('simulate plays a table laid over the standard pack, and refuses a wrong one', () => {
  const simulate = (name) =>
    inundo(
      'simulate',
      '--pack',
      `${TABLES}/${name}`,
      '--games',
      '30',
      '--mayors',
      'idle',
      '--json',
    );
  const standard = inundo('simulate', '--games', '30', '--mayors', 'idle', '--json');
  const edited = simulate('ok-clean.csv');
  expect(edited.status).toBe(0);
  expect(edited.stdout).not.toBe(standard.stdout);
  expect(simulate('bad-unknown-row.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no row Q'),
  });
});
