import { countEn } from '../../../common/language.ts';
import {
  BALANCE_TABLES,
  judgeBalance,
  type BalanceLine,
  type BalanceLineId,
  type BalanceTable,
} from '../bots/balance.ts';
import { simulateGame } from '../bots/simulate.ts';
import { Statistics, type Summary } from '../bots/statistics.ts';
import type { Pack } from '../pack/pack.ts';
import { percent, textTable } from '../../../common/text-table.ts';
import type { BalanceOptions, Progress } from '../../../classroom/game-commands.ts';

type StartProgress = (games: number) => Progress;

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

function playTables(
  pack: Pack,
  { games, seed }: BalanceOptions,
  startProgress: StartProgress,
): Record<BalanceTable, Summary> {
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

export function balance(pack: Pack, options: BalanceOptions, startProgress: StartProgress): void {
  const { games, seed } = options;
  const lines = judgeBalance(playTables(pack, options, startProgress));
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
