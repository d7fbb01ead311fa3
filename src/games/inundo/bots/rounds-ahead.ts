import { at, missing } from '../../../common/lists.ts';
import type { BuiltMeasure, Conditions, TableState, VillageState } from '../rules/state.ts';
import { withUpkeepPaid } from '../rules/upkeep.ts';
import type { CardNotes } from './card-notes.ts';
import { RoundForecast } from './round-forecast.ts';

/** When a mayor is looking ahead. */
export type Moment = Conditions & Pick<TableState, 'lastRound' | 'phase'>;

function isSameBuild(one: BuiltMeasure, other: BuiltMeasure | undefined): boolean {
  if (one === other) return true;
  return one.measure === other?.measure && one.round === other.round && one.endsIn === other.endsIn;
}

function hasConditionalCard(notes: CardNotes, { card, built, played }: VillageState): boolean {
  for (const { measure } of built) if (notes.onMeasure(measure).card.isConditional) return true;
  for (const { advantage } of played) if (notes.advantages[advantage]?.isConditional) return true;
  return at(notes.villages, card).isConditional;
}

/**
 * A village's rounds from this one on; the later ones are taken to have no events. Most villages
 * that a mayor weighs are one that it knows with a card more, so their rounds start from that.
 */
export class RoundsAhead {
  readonly now: RoundForecast;
  /** This round first. */
  readonly all: RoundForecast[];
  /** Whether one more measure would leave what the village's cards do as it is. */
  private readonly isSteady: boolean;
  /** And what this round's event and hard times do. */
  readonly isSteadyNow: boolean;

  constructor(
    private readonly notes: CardNotes,
    private readonly moment: Moment,
    private readonly village: VillageState,
    known?: RoundsAhead,
  ) {
    const { pack, round, lastRound, event, hardTime } = moment;
    const base = known?.leadsTo(moment, village) ? known : undefined;
    this.isSteady = base !== undefined || !hasConditionalCard(notes, village);
    this.isSteadyNow =
      this.isSteady &&
      !(event !== null && notes.events[event]?.isConditional) &&
      !(hardTime !== null && notes.hardTimes[hardTime]?.isConditional);
    this.now = base?.holdsNow(moment, village)
      ? base.extend(base.now, village)
      : RoundForecast.of(notes, { pack, round, event, hardTime }, village);
    this.all = [this.now];
    if (base) {
      for (const later of base.all)
        if (later.round > round) this.all.push(base.extend(later, village));
      return;
    }
    const keptUp = withUpkeepPaid(village);
    for (let later = round + 1; later <= lastRound; later++) {
      const conditions = { pack, round: later, event: null, hardTime: null };
      this.all.push(RoundForecast.of(notes, conditions, keptUp));
    }
  }

  /** Whether nothing has changed that these rounds rest on. */
  areOf(moment: Moment, other: VillageState): boolean {
    const { built, played, card } = this.village;
    if (other.built !== built || other.played !== played || other.card !== card) return false;
    const { pack, lastRound } = this.moment;
    return moment.pack === pack && moment.lastRound === lastRound && this.holdsNow(moment, other);
  }

  /** Whether the other village is this one, now or later, with only additive cards more. */
  private leadsTo({ pack, round, lastRound }: Moment, other: VillageState): boolean {
    const { notes, moment, village } = this;
    if (!this.isSteady || pack !== moment.pack || other.card !== village.card) return false;
    if (round < moment.round || lastRound !== moment.lastRound) return false;
    if (other.built.length < village.built.length) return false;
    if (other.played.length < village.played.length) return false;
    if (other.built !== village.built) {
      for (let index = 0; index < other.built.length; index++) {
        const built = other.built[index] ?? missing(index);
        const fits =
          index < village.built.length
            ? isSameBuild(built, village.built[index])
            : notes.onMeasure(built.measure).card.isAdditive;
        if (!fits) return false;
      }
    }
    if (other.played === village.played) return true;
    return other.played.every((played, position) =>
      position < village.played.length
        ? played === village.played[position]
        : at(notes.advantages, played.advantage).isAdditive,
    );
  }

  /** Whether this round too can start from the known one. */
  private holdsNow({ round, event, hardTime }: Moment, other: VillageState): boolean {
    const { moment, village } = this;
    if (round !== moment.round || event !== moment.event || hardTime !== moment.hardTime)
      return false;
    if (other.isWorstHit !== village.isWorstHit) return false;
    if (other.built === village.built) return true;
    if (!this.isSteadyNow && other.built.length > village.built.length) return false;
    return other.built.every(
      ({ isUnpaid }, index) => isUnpaid === (village.built[index]?.isUnpaid ?? false),
    );
  }

  private extend(known: RoundForecast, { built, played }: VillageState): RoundForecast {
    const { notes, moment, village } = this;
    let forecast = known;
    for (let index = village.built.length; index < built.length; index++) {
      const added = built[index] ?? missing(index);
      forecast = forecast.withMeasure(added, notes.onMeasure(added.measure));
    }
    for (let index = village.played.length; index < played.length; index++) {
      const { advantage, round } = at(played, index);
      if (round === known.round || at(moment.pack.advantages, advantage).duration === 'lasting') {
        forecast = forecast.withEffects(at(notes.advantages, advantage).lasting);
      }
    }
    return forecast;
  }
}
