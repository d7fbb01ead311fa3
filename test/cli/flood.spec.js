import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { inundo } from '../e2e/support/server.js';

const HEADER =
  'ncols 10\nnrows 4\nxllcorner 1000\nyllcorner 2000\ncellsize 10\nNODATA_value -9999\n';
const FLAT = HEADER + `${'300 '.repeat(10)}\n`.repeat(4);
const BASIN = { terrain: 'ground.asc', roughness: 0.03, minutes: 60 };

function flood(fields, { grid = FLAT, flags = [] } = {}) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const path = test.info().outputPath('case.json');
  writeFileSync(test.info().outputPath('ground.asc'), grid);
  writeFileSync(
    path,
    typeof fields === 'string' ? fields : JSON.stringify({ ...BASIN, ...fields }),
  );
  return inundo('flood', path, ...flags);
}

test('fills a basin with the rain and the inflow, and writes its depths', () => {
  const depths = test.info().outputPath('depth.asc');
  const inflows = [{ at: [1005, 2015], radius: 1, flow: [[0, 0.1]] }];
  const run = flood(
    { rain: [[0, 60]], inflows, gauges: [[1095, 2035]] },
    { flags: ['--json', '--depth', depths] },
  );
  const { gauges, volume } = JSON.parse(run.stdout);
  expect(volume.in).toBeCloseTo(0.06 * 4000 + 0.1 * 3600, 0);
  expect(volume.end).toBeCloseTo(volume.in, 0);
  expect(gauges[0].depth).toBeCloseTo(0.15, 2);
  expect(gauges[0].level).toBeCloseTo(300.15, 2);
  expect(gauges[0].arrival).toBeGreaterThan(1);
  const written = readFileSync(depths, 'utf8');
  expect(written).toMatch(/xllcorner\s+1000\b/);
  expect(Number(written.trim().split(/\s+/).at(-1))).toBeCloseTo(0.15, 2);
});

test('a levee keeps the inflow on its own side', () => {
  const { stdout } = flood(
    {
      inflows: [{ at: [1005, 2015], radius: 1, flow: [[0, 0.1]] }],
      levees: [
        {
          line: [
            [1050, 2000],
            [1050, 2040],
          ],
          crest: 301,
        },
      ],
      gauges: [
        [1025, 2025],
        [1075, 2025],
      ],
    },
    { flags: ['--json'] },
  );
  const [wet, dry] = JSON.parse(stdout).gauges;
  expect(wet.depth).toBeCloseTo(0.18, 2);
  expect(dry).toMatchObject({ maxDepth: 0, arrival: null });
});

for (const [what, fields, grid, named] of [
  ['a negative roughness', { roughness: -1 }, FLAT, /roughness:/],
  ['an unknown field', { minuts: 3 }, FLAT, /minuts:/],
  ['a gauge off the terrain', { gauges: [[0, 0]] }, FLAT, /gauges\[0\]:/],
  ['broken JSON', '{\n"minutes": 3,\n}', FLAT, /line 3/i],
  ['a word in the grid', {}, FLAT.replace('300 \n', 'x \n'), /line 7/i],
  ['a grid past the limit', {}, HEADER.replace(/s \d+/g, 's 90000'), /90,000|90000/],
]) {
  test(`names the cause of ${what}`, () => {
    const run = flood(fields, { grid });
    expect(run.stderr).toMatch(named);
    expect(run.status).toBe(1);
  });
}
