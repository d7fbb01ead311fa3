import { KINDS } from '../../../common/kinds.ts';
import { sum } from '../../../common/lists.ts';
import type { Effect } from '../pack/effects.ts';
import { DIE_FACES } from '../pack/floods.ts';
import { capacityOf, reachOf } from '../rules/covers.ts';
import { activeEffects, isInPlay, isModifier } from '../rules/effects.ts';
import type { BuiltMeasure, Conditions, VillageState } from '../rules/state.ts';
import { upkeepOf } from '../rules/upkeep.ts';
import type { CardNotes, MeasureNote } from './card-notes.ts';
import { addCover, type Shelter } from './cuts.ts';
import type { Terrain } from './terrain.ts';
import type { Marks, YearOutlook } from './year-outlook.ts';

/** How many measures a lasting discount is expected to serve in a round, of all kinds together. */
const BUILDS_PER_ROUND = 1.5;
const FLOODS = DIE_FACES.length;

/**
 * What one round should bring a village, on average over its six floods. Houses are summed over
 * the six, in whole numbers, so that the order in which cards were added changes nothing.
 */
export class RoundForecast {
  private marks: Marks = [];
  private saved = 0;

  private constructor(
    readonly round: number,
    private readonly terrain: Terrain,
    private readonly floods: YearOutlook,
    readonly modifiers: readonly Effect[],
    private readonly shelter: Shelter,
    /** The damage with no marks. */
    private harm: number,
    /** Yields and discounts, less upkeep. */
    public cash: number,
    /** For each insurance, the houses that earn 1 gold. */
    private policies: readonly number[],
  ) {}

  static of(notes: CardNotes, conditions: Conditions, village: VillageState): RoundForecast {
    const { round } = conditions;
    const { terrain } = notes;
    const floods = terrain.inRound(round);
    const effects = activeEffects(conditions, village);
    const modifiers = effects.filter(isModifier);
    const bare = terrain.noShelter();
    const forecast = new RoundForecast(
      round,
      terrain,
      floods,
      modifiers,
      bare,
      floods.reached,
      0,
      [],
    );
    for (const effect of effects) forecast.countEffect(effect);
    for (const built of village.built) {
      if (isInPlay(built, round)) forecast.countMeasure(built, notes.onMeasure(built.measure));
    }
    return forecast.placeMarks();
  }

  get damage(): number {
    return Math.max(0, this.harm - this.saved) / FLOODS;
  }

  /** With one more measure, which is additive and paid for. */
  withMeasure(built: BuiltMeasure, note: MeasureNote): RoundForecast {
    if (!isInPlay(built, this.round)) return this;
    const forecast = this.copyWith(note.card.lasting);
    forecast.countMeasure(built, note);
    if (note.card.lasting.length > 0) return forecast.placeMarks();
    return forecast.placeMarks(this.marksWith(this.capacityOf(built, note), note));
  }

  /** With the effects of one more additive card. */
  withEffects(effects: readonly Effect[]): RoundForecast {
    return effects.length === 0 ? this : this.copyWith(effects).placeMarks();
  }

  capacityOf(built: BuiltMeasure, { measure }: MeasureNote): number {
    return capacityOf(built, measure, this.round, this.modifiers);
  }

  /** The damage with so many more marks in a measure's reach. */
  damageWith(capacity: number, note: MeasureNote): number {
    return Math.max(0, this.harm - sum(this.marksWith(capacity, note))) / FLOODS;
  }

  /** Payouts are rounded down, which costs about half a gold each. */
  payoutFor(damage: number): number {
    let payout = 0;
    for (const houses of this.policies) payout += Math.max(0, (damage + 0.5) / houses - 0.5);
    return payout;
  }

  private copyWith(effects: readonly Effect[]): RoundForecast {
    const { round, terrain, floods, modifiers, shelter, harm, cash, policies } = this;
    const copy = new RoundForecast(
      round,
      terrain,
      floods,
      modifiers,
      shelter.slice(),
      harm,
      cash,
      policies,
    );
    for (const effect of effects) copy.countEffect(effect);
    return copy;
  }

  private marksWith(capacity: number, { footprint }: MeasureNote): Marks {
    const { floods, shelter, marks } = this;
    return capacity === 0 ? marks : floods.marksWith(shelter, marks, footprint, capacity);
  }

  private placeMarks(marks = this.floods.marksUnder(this.shelter)): this {
    this.marks = marks;
    this.saved = sum(marks);
    return this;
  }

  private countMeasure(built: BuiltMeasure, note: MeasureNote): void {
    addCover(this.shelter, note.footprint, this.capacityOf(built, note));
    this.cash -= upkeepOf(note.measure, this.modifiers);
  }

  private countEffect(effect: Effect): void {
    const { amount } = effect;
    switch (effect.type) {
      case 'protect':
        addCover(this.shelter, this.terrain.footprintOf(reachOf(effect)), amount);
        break;
      case 'relief':
        this.harm -= amount * FLOODS;
        break;
      case 'exposure':
        this.harm += amount * this.floods.floodsFrom(effect.source);
        break;
      case 'overflow':
        this.harm += (effect.houses?.length ?? 0) * this.floods.floodsFrom(effect.source);
        break;
      case 'insurance':
        this.policies = [...this.policies, amount].sort((a, b) => a - b);
        break;
      case 'income':
        this.cash += amount;
        break;
      case 'price':
        this.cash -= (amount * BUILDS_PER_ROUND) / (effect.kind ? KINDS.length : 1);
        break;
    }
  }
}
