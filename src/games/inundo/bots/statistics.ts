import { at, mapped, sum, sumBy } from '../../../common/lists.ts';
import type { Pack } from '../pack/pack.ts';
import { MAYOR_IDS } from '../rules/setup.ts';
import type { GameResult, VillageResult } from './simulate.ts';

export interface Spread {
  mean: number;
  /** The 10th percentile, the median and the 90th percentile. */
  low: number;
  median: number;
  high: number;
  /** How often each value came up, from the lowest. */
  counts: readonly { value: number; count: number }[];
}

/** Of a group of villages: all, or those of one kind, seat or mayor. Shares are from 0 to 1. */
export interface GroupSummary {
  played: number;
  flooded: Spread;
  points: Spread;
  meanFloodedByYear: readonly number[];
  thrownOutShare: number;
  /** Of the villages in the group. A shared win counts for each winner. */
  winShare: number;
}

export interface MeasureSummary {
  id: string;
  /** The shares of games in which some village took it in a draft, and built it. */
  takenShare: number;
  builtShare: number;
}

/** Plain data, so that a worker can post it. */
export interface Summary {
  games: number;
  all: GroupSummary;
  byVillage: readonly (GroupSummary & { id: string })[];
  byMayor: readonly (GroupSummary & { id: string })[];
  /** From the round-1 leader. */
  bySeat: readonly GroupSummary[];
  measures: readonly MeasureSummary[];
}

function countUp<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function spreadOf(histogram: ReadonlyMap<number, number>): Spread {
  const counts = [...histogram]
    .map(([value, count]) => ({ value, count }))
    .sort((a, b) => a.value - b.value);
  const total = sum([...histogram.values()]);
  const quantile = (share: number): number => {
    let seen = 0;
    return counts.find(({ count }) => (seen += count) >= share * total)?.value ?? 0;
  };
  const mean = sumBy(counts, ({ value, count }) => value * count) / Math.max(1, total);
  return { mean, low: quantile(0.1), median: quantile(0.5), high: quantile(0.9), counts };
}

class Group {
  private played = 0;
  private thrownOut = 0;
  private wins = 0;
  private readonly flooded = new Map<number, number>();
  private readonly points = new Map<number, number>();
  private floodedByYear: number[] = [];

  add(village: VillageResult): void {
    this.played++;
    this.thrownOut += Number(village.thrownOut);
    this.wins += Number(village.won);
    countUp(this.flooded, village.flooded);
    countUp(this.points, village.points);
    this.floodedByYear = mapped(
      village.floodedByYear,
      (flooded, year) => flooded + (this.floodedByYear[year] ?? 0),
    );
  }

  summary(): GroupSummary {
    const perVillage = (total: number): number => total / Math.max(1, this.played);
    return {
      played: this.played,
      flooded: spreadOf(this.flooded),
      points: spreadOf(this.points),
      meanFloodedByYear: this.floodedByYear.map(perVillage),
      thrownOutShare: perVillage(this.thrownOut),
      winShare: perVillage(this.wins),
    };
  }
}

function groupsFor(ids: readonly string[]): Map<string, Group> {
  return new Map(ids.map((id) => [id, new Group()]));
}

function summariesOf(groups: ReadonlyMap<string, Group>): (GroupSummary & { id: string })[] {
  return [...groups]
    .map(([id, group]) => ({ id, ...group.summary() }))
    .filter(({ played }) => played > 0);
}

/** Takes in any number of games in the same memory: it keeps counts, not games. */
export class Statistics {
  private games = 0;
  private readonly all = new Group();
  private readonly byVillage: Map<string, Group>;
  private readonly byMayor = groupsFor(MAYOR_IDS);
  private readonly bySeat: Group[] = [];
  private readonly taken = new Map<string, number>();
  private readonly built = new Map<string, number>();

  constructor(private readonly pack: Pack) {
    this.byVillage = groupsFor(pack.villages.map(({ id }) => id));
  }

  add({ villages }: GameResult): void {
    this.games++;
    while (this.bySeat.length < villages.length) this.bySeat.push(new Group());
    for (const [seat, village] of villages.entries()) {
      this.all.add(village);
      this.byVillage.get(village.village)?.add(village);
      this.byMayor.get(village.mayor)?.add(village);
      at(this.bySeat, seat).add(village);
    }
    const taken = new Set<string>();
    const built = new Set<string>();
    for (const village of villages) {
      for (const id of village.taken) taken.add(id);
      for (const id of village.built) built.add(id);
    }
    for (const id of taken) countUp(this.taken, id);
    for (const id of built) countUp(this.built, id);
  }

  summary(): Summary {
    const shareOf = (games = 0): number => games / Math.max(1, this.games);
    return {
      games: this.games,
      all: this.all.summary(),
      byVillage: summariesOf(this.byVillage),
      byMayor: summariesOf(this.byMayor),
      bySeat: this.bySeat.map((group) => group.summary()),
      measures: this.pack.measures.map(({ id }) => ({
        id,
        takenShare: shareOf(this.taken.get(id)),
        builtShare: shareOf(this.built.get(id)),
      })),
    };
  }
}
