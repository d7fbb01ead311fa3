import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../lib/inundo.js', import.meta.url));
const REPORT_USAGE = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

/** CPU time is summed over all threads, so it is what one core would need, start-up included. */
function simulate(games, ...flags) {
  const preload = `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', preload, CLI, 'simulate', '--games', String(games), '--seed', 'bench', ...flags],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`inundo simulate failed: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, memory: maxRSS };
}

/** How far the seats' shares of 2,000 four-player races are from a quarter, in points. */
function raceBias() {
  const call = [CLI, 'simulate', '--game', 'babinsky', '--games', '2000', '--json'];
  const { stdout } = spawnSync(process.execPath, call, { encoding: 'utf8' });
  const winners = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).winner);
  const shareOf = (seat) =>
    (100 * winners.filter((winner) => winner === seat).length) / winners.length;
  return Math.max(...[0, 1, 2, 3].map((seat) => Math.abs(shareOf(seat) - 25)));
}

export default async () => {
  const few = simulate(1000);
  const many = simulate(10_000);
  return [
    { name: '1,000 four-planner games, CPU time', value: few.seconds, unit: 's', limit: 3.1 },
    {
      name: '10,000 games against 1,000, CPU time',
      value: many.seconds / few.seconds,
      unit: '×',
      limit: 11,
    },
    {
      name: '10,000 games against 1,000, peak memory',
      value: many.memory / few.memory,
      unit: '×',
      limit: 1.25,
    },
    {
      name: '1,000 games of One River’s novices, CPU time',
      value: simulate(1000, '--game', 'river', '--mayors', Array(8).fill('novice').join()).seconds,
      unit: 's',
      limit: 10,
    },
    {
      name: '2,000 races, a seat’s wins off a quarter',
      value: raceBias(),
      unit: 'points',
      limit: 5,
    },
  ];
};
