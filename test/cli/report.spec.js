import { expect, test } from '@playwright/test';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankSheet } from '../../src/games/inundo/sheet/sheet.ts';
import { inundo } from '../e2e/support/server.js';
import { asFile, workedLesson } from '../games/inundo/support/worked-lesson.js';

function report(content, ...flags) {
  const path = test.info().outputPath('lesson.json');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return inundo('report', path, ...flags);
}

test('prints each village’s four parts, as JSON and for people', () => {
  const file = asFile(workedLesson({ name: 'Class\u001b[2J', idleDice: [6, 6, 6, 6] }));
  const { tables, differences } = JSON.parse(report(file, '--json').stdout);
  expect(differences).toEqual(['floods']);
  expect(tables[0].villages[0]).toMatchObject({
    village: 'building',
    flooded: 30,
    points: -3,
    breakdown: { unprotected: 224 / 6, measures: -80 / 6, placement: 0, luck: 6 },
  });
  const { stdout } = report(file);
  expect(stdout).toMatch(/Dam +1 +−3 +30 +37\.3 +−13\.3 +0 +\+6\n/);
  expect(stdout).toContain('they differ in floods');
  expect(stdout).not.toContain('\u001b');
  expect(report(file, '--language', 'cs').stdout).toContain('Obec Dam plánovala nejlépe');
});

test('agrees with the games that simulate saves', () => {
  const folder = test.info().outputPath('games');
  const simulated = JSON.parse(
    inundo('simulate', '--games', '1', '--json', '--save', folder).stdout,
  );
  const { stdout } = inundo('report', join(folder, readdirSync(folder)[0]), '--json');
  const essentials = ({ villages }) =>
    villages.map(({ village, flooded, points, won }) => [village, flooded, points, won]);
  expect(essentials(JSON.parse(stdout).tables[0])).toEqual(essentials(simulated));
});

test('reports a game that has not begun', () => {
  const lesson = workedLesson();
  lesson.tables[0].moves = [];
  const [table] = JSON.parse(report(asFile(lesson), '--json').stdout).tables;
  expect(table).toMatchObject({ finished: false, dice: [], remarks: [], findings: [] });
  expect(report(asFile(lesson)).stdout).toMatch(/Dam +– +0 +0/);
  expect(table.villages[0]).toMatchObject({
    flooded: 0,
    place: null,
    won: false,
    breakdown: { luck: 0 },
  });
});

test('invents no results for a table kept on a score sheet', () => {
  const lesson = workedLesson();
  const [table] = lesson.tables;
  Object.assign(table, { moves: [], sheet: blankSheet(lesson.pack, table.setup) });
  const { tables } = JSON.parse(report(asFile(lesson), '--json').stdout);
  expect(tables).toMatchObject([{ scoreSheet: true, villages: [] }]);
  expect(report(asFile(lesson)).stdout).toContain('Table 1: kept on a score sheet');
});

test('says why a file cannot be reported', () => {
  const file = asFile(workedLesson());
  const illegal = structuredClone(file);
  illegal.data.tables[0].moves.unshift({ type: 'roll' });
  for (const [{ status, stdout, stderr }, reason] of [
    [report('houses,floods'), 'not a file from Inundo Classroom'],
    [report(JSON.stringify(file).slice(0, 500)), 'damaged'],
    [report(illegal), 'damaged'],
    [report({ ...file, version: 99 }), 'newer version'],
    [report({ ...file, type: 'pack' }), 'does not hold one lesson'],
    [inundo('report', test.info().outputPath('absent.json')), 'no such file'],
    [inundo('report', test.info().outputDir), 'cannot be read'],
  ]) {
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(reason);
  }
  expect(inundo('report').status).toBe(2);
});
