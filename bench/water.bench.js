import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadSource } from '../scripts/load-source.js';
import { valley } from '../test/water/support/cases.js';

const HOUR = 3600;

/** CPU seconds from before the solver starts, and the megabytes that it has taken. */
async function measure(start, floodCase, seconds) {
  const [cpu, memory] = [process.cpuUsage(), process.memoryUsage().external];
  const solver = await start(floodCase);
  const megabytes = (process.memoryUsage().external - memory) / 1e6;
  solver.advanceTo(seconds);
  const { user, system } = process.cpuUsage(cpu);
  return { solver, megabytes, seconds: (user + system) / 1e6 };
}

/** With walls all round, since landlab lets water out in another way. */
async function besideLandlab(python, startFlood) {
  const floodCase = { ...valley(), open: [] };
  const folder = mkdtempSync(join(tmpdir(), 'landlab-'));
  const file = join(folder, 'case.json');
  writeFileSync(
    file,
    JSON.stringify({ ...floodCase, ground: [...floodCase.ground], seconds: HOUR }),
  );
  const script = fileURLToPath(new URL('peer.py', import.meta.url));
  const theirs = JSON.parse(execFileSync(python, [script, file], { maxBuffer: 2 ** 26 }));
  rmSync(folder, { recursive: true });
  const ours = await measure(startFlood, floodCase, HOUR);
  const gaps = [...ours.solver.depth()].flatMap((depth, cell) =>
    Math.max(depth, theirs.depth[cell]) > 0.05 ? Math.abs(depth - theirs.depth[cell]) : [],
  );
  return [
    ['One hour in a closed valley', ours.seconds, 's'],
    ['The same in landlab', theirs.seconds, 's'],
    [
      'Mean difference in depth where wet',
      (100 * gaps.reduce((a, b) => a + b)) / gaps.length,
      'cm',
    ],
  ];
}

export default async function () {
  const water = await loadSource('bench/water.ts');
  const { startFlood, startPlainFlood } = water;
  const fast = await measure(startFlood, valley(), 4 * HOUR);
  const large = await measure(startFlood, valley({ valleys: 10 }), 4 * HOUR);
  const plain = await measure(startPlainFlood, valley(), 4 * HOUR);
  const town = await water.shippedTown();
  const hundredYears = water.siteCase(town, water.forcingOf(town, { kind: 'river', years: 100 }));
  const shipped = await measure(startFlood, hundredYears, 12 * HOUR);
  const { LANDLAB_PYTHON } = process.env;
  return [
    ['Four hours in a valley of 160 × 120 cells', fast.seconds, 's'],
    ['The same in the plain solver', plain.seconds, 's'],
    ['WebAssembly’s share of that time', (100 * fast.seconds) / plain.seconds, '%', 10],
    ['Time at ten times the cells', large.seconds / fast.seconds, '×', 12],
    ['Memory at ten times the cells', large.megabytes / fast.megabytes, '×', 12],
    ['Twelve hours of Q100 on the shipped town', shipped.seconds, 's', 3],
    ...(LANDLAB_PYTHON ? await besideLandlab(LANDLAB_PYTHON, startFlood) : []),
  ].map(([name, value, unit, limit]) => ({ name, value, unit, limit }));
}
