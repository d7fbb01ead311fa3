import { KINDS, type Kind } from '../../../common/kinds.ts';
import { unwrap } from '../../../common/result.ts';
import type { Effect } from '../pack/effects.ts';
import { buildOne, hasInPlay, newlyBuilt, priceUnder } from '../rules/building.ts';
import { activeEffects, isInPlay } from '../rules/effects.ts';
import { pointsOf } from '../rules/points.ts';
import type { Card } from '../rules/setup.ts';
import type { VillageState } from '../rules/state.ts';
import { upkeepOf, type Bill } from '../rules/upkeep.ts';
import { changed } from '../rules/copies.ts';
import { notesOn, type CardNotes, type MeasureNote } from './card-notes.ts';
import { marketOf, POINT_WORTH, type Market } from './market.ts';
import { gainOf, NO_GAIN, worthOf, type Outlook } from './outlook.ts';
import { RoundsAhead, type Moment } from './rounds-ahead.ts';

/** In houses: what a mayor adds for each measure of a kind that it prefers. */
const LIKING = 9;
/** The rounds left at which a missing kind of measure is as likely to be built as not. */
const ROUNDS_TO_FIND_KIND = 0.7;

/** What building one measure would bring, whether or not the village can afford it yet. */
export interface Prospect {
  measure: Card;
  price: number;
  gain: Outlook;
  worth: number;
}

/** The rest of a village's game if it builds no more. Later rounds are taken to have no events. */
export class Forecast {
  readonly roundsLeft: number;
  private readonly notes: CardNotes;
  private readonly market: Market;
  private readonly rounds: RoundsAhead;
  /** By card. */
  private readonly prospects: (Prospect | undefined)[];
  /** A bit for each kind that it has built. */
  private readonly builtKinds: number = 0;
  private knownOutlook: Outlook | null = null;
  private priceEffects: readonly Effect[] | null = null;

  /** An earlier forecast saves work, and never changes the result. */
  constructor(
    readonly moment: Moment,
    private readonly likes: readonly Kind[],
    readonly village: VillageState,
    earlier?: Forecast,
  ) {
    const { pack, round, lastRound } = moment;
    const like = earlier?.moment.pack === pack && earlier.moment.lastRound === lastRound && earlier;
    this.notes = like ? like.notes : notesOn(pack);
    this.market = like ? like.market : marketOf(pack, lastRound);
    this.roundsLeft = lastRound - round;
    this.rounds = earlier?.rounds.areOf(moment, village)
      ? earlier.rounds
      : new RoundsAhead(this.notes, moment, village, earlier?.rounds);
    this.prospects =
      earlier && this.differsOnlyInHand(earlier)
        ? earlier.prospects
        : new Array<Prospect>(pack.measures.length);
    for (const { measure } of village.built)
      this.builtKinds |= this.notes.onMeasure(measure).kindBit;
  }

  get outlook(): Outlook {
    return (this.knownOutlook ??= this.lookAhead());
  }

  get worth(): number {
    return worthOf(this.outlook);
  }

  get damageNow(): number {
    return this.rounds.now.damage;
  }

  /** The same mayor's forecast for a changed village, or at another moment. */
  given(village: VillageState, moment = this.moment): Forecast {
    return new Forecast(moment, this.likes, village, this);
  }

  priceOf(card: Card): number {
    this.priceEffects ??= activeEffects(this.moment, this.village, 'price');
    return priceUnder(this.priceEffects, this.notes.onMeasure(card).measure);
  }

  /** Whether building it would change no price, and bring no gold. */
  isPlain(card: Card): boolean {
    return this.rounds.isSteadyNow && this.notes.onMeasure(card).measure.effects.length === 0;
  }

  prospectOf(card: Card): Prospect {
    let prospect = this.prospects[card];
    if (!prospect) {
      const price = this.priceOf(card);
      const gain = this.gainOf(card, price);
      prospect = { measure: card, price, gain, worth: worthOf(gain) };
      this.prospects[card] = prospect;
    }
    return prospect;
  }

  /** What paying a bill would add, if all that hangs on it is this round's marks. */
  worthOfPaying({ measure, cost }: Bill): number | null {
    const { now } = this.rounds;
    const { built, gold } = this.village;
    const note = this.notes.onMeasure(measure);
    const unpaid = built.find((one) => one.measure === measure && isInPlay(one, now.round));
    if (!unpaid || note.card.lasting.length > 0) return null;
    const paid = { measure, round: unpaid.round, endsIn: unpaid.endsIn, isUnpaid: false };
    const damage = now.damageWith(now.capacityOf(paid, note) - now.capacityOf(unpaid, note), note);
    const payout = now.payoutFor(damage) - now.payoutFor(now.damage);
    const spent = this.savingsWorth(gold) - this.savingsWorth(gold - cost);
    return now.damage - damage + this.flowWorth(now.round, 0, payout) - spent;
  }

