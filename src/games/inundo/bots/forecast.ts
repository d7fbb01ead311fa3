import { at } from '../../../common/lists.ts';
import { unwrap } from '../../../common/result.ts';
import type { Effect, EffectType } from '../pack/effects.ts';
import { kindOf, type Measure } from '../pack/pack.ts';
import { KINDS, type Kind } from '../../../common/kinds.ts';
import { buildOne, hasInPlay, newlyBuilt, priceOf } from '../rules/building.ts';
import { activeEffects, isInPlay } from '../rules/effects.ts';
import { pointsOf, printedPoints } from '../rules/points.ts';
import type { Card } from '../rules/setup.ts';
import type { Conditions, TableState, VillageState } from '../rules/state.ts';
import { upkeepOf } from '../rules/upkeep.ts';
import { changed, villageCard } from '../rules/villages.ts';
import { marketOf, POINT_WORTH, type Market } from './market.ts';
import { gainOf, NO_GAIN, worthOf, type Outlook } from './outlook.ts';
import { RoundForecast } from './round-forecast.ts';
import { terrainOf } from './terrain.ts';

/** In houses: what a mayor adds for each measure of a kind that it prefers. */
const LIKING = 9;
/** The rounds left at which a missing kind of measure is as likely to be built as not. */
const ROUNDS_TO_FIND_KIND = 0.7;

/** When a mayor is looking ahead. */
export type Moment = Conditions & Pick<TableState, 'lastRound' | 'phase'>;

/** What building one measure would bring, whether or not the village can afford it yet. */
export interface Prospect {
  measure: Card;
  price: number;
  gain: Outlook;
  worth: number;
}

function withUpkeepPaid(village: VillageState): VillageState {
  if (!village.built.some(({ isUnpaid }) => isUnpaid)) return village;
  const built = village.built.map(({ measure, round, endsIn }) => ({
    measure,
    round,
    endsIn,
    isUnpaid: false,
  }));
  return changed(village, { built });
}

function forecastRounds(moment: Moment, village: VillageState): RoundForecast[] {
  const { pack, round, lastRound, event, hardTime } = moment;
  const terrain = terrainOf(pack);
  const now = { pack, round, event, hardTime };
  const rounds = [new RoundForecast(terrain, now, village, activeEffects(now, village))];
  const keptUp = withUpkeepPaid(village);
  let effects: Effect[] | null = null;
  for (let later = round + 1; later <= lastRound; later++) {
    const conditions = { pack, round: later, event: null, hardTime: null };
    // With no events, effects change only when a measure expires.
    if (!effects || keptUp.built.some(({ endsIn }) => endsIn === later)) {
      effects = activeEffects(conditions, keptUp);
    }
    rounds.push(new RoundForecast(terrain, conditions, keptUp, effects));
  }
  return rounds;
}

const ONCE_ONLY: readonly EffectType[] = ['gold', 'tokens', 'points', 'advantages'];

/** The kinds of measure whose number changes what the village's cards do. */
function countedKinds({ pack, event, hardTime }: Moment, village: VillageState): Kind[] {
  const kinds: Kind[] = [];
  const collect = ({ effects }: { effects: readonly Effect[] }): void => {
    for (const { type, condition } of effects) {
      if (condition && 'kind' in condition && !ONCE_ONLY.includes(type)) kinds.push(condition.kind);
    }
  };
  collect(villageCard(pack, village));
  if (event !== null) collect(at(pack.events, event));
  if (hardTime !== null) collect(at(pack.hardTimes, hardTime));
  for (const { measure } of village.built) collect(at(pack.measures, measure));
  for (const { advantage } of village.played) collect(at(pack.advantages, advantage));
  return kinds;
}

/** The rest of a village's game if it builds no more. Later rounds are taken to have no events. */
export class Forecast {
  readonly outlook: Outlook;
  readonly worth: number;
  readonly roundsLeft: number;
  private readonly market: Market;
  private readonly rounds: RoundForecast[];
  private readonly builtKinds: Kind[] = [];
  private countedKinds: Kind[] | null = null;

  constructor(
    readonly moment: Moment,
    private readonly likes: readonly Kind[],
    readonly village: VillageState,
  ) {
    const { pack, round, lastRound } = moment;
    this.market = marketOf(pack, lastRound);
    this.roundsLeft = lastRound - round;
    this.rounds = forecastRounds(moment, village);
    let liking = 0;
    for (const built of village.built) {
      const kind = kindOf(at(pack.measures, built.measure));
      if (kind && !this.builtKinds.includes(kind)) this.builtKinds.push(kind);
      liking += this.likingFor(kind);
    }
    let houses = 0;
    let gold = this.savingsWorth(village.gold);
    for (const forecast of this.rounds) {
      houses -= forecast.damage;
      gold += this.flowWorth(forecast, forecast.cash, forecast.payoutFor(forecast.damage));
    }
    const points = pointsOf(pack, village);
    const allKinds = this.bonusWorth(this.builtKinds.length);
    this.outlook = {
      houses,
      points: POINT_WORTH * (points.total - points.allKinds),
      allKinds,
      gold,
      liking,
    };
    this.worth = worthOf(this.outlook);
  }

