import { at } from '../../../common/lists.ts';
import type { Effect } from '../pack/effects.ts';
import type { Measure } from '../pack/pack.ts';
import { KINDS } from '../../../common/kinds.ts';
import { capacityOf, reachOf } from '../rules/covers.ts';
import { isInPlay } from '../rules/effects.ts';
import type { BuiltMeasure, Conditions, VillageState } from '../rules/state.ts';
import { upkeepOf } from '../rules/upkeep.ts';
import { addCover, type Shelter, type Terrain, type YearOutlook } from './terrain.ts';

/** How many measures a lasting discount is expected to serve in a round, of all kinds together. */
const BUILDS_PER_ROUND = 1.5;
const NO_POLICIES: readonly number[] = [];

/** What one round should bring a village, on average over its six floods. */
export class RoundForecast {
  readonly damage: number;
  /** Yields and discounts, less upkeep. */
  cash = 0;
  private readonly floods: YearOutlook;
  private readonly shelter: Shelter;
  /** The damage with no marks. */
  private harm: number;
  /** For each insurance, the houses that earn 1 gold. */
  private policies: readonly number[] = NO_POLICIES;

  constructor(
    private readonly terrain: Terrain,
    readonly conditions: Conditions,
    village: VillageState,
    readonly effects: readonly Effect[],
  ) {
    const { pack, round } = conditions;
    this.floods = terrain.inRound(round);
    this.shelter = terrain.noShelter();
    this.harm = this.floods.reached;
    for (const effect of this.effects) this.countEffect(effect);
    for (const built of village.built) {
      if (!isInPlay(built, round)) continue;
      const measure = at(pack.measures, built.measure);
      const capacity = capacityOf(built, measure, round, this.effects);
      addCover(this.shelter, at(terrain.measureFootprints, built.measure), capacity);
      this.cash -= upkeepOf(measure, this.effects);
    }
    this.damage = Math.max(0, this.harm - this.floods.saved(this.shelter));
  }

  /** The damage with one more measure, which has no effects of its own. */
  damageWith(built: BuiltMeasure, measure: Measure): number {
    const capacity = capacityOf(built, measure, this.conditions.round, this.effects);
    const footprint = at(this.terrain.measureFootprints, built.measure);
    return Math.max(0, this.harm - this.floods.saved(this.shelter, footprint, capacity));
  }

  /** Payouts are rounded down, which costs about half a gold each. */
  payoutFor(damage: number): number {
    let payout = 0;
    for (const houses of this.policies) payout += Math.max(0, (damage + 0.5) / houses - 0.5);
    return payout;
  }

  private countEffect(effect: Effect): void {
    const { amount, source, kind, houses } = effect;
    switch (effect.type) {
      case 'protect':
        addCover(this.shelter, this.terrain.footprintOf(reachOf(effect)), amount);
        break;
      case 'relief':
        this.harm -= amount;
        break;
      case 'exposure':
        this.harm += amount * this.floods.chanceOf(source);
        break;
      case 'overflow':
        this.harm += (houses?.length ?? 0) * this.floods.chanceOf(source);
        break;
      case 'insurance':
        this.policies = [...this.policies, amount];
        break;
      case 'income':
        this.cash += amount;
        break;
      case 'price':
        this.cash -= (amount * BUILDS_PER_ROUND) / (kind ? KINDS.length : 1);
        break;
    }
  }
}
