import { at, sumBy } from '../../common/lists.ts';
import type { Effect } from '../pack/effects.ts';
import type { Pack } from '../pack/pack.ts';
import { KINDS, type Kind } from '../pack/vocabulary.ts';
import { coversOf } from '../rules/covers.ts';
import { activeEffects, totalAmount } from '../rules/effects.ts';
import { pointsOf } from '../rules/points.ts';
import { yearOfRound } from '../rules/setup.ts';
import type { Conditions, TableState, VillageState } from '../rules/state.ts';
import { upkeepDue } from '../rules/upkeep.ts';
import { marketOf, POINT_WORTH, type Market } from './market.ts';
import { terrainOf, type Terrain } from './terrain.ts';

/** In houses: what a mayor adds for each measure of a kind that it prefers. */
const LIKING = 9;
/** The rounds left at which a missing kind of measure is as likely to be built as not. */
const ROUNDS_TO_FIND_KIND = 0.7;
const BUILDS_PER_ROUND = 1.5;

/** How a village stands if it builds no more, part by part. All are in houses; more is better. */
export interface Outlook {
  /** Minus the damage expected in the remaining rounds. */
  houses: number;
  points: number;
  /** The bonus for all four kinds, as far as it is likely. */
  allKinds: number;
  /** Gold in hand and to come, by what it will buy. */
  gold: number;
  liking: number;
}

export function worthOf({ houses, points, allKinds, gold, liking }: Outlook): number {
  return houses + points + allKinds + gold + liking;
}

export function gainOf(before: Outlook, after: Outlook): Outlook {
  return {
    houses: after.houses - before.houses,
    points: after.points - before.points,
    allKinds: after.allKinds - before.allKinds,
    gold: after.gold - before.gold,
    liking: after.liking - before.liking,
  };
}

function withUpkeepPaid(village: VillageState): VillageState {
  if (!village.built.some(({ isUnpaid }) => isUnpaid)) return village;
  return { ...village, built: village.built.map((built) => ({ ...built, isUnpaid: false })) };
}

/** Looks ahead from one moment of a game. Later rounds are taken to have no events. */
export class Forecaster {
  private readonly pack: Pack;
  private readonly terrain: Terrain;
  private readonly market: Market;
  private readonly laterRounds: Conditions[] = [];
  /** The first round in which gold in hand could still be spent on something else. */
  private readonly spendingRound: number;
  readonly now: Conditions;

  constructor(
    private readonly table: TableState,
    private readonly likes: readonly Kind[],
  ) {
    const { pack, round, lastRound, event, hardTime, phase } = table;
    this.pack = pack;
    this.terrain = terrainOf(pack);
    this.market = marketOf(pack, lastRound);
    this.now = { pack, round, event, hardTime };
    this.spendingRound = phase === 'upkeep' ? round : round + 1;
    for (let later = round + 1; later <= lastRound; later++) {
      this.laterRounds.push({ pack, round: later, event: null, hardTime: null });
    }
  }

  get roundsLeft(): number {
    return this.laterRounds.length;
  }

  /** The same mayor in the game's last round, with no event. */
  atLastRound(): Forecaster {
    const { table, likes } = this;
    return new Forecaster({ ...table, round: table.lastRound, event: null, hardTime: null }, likes);
  }

  outlookOf(village: VillageState): Outlook {
    let damage = this.expectedDamage(this.now, village);
    let houses = -damage;
    let gold = this.savingsWorth(village.gold) + this.payoutWorth(this.now, village, damage);
    const keptUp = withUpkeepPaid(village);
    for (const conditions of this.laterRounds) {
      damage = this.expectedDamage(conditions, keptUp);
      houses -= damage;
      gold += this.cashFlow(conditions, keptUp) * at(this.market.goldWorth, conditions.round);
      gold += this.payoutWorth(conditions, keptUp, damage);
    }
    const { total, allKinds } = pointsOf(this.pack, village);
    return {
      houses,
      points: POINT_WORTH * (total - allKinds),
      allKinds: POINT_WORTH * this.pack.rules.allKindsBonus * this.chanceOfAllKinds(village),
      gold,
      liking: LIKING * sumBy(this.likes, (kind) => this.countBuilt(village, kind)),
    };
  }

  expectedDamage(conditions: Conditions, village: VillageState): number {
    const year = yearOfRound(this.pack, conditions.round);
    const floods = this.terrain.year(year);
    let harm = floods.reached - this.terrain.housesSaved(year, coversOf(conditions, village));
    for (const { source, amount } of activeEffects(conditions, village, 'exposure')) {
      harm += amount * floods.chanceOf(source);
    }
    for (const { source, houses = [] } of activeEffects(conditions, village, 'overflow')) {
      harm += houses.length * floods.chanceOf(source);
    }
    return Math.max(0, harm - totalAmount(activeEffects(conditions, village, 'relief')));
  }

  /** Gold beyond what the remaining builds could use is worth nothing. */
  private savingsWorth(gold: number): number {
    const { builds, subsidy } = this.pack.rules;
    const { goldWorth, meanPrice } = this.market;
    const rounds = this.table.lastRound - this.spendingRound + 1;
    const usable = meanPrice + rounds * Math.max(0, builds * meanPrice - subsidy);
    return Math.min(gold, usable) * at(goldWorth, this.spendingRound);
  }

  private payoutWorth(conditions: Conditions, village: VillageState, damage: number): number {
    // Payouts are rounded down, which costs half a gold on average.
    const payout = sumBy(activeEffects(conditions, village, 'insurance'), ({ amount }) =>
      Math.max(0, (damage + 0.5) / amount - 0.5),
    );
    return payout * at(this.market.goldWorth, conditions.round + 1);
  }

  private cashFlow(conditions: Conditions, village: VillageState): number {
    const extraCost = ({ amount, kind }: Effect): number =>
      (amount * BUILDS_PER_ROUND) / (kind ? KINDS.length : 1);
    return (
      totalAmount(activeEffects(conditions, village, 'income')) -
      sumBy(upkeepDue(conditions, village), ({ cost }) => cost) -
      sumBy(activeEffects(conditions, village, 'price'), extraCost)
    );
  }

  private countBuilt(village: VillageState, kind: Kind): number {
    return sumBy(village.built, ({ measure }) =>
      at(this.pack.measures, measure).kind === kind ? 1 : 0,
    );
  }

  private chanceOfAllKinds(village: VillageState): number {
    const missing = sumBy(KINDS, (kind) => (this.countBuilt(village, kind) === 0 ? 1 : 0));
    return (this.roundsLeft / (this.roundsLeft + ROUNDS_TO_FIND_KIND)) ** missing;
  }
}