  get damageNow(): number {
    return at(this.rounds, 0).damage;
  }

  /** The same mayor's forecast for a changed village, or at another moment. */
  given(village: VillageState, moment = this.moment): Forecast {
    return new Forecast(moment, this.likes, village);
  }

  prospectOf(card: Card): Prospect {
    const { moment, village } = this;
    const measure = at(moment.pack.measures, card);
    const price = priceOf(moment, village, card);
    let gain = NO_GAIN;
    if (!hasInPlay(moment, village, card)) {
      gain = this.isPlain(measure) ? this.addedGain(card, price) : this.recountedGain(card, price);
    }
    return { measure: card, price, gain, worth: worthOf(gain) };
  }

  /** Whether building it would leave the village's effects as they are. */
  private isPlain({ effects, kind }: Measure): boolean {
    this.countedKinds ??= countedKinds(this.moment, this.village);
    return effects.length === 0 && !this.countedKinds.includes(kind);
  }

  private recountedGain(card: Card, price: number): Outlook {
    const loan = Math.max(0, price - this.village.gold);
    const borrower = changed(this.village, { hand: [card], gold: this.village.gold + loan });
    const builder = unwrap(buildOne(this.moment, borrower, card));
    const { outlook } = this.given(builder);
    const debt = this.savingsWorth(builder.gold) - this.savingsWorth(builder.gold - loan);
    return gainOf(this.outlook, { ...outlook, gold: outlook.gold - debt });
  }

  /** Equals `recountedGain` for a plain measure, and is several times faster. */
  private addedGain(card: Card, price: number): Outlook {
    const { moment, village, builtKinds } = this;
    const measure = at(moment.pack.measures, card);
    const built = newlyBuilt(moment, card);
    let houses = 0;
    let gold = this.savingsWorth(village.gold - price) - this.savingsWorth(village.gold);
    for (const forecast of this.rounds) {
      if (!isInPlay(built, forecast.conditions.round)) break;
      const damage = forecast.damageWith(built, measure);
      const payout = forecast.payoutFor(damage) - forecast.payoutFor(forecast.damage);
      houses += forecast.damage - damage;
      gold += this.flowWorth(forecast, -upkeepOf(measure, forecast.effects), payout);
    }
    const kind = kindOf(measure);
    const kinds = builtKinds.length + (!kind || builtKinds.includes(kind) ? 0 : 1);
    return {
      houses,
      points: POINT_WORTH * printedPoints(moment.pack, measure),
      allKinds: this.bonusWorth(kinds) - this.outlook.allKinds,
      gold,
      liking: this.likingFor(kind),
    };
  }

  /** Gold beyond what the remaining builds could use is worth nothing. */
  private savingsWorth(gold: number): number {
    const { pack, round, lastRound, phase } = this.moment;
    const { goldWorth, meanPrice } = this.market;
    const nextDraft = phase === 'upkeep' ? round : round + 1;
    const shortfall = Math.max(0, pack.rules.builds * meanPrice - pack.rules.subsidy);
    const usable = meanPrice + (lastRound - nextDraft + 1) * shortfall;
    return Math.min(gold, usable) * at(goldWorth, nextDraft);
  }

  /** Cash comes before a round's draft, and this round's is in hand. A payout comes after it. */
  private flowWorth(
    { conditions: { round } }: RoundForecast,
    cash: number,
    payout: number,
  ): number {
    const { goldWorth } = this.market;
    const cashWorth = round > this.moment.round ? cash * at(goldWorth, round) : 0;
    return cashWorth + payout * at(goldWorth, round + 1);
  }

  private bonusWorth(kindsBuilt: number): number {
    const chanceOfEach = this.roundsLeft / (this.roundsLeft + ROUNDS_TO_FIND_KIND);
    let worth = POINT_WORTH * this.moment.pack.rules.allKindsBonus;
    for (let kinds = kindsBuilt; kinds < KINDS.length; kinds++) worth *= chanceOfEach;
    return worth;
  }

  private likingFor(kind: Kind | undefined): number {
    return kind && this.likes.includes(kind) ? LIKING : 0;
  }
}
