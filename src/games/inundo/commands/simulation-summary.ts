import { countEn } from '../../../common/language.ts';
import { at } from '../../../common/lists.ts';
import type { Simulation } from '../bots/simulate.ts';
import type { GroupSummary, Spread, Summary } from '../bots/statistics.ts';
import type { Pack } from '../pack/pack.ts';
import { percent, textTable } from '../../../common/text-table.ts';

function printSpread({ median, low, high }: Spread): string {
  return `${median} (${low} to ${high})`;
}

function groupRow(name: string, group: GroupSummary): string[] {
  return [
    name,
    printSpread(group.flooded),
    group.meanFloodedByYear.map((flooded) => flooded.toFixed(1)).join(' + '),
    printSpread(group.points),
    percent(group.thrownOutShare),
    percent(group.winShare),
  ];
}

export function printSummary(pack: Pack, simulation: Simulation, summary: Summary): string {
  const { seed, mayors, short } = simulation;
  const games = countEn(
    summary.games,
    short ? 'short game' : 'game',
    short ? 'short games' : 'games',
  );
  const groups = textTable([
    ['', 'Flooded', 'Mean by year', 'Points', 'Thrown out', 'Wins'],
    groupRow('All', summary.all),
    [],
    ...summary.byVillage.map((group) => groupRow(`Village ${group.id}`, group)),
    [],
    ...summary.bySeat.map((group, seat) => groupRow(`Seat ${seat + 1}`, group)),
    [],
    ...summary.byMayor.map((group) => groupRow(`Mayor ${group.id}`, group)),
  ]);
  const measures = textTable([
    ['Measure', 'Taken', 'Built'],
    ...summary.measures.map(({ takenShare, builtShare }, card) => [
      at(pack.measures, card).name.en,
      percent(takenShare),
      percent(builtShare),
    ]),
  ]);
  return [
    `${pack.name.en}: ${games} with seed "${seed}", played by ${mayors.join(', ')}`,
    groups,
    'Flooded houses and points: the median (10th to 90th percentile). Seat 1 leads round 1.',
    measures,
    'Taken, built: the share of games in which some village did so.',
  ].join('\n\n');
}
