import type { MayorId } from '../rules/setup.ts';
import type { Simulation } from './simulate.ts';
import type { GroupSummary, Summary } from './statistics.ts';

const PLANNERS: readonly MayorId[] = ['planner', 'planner', 'planner', 'planner'];

/** The tables that a pack's balance is judged by. */
export const BALANCE_TABLES = {
  planners: { mayors: PLANNERS, short: false },
  shortPlanners: { mayors: PLANNERS, short: true },
  novices: { mayors: ['novice', 'novice', 'novice', 'novice'], short: false },
  plannerAndNovices: { mayors: ['planner', 'novice', 'novice', 'novice'], short: false },
  rivalTastes: { mayors: ['engineer', 'naturalist', 'planner', 'planner'], short: false },
} as const satisfies Record<string, Omit<Simulation, 'seed'>>;

export type BalanceTable = keyof typeof BALANCE_TABLES;

export interface BalanceLine {
  id: string;
  table: BalanceTable;
  /** Shares are from 0 to 1. Where there are several figures, each must be within the bounds. */
  figures: readonly number[];
  isShare: boolean;
  min: number | null;
  max: number | null;
  holds: boolean;
}

interface Target extends Omit<BalanceLine, 'id' | 'figures' | 'holds'> {
  read(summary: Summary): number[];
}

function share(
  table: BalanceTable,
  min: number | null,
  max: number | null,
  read: Target['read'],
): Target {
  return { table, isShare: true, min, max, read };
}

function count(table: BalanceTable, min: number, max: number | null, read: Target['read']): Target {
  return { table, isShare: false, min, max, read };
}

function ofMayor({ byMayor, all }: Summary, mayor: MayorId): GroupSummary {
  return byMayor.find(({ id }) => id === mayor) ?? all;
}

function naturalistLead(valueOf: (group: GroupSummary) => number): Target['read'] {
  return (summary) => [
    valueOf(ofMayor(summary, 'naturalist')) - valueOf(ofMayor(summary, 'engineer')),
  ];
}

const villageWins: Target['read'] = ({ byVillage }) => byVillage.map(({ winShare }) => winShare);
const seatWins: Target['read'] = ({ bySeat }) => bySeat.map(({ winShare }) => winShare);

/** A mean that differs by less than this could not be seen in a class. */
const NOTICEABLE = 0.5;

const TARGETS = {
  medianFlooded: count('planners', 65, 85, ({ all }) => [all.flooded.median]),
  medianPoints: count('planners', 15, 35, ({ all }) => [all.points.median]),
  thrownOut: share('planners', null, 0.1, ({ all }) => [all.thrownOutShare]),
  villageWins: share('planners', 0.2, 0.3, villageWins),
  seatWins: share('planners', 0.15, 0.35, seatWins),
  leastBuilt: share('planners', 0.02, null, ({ measures }) => [
    Math.min(1, ...measures.map(({ builtShare }) => builtShare)),
  ]),
  shortVillageWins: share('shortPlanners', 0.18, 0.32, villageWins),
  shortSeatWins: share('shortPlanners', 0.15, 0.35, seatWins),
  novicesLasting: share('novices', 0.55, 0.9, ({ all }) => [1 - all.thrownOutShare]),
  plannerWins: share('plannerAndNovices', 0.5, null, (summary) => [
    ofMayor(summary, 'planner').winShare,
  ]),
  engineerEarlyLead: count(
    'rivalTastes',
    NOTICEABLE,
    null,
    naturalistLead((group) => group.meanFloodedByYear[0] ?? 0),
  ),
  naturalistPointLead: count(
    'rivalTastes',
    NOTICEABLE,
    null,
    naturalistLead(({ points }) => points.mean),
  ),
} satisfies Record<string, Target>;

export type BalanceLineId = keyof typeof TARGETS;

/** Holds the tables' results against what the standard pack is tuned for. */
export function judgeBalance(
  summaries: Readonly<Record<BalanceTable, Summary>>,
): (BalanceLine & { id: BalanceLineId })[] {
  return (Object.keys(TARGETS) as BalanceLineId[]).map((id) => {
    const { read, ...target } = TARGETS[id];
    const { table, min, max } = target;
    const figures = read(summaries[table]);
    const holds = figures.every((figure) => figure >= (min ?? figure) && figure <= (max ?? figure));
    return { id, ...target, figures, holds };
  });
}
