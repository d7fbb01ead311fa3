import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asciiGrid, houses } from '../test/support/valley-town.js';

/** The command says what it has used as it ends. */
const METER = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

export default function () {
  const folder = mkdtempSync(join(tmpdir(), 'town-'));
  const [terrain, map, out] = ['ground.asc', 'map.geojson', 'town.json'].map((name) =>
    join(folder, name),
  );
  writeFileSync(terrain, asciiGrid(2000, 5));
  writeFileSync(map, JSON.stringify(houses()));
  const flags = ['--terrain', terrain, '--buildings', map, '--q100', '100', '--out', out];
  const printed = execFileSync('node', ['--import', METER, 'lib/inundo.js', 'town', ...flags], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    String(printed).trim().split('\n').at(-1),
  );
  const { size } = statSync(out);
  rmSync(folder, { recursive: true });
  return [
    ['Building 2 × 2 km, CPU', (userCPUTime + systemCPUTime) / 1e6, 's', 30],
    ['Its peak memory', maxRSS / 1000, 'MB', 500],
    ['Its file', size / 1000, 'kB', 1000],
  ].map(([name, value, unit, limit]) => ({ name, value, unit, limit }));
}
