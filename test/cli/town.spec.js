import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { inundo } from '../e2e/support/server.js';
import { asciiGrid, CORNER, houses, xyz } from '../support/valley-town.js';

const HOUSES = JSON.stringify(houses());
const ZIP = zipSync({ 'sheet/ground.asc': strToU8(asciiGrid()), 'read me.pdf': strToU8('%PDF') });

function town([name, ground], buildings = HOUSES, ...flags) {
  const [terrain, map] = [name, 'map.geojson'].map((file) => test.info().outputPath(file));
  writeFileSync(terrain, ground);
  writeFileSync(map, buildings);
  return inundo(
    'town',
    '--terrain',
    terrain,
    '--buildings',
    map,
    '--q100',
    '40',
    '--json',
    ...flags,
  );
}

test('builds the same town from a grid, a ZIP and points, and keeps no names', () => {
  const out = test.info().outputPath('town.inundo.json');
  const built = JSON.parse(town(['ground.asc', asciiGrid()], HOUSES, '--out', out).stdout);
  expect(built.buildings).toBe(60);
  expect(built.floods.map(({ years }) => years)).toEqual([1, 5, 20, 100, 500]);
  for (const figure of ['flooded', 'hectares']) {
    const figures = built.floods.map((flood) => flood[figure]);
    expect(figures).toEqual(figures.toSorted((a, b) => a - b));
    expect(figures[4]).toBeGreaterThan(figures[1]);
  }
  expect(built.floods[4].flooded).toBeLessThan(50);
  expect(readFileSync(out, 'utf8')).not.toMatch(/Resident|Hidden/);
  expect(JSON.parse(town(['download.zip', ZIP]).stdout)).toEqual(built);
  const points = xyz((point) => point.join(';').replace('.', ','));
  expect(JSON.parse(town(['points.txt', points]).stdout).floods[3].hectares).toBeCloseTo(
    built.floods[3].hectares,
    0,
  );
});

const flat = asciiGrid().replace(/\d+\.\d\d/g, '200');
const REFUSED = {
  'point clouds cannot be read': [['sheet.laz', 'LASF\0\0\0\0']],
  'ZIP is damaged or cut short': [['download.zip', ZIP.slice(0, 3000)]],
  'without their minus signs': [['points.xyz', xyz(([x, y, z]) => `${-x} ${-y} ${z}`)]],
  'do not overlap': [['ground.asc', asciiGrid(1000, 10, { ...CORNER, west: CORNER.west + 9000 })]],
  'map export is damaged': [['ground.asc', asciiGrid()], HOUSES.slice(0, 900)],
  'less than 200 m across': [['ground.asc', asciiGrid(100)]],
  'too flat': [['ground.asc', flat]],
};
for (const [cause, files] of Object.entries(REFUSED)) {
  test(`says: ${cause}`, () => {
    expect(town(...files)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });
}