  /** As between a village's picks and its building. */
  private differsOnlyInHand({ moment, likes, village, rounds }: Forecast): boolean {
    const { built, played, gold, tokens, awarded } = this.village;
    return (
      rounds.now === this.rounds.now &&
      likes === this.likes &&
      (moment.phase === 'upkeep') === (this.moment.phase === 'upkeep') &&
      village.built === built &&
      village.played === played &&
      village.gold === gold &&
      village.tokens === tokens &&
      village.awarded === awarded
    );
  }

  private lookAhead(): Outlook {
    const { moment, village } = this;
    let liking = 0;
    for (const { measure } of village.built)
      liking += this.likingFor(this.notes.onMeasure(measure));
    let houses = 0;
    let gold = this.savingsWorth(village.gold);
    for (const forecast of this.rounds.all) {
      const { round, damage, cash } = forecast;
      houses -= damage;
      gold += this.flowWorth(round, cash, forecast.payoutFor(damage));
    }
    const { total, allKinds } = pointsOf(moment.pack, village);
    const points = POINT_WORTH * (total - allKinds);
    return { houses, points, allKinds: this.bonusWorth(this.builtKinds), gold, liking };
  }

  private gainOf(card: Card, price: number): Outlook {
    if (hasInPlay(this.moment, this.village, card)) return NO_GAIN;
    const { isAdditive, hasInstantEffects } = this.notes.onMeasure(card).card;
    return isAdditive && !hasInstantEffects && this.rounds.isSteadyNow
      ? this.addedGain(card, price)
      : this.recountedGain(card, price);
  }

  private recountedGain(card: Card, price: number): Outlook {
    const loan = Math.max(0, price - this.village.gold);
    const borrower = changed(this.village, { hand: [card], gold: this.village.gold + loan });
    const builder = unwrap(buildOne(this.moment, borrower, card));
    const { houses, points, allKinds, gold, liking } = this.given(builder).outlook;
    const debt = this.savingsWorth(builder.gold) - this.savingsWorth(builder.gold - loan);
    return gainOf(this.outlook, { houses, points, allKinds, gold: gold - debt, liking });
  }

  /** Equals `recountedGain` for a measure that changes no other card, and is much faster. */
  private addedGain(card: Card, price: number): Outlook {
    const { moment, village, builtKinds } = this;
    const note = this.notes.onMeasure(card);
    const built = newlyBuilt(moment, card);
    let houses = 0;
    let gold = this.savingsWorth(village.gold - price) - this.savingsWorth(village.gold);
    for (const before of this.rounds.all) {
      if (!isInPlay(built, before.round)) break;
      const after = note.card.lasting.length > 0 ? before.withMeasure(built, note) : null;
      const damage = after ? after.damage : before.damageWith(before.capacityOf(built, note), note);
      const cash = after ? after.cash - before.cash : -upkeepOf(note.measure, before.modifiers);
      const payout = (after ?? before).payoutFor(damage) - before.payoutFor(before.damage);
      houses += before.damage - damage;
      gold += this.flowWorth(before.round, cash, payout);
    }
    return {
      houses,
      points: POINT_WORTH * note.points,
      allKinds: this.bonusWorth(builtKinds | note.kindBit) - this.bonusWorth(builtKinds),
      gold,
      liking: this.likingFor(note),
    };
  }

  /** Gold beyond what the remaining builds could use is worth nothing. */
  private savingsWorth(gold: number): number {
    const { pack, round, lastRound, phase } = this.moment;
    const { goldWorth, meanPrice } = this.market;
    const nextDraft = phase === 'upkeep' ? round : round + 1;
    const shortfall = Math.max(0, pack.rules.builds * meanPrice - pack.rules.subsidy);
    const usable = meanPrice + (lastRound - nextDraft + 1) * shortfall;
    return Math.min(gold, usable) * (goldWorth[nextDraft] ?? 0);
  }

  /** Cash comes before a round's draft, and this round's is in hand. A payout comes after it. */
  private flowWorth(round: number, cash: number, payout: number): number {
    const { goldWorth } = this.market;
    const cashWorth = round > this.moment.round ? cash * (goldWorth[round] ?? 0) : 0;
    return cashWorth + payout * (goldWorth[round + 1] ?? 0);
  }

  private bonusWorth(builtKinds: number): number {
    const chanceOfEach = this.roundsLeft / (this.roundsLeft + ROUNDS_TO_FIND_KIND);
    let worth = POINT_WORTH * this.moment.pack.rules.allKindsBonus;
    for (let kind = 0; kind < KINDS.length; kind++) {
      if (!(builtKinds & (1 << kind))) worth *= chanceOfEach;
    }
    return worth;
  }

  private likingFor({ kindBit, measure }: MeasureNote): number {
    return kindBit && this.likes.length > 0 && this.likes.includes(measure.kind) ? LIKING : 0;
  }
}
