import type { Command } from 'commander';
import { countEn } from '../../common/language.ts';
import {
  BALANCE_TABLES,
  judgeBalance,
  type BalanceLine,
  type BalanceLineId,
  type BalanceTable,
} from '../../games/inundo/bots/balance.ts';
import { simulateGame } from '../../games/inundo/bots/simulate.ts';
import { Statistics, type Summary } from '../../games/inundo/bots/statistics.ts';
import type { Pack } from '../../games/inundo/pack/pack.ts';
import { packOption, seedOption, wholeNumber } from '../options.ts';
import { startProgress } from '../progress.ts';
import { readPack } from '../read-pack.ts';
import { percent, textTable } from '../text-table.ts';

const MAX_GAMES = 1_000_000;

const TABLE_NAMES: Record<BalanceTable, string> = {
  planners: 'Four planners',
  shortPlanners: 'Four planners, short game',
  novices: 'Four novices',
  plannerAndNovices: 'A planner, three novices',
  rivalTastes: 'Engineer, naturalist, two planners',
};

const LINE_NAMES: Record<BalanceLineId, string> = {
  medianFlooded: 'Median flooded houses',
  medianPoints: 'Median points',
  thrownOut: 'Thrown out',
  villageWins: 'Wins by village',
  seatWins: 'Wins by seat',
  leastBuilt: 'Games with the rarest measure',
  shortVillageWins: 'Wins by village',
  shortSeatWins: 'Wins by seat',
  novicesLasting: 'Last to the election',
  plannerWins: 'The planner wins',
  engineerEarlyLead: 'Engineer floods less in year 1, by',
  naturalistPointLead: 'Naturalist has more points, by',
};

interface Options {
  pack?: string;
  games: number;
  seed: string;
  json?: true;
}

function playTables(pack: Pack, { games, seed }: Options): Record<BalanceTable, Summary> {
  const tables = Object.entries(BALANCE_TABLES);
  const progress = startProgress(games * tables.length);
  const summaries = tables.map(([name, table]) => {
    const statistics = new Statistics(pack);
    for (let number = 1; number <= games; number++) {
      statistics.add(simulateGame(pack, { ...table, seed }, number).result);
      progress.tick();
    }
    return [name, statistics.summary()] as const;
  });
  progress.stop();
  return Object.fromEntries(summaries) as Record<BalanceTable, Summary>;
}

function printTarget({ min, max, isShare }: BalanceLine): string {
  const print = (bound: number): string => (isShare ? `${Math.round(bound * 100)}%` : `${bound}`);
  if (min === null) return `at most ${print(max ?? Infinity)}`;
  return max === null ? `at least ${print(min)}` : `${print(min)} to ${print(max)}`;
}

function printFigures({ figures, isShare }: BalanceLine): string {
  return figures.map((figure) => (isShare ? percent(figure) : Number(figure.toFixed(1)))).join(' ');
}

async function balance(options: Options): Promise<void> {
  const { games, seed } = options;
  const pack = await readPack(options.pack);
  const lines = judgeBalance(playTables(pack, options));
  if (options.json) {
    console.log(JSON.stringify({ games, seed, holds: lines.every(({ holds }) => holds), lines }));
    return;
  }
  const heading = ['Table', 'Figure', 'Target', 'Measured', 'Holds'];
  const rows = lines.map((line) => [
    TABLE_NAMES[line.table],
    LINE_NAMES[line.id],
    printTarget(line),
    printFigures(line),
    line.holds ? 'yes' : 'NO',
  ]);
  const villages = pack.villages.map(({ id }) => id).join(', ');
  console.log(
    `${pack.name.en}: ${countEn(games, 'game', 'games')} at each table, seed "${seed}"\n`,
  );
  console.log(textTable([heading, ...rows], heading.length));
  console.log(`\nVillages: ${villages}. Seats count from the round-1 leader.`);
}

export function register(program: Command): void {
  program
    .command('balance')
    .description('hold a pack against the standard pack’s balance targets')
    .addOption(packOption())
    .option('--games <number>', 'how many games at each table', wholeNumber(1, MAX_GAMES), 2000)
    .addOption(seedOption())
    .option('--json', 'print the lines as JSON')
    .action(balance);
}
