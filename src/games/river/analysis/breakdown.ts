import { at, range, sumBy } from '../../../common/lists.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Pack } from '../pack/pack.ts';
import { expectedDamage } from '../rules/damage.ts';
import type { FloodRecord, Table } from '../rules/state.ts';
import { Coalitions, type Reading } from './shares.ts';

export const BREAKDOWN_PARTS = [
  'unprotected',
  'own',
  'neighbours',
  'dam',
  'night',
  'luck',
] as const;

/**
 * Millions that add up to a village's damage. The first four are means over the six floods, `luck`
 * is what the die made of them, and `night` is what evacuating saved or cost.
 */
export type Breakdown = Record<(typeof BREAKDOWN_PARTS)[number], number>;

type Played = Pick<Table, 'pack' | 'history' | 'villages'>;

const meanDamage =
  (pack: Pack): Reading =>
  (site, stretch) =>
    expectedDamage(pack, site, stretch);

/** By seat. */
export function roundBreakdowns(pack: Pack, record: FloodRecord): Breakdown[] {
  const coalitions = new Coalitions(pack, record);
  return record.villages.map(({ ifWaited, ifEvacuated, evacuated, drowned }, seat) => {
    const { bare, alone, withoutDam, real } = coalitions.steps(seat, meanDamage(pack));
    return {
      unprotected: bare,
      own: alone - bare,
      neighbours: withoutDam - alone,
      dam: real - withoutDam + drowned,
      night: evacuated ? ifEvacuated - ifWaited : 0,
      luck: ifWaited - real,
    };
  });
}

export function meanBreakdown(all: readonly Breakdown[], count = all.length): Breakdown {
  const parts = BREAKDOWN_PARTS.map((part) => [part, sumBy(all, (one) => one[part]) / count]);
  return Object.fromEntries(parts) as Breakdown;
}

/** By seat, over the rounds so far. */
export function breakdownsOf({ pack, history, villages }: Played): Breakdown[] {
  const rounds = history.map((record) => roundBreakdowns(pack, record));
  return villages.map((_, seat) =>
    meanBreakdown(
      rounds.map((round) => at(round, seat)),
      1,
    ),
  );
}

/** What one village's measures did to another's expected damage. Above 0, they harmed it. */
export interface Influence {
  from: Seat;
  to: Seat;
  damage: number;
}

const known = new WeakMap<FloodRecord, number[][]>();

function neighbourShares(pack: Pack, record: FloodRecord): number[][] {
  const coalitions = new Coalitions(pack, record);
  const shares =
    known.get(record) ??
    record.villages.map((_, seat) => coalitions.shares(seat, meanDamage(pack)).neighbours);
  known.set(record, shares);
  return shares;
}

/** Who helped and who harmed whom, for every pair. A village's add up to its `neighbours`. */
export function influencesOf({ pack, history, villages }: Played): Influence[] {
  const rounds = history.map((record) => neighbourShares(pack, record));
  return range(villages.length).flatMap((to) =>
    range(to).map((from) => ({
      from,
      to,
      damage: sumBy(rounds, (round) => at(at(round, to), from)),
    })),
  );
}
