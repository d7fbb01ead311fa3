import { at, range, sum, sumBy, unique } from '../../../common/lists.ts';
import { DIE_FACES } from '../pack/floods.ts';
import type { Measure } from '../pack/pack.ts';
import { insurancePayout } from '../rules/damage.ts';
import { activeEffects, effectsOfCard, isInPlay, totalAmount } from '../rules/effects.ts';
import { printedPoints } from '../rules/points.ts';
import { roundCount, type Card } from '../rules/setup.ts';
import type { Conditions, VillageState } from '../rules/state.ts';
import { upkeepOf } from '../rules/upkeep.ts';
import { bestOutcomes } from './outcomes.ts';
import type { Review } from './review.ts';

/** How far past the last flood a measure is followed, so that slow and short-lived ones compare. */
export const LATER_ROUNDS = 4;

export interface Yield {
  /** The damage that it was expected to save: the best placement with it against without. */
  saved: number;
  /** Its price and all upkeep paid. */
  gold: number;
}

/** `saved` and `gold` are of the rounds played. What the game leaves out is `measure.leftOut`. */
export interface Account extends Yield {
  measure: Measure;
  /** The next `LATER_ROUNDS`, with its upkeep paid, no events and nothing more built. */
  later: Yield;
  /** Landscape points: green and beauty, less black. */
  points: number;
  /** Gold that it paid as insurance after the floods that came. */
  payout: number;
  /** Gold that it brought otherwise, at once or as a yield. */
  income: number;
}

export interface Investment extends Account {
  builder: Review;
  /** When it was first built. */
  round: number;
}

/** One measure, summed over the villages that built it. */
export interface Worth extends Account {
  investments: readonly Investment[];
}

interface Situation {
  conditions: Conditions;
  village: VillageState;
}

/** With the damage of its six floods together, when the marks are best placed. */
type Weighed = Situation & { best: number };

function weigh({ conditions, village }: Situation): Weighed {
  return { conditions, village, best: sum(bestOutcomes(conditions, village)) };
}

/** Null if the measure is not in play. */
function without({ conditions, village }: Situation, card: Card): VillageState | null {
  const built = village.built.filter(
    (one) => one.measure !== card || !isInPlay(one, conditions.round),
  );
  return built.length < village.built.length ? { ...village, built } : null;
}

function savedIn(rounds: readonly Weighed[], card: Card): number {
  const saved = sumBy(rounds, (round) => {
    const bare = without(round, card);
    return bare ? sum(bestOutcomes(round.conditions, bare)) - round.best : 0;
  });
  return saved / DIE_FACES.length;
}

/** Past the pack's last round its floods stay as they are, and only the measures grow older. */
function laterRounds({ state: { pack }, rounds }: Review): Situation[] {
  const village = rounds.at(-1)?.village;
  if (!village) return [];
  const played = village.played.filter(
    ({ advantage }) => at(pack.advantages, advantage).duration === 'lasting',
  );
  return range(LATER_ROUNDS).map((index) => {
    const wanted = rounds.length + 1 + index;
    const round = Math.min(wanted, roundCount(pack, false));
    const shift = wanted - round;
    const built = village.built.map(({ measure, round: start, endsIn }) => ({
      measure,
      round: start - shift,
      endsIn: endsIn === null ? null : endsIn - shift,
      isUnpaid: false,
    }));
    const conditions = { pack, round, event: null, hardTime: null };
    return { conditions, village: { ...village, built, played } };
  });
}

function upkeepIn(round: Situation, card: Card): number {
  const { conditions, village } = round;
  if (!without(round, card)) return 0;
  return upkeepOf(at(conditions.pack.measures, card), activeEffects(conditions, village));
}

function payoutOf({ rounds }: Review, card: Card): number {
  return sumBy(rounds, (round) => {
    const payoutTo = (village: VillageState): number =>
      insurancePayout(round.conditions, village, round.damage.total);
    return payoutTo(round.village) - payoutTo(without(round, card) ?? round.village);
  });
}

/** A yield comes with a round's subsidy, if the measure worked in the round before. */
function incomeOf({ state, rounds }: Review, card: Card): number {
  const { effects, neglect } = at(state.pack.measures, card);
  return sumBy(rounds, ({ conditions, village }) => {
    const { round } = conditions;
    const built = village.built.find((one) => one.measure === card && isInPlay(one, round));
    if (!built) return 0;
    const amountOf = (type: 'gold' | 'income'): number =>
      totalAmount(effectsOfCard(conditions, village, effects, type));
    const isIdle = built.isUnpaid && neglect === 'idle';
    const yields = !isIdle && round < rounds.length && isInPlay(built, round + 1);
    return (built.round === round ? amountOf('gold') : 0) + (yields ? amountOf('income') : 0);
  });
}

function findInvestments(builder: Review): Investment[] {
  const { state, village, rounds } = builder;
  // A measure built since the last flood has had no chance yet, and neither has new upkeep.
  const tried = village.built.filter(({ round }) => round <= rounds.length);
  const paid = [...village.ledger].filter(({ round }) => round <= rounds.length);
  const played = rounds.map(weigh);
  const later = laterRounds(builder).map(weigh);
  return unique(tried.map(({ measure }) => measure)).map((card) => {
    const measure = at(state.pack.measures, card);
    const builds = tried.filter((built) => built.measure === card);
    return {
      builder,
      measure,
      round: at(builds, 0).round,
      saved: savedIn(played, card),
      gold: sumBy(paid, (entry) => (entry.measure === card ? -entry.amount : 0)),
      later: { saved: savedIn(later, card), gold: sumBy(later, (one) => upkeepIn(one, card)) },
      points: builds.length * printedPoints(state.pack, measure),
      payout: payoutOf(builder, card),
      income: incomeOf(builder, card),
    };
  });
}

const investments = new WeakMap<Review, readonly Investment[]>();

/** In the order of building. A measure that was built again counts as one. */
export function investmentsOf(builder: Review): readonly Investment[] {
  const known = investments.get(builder) ?? findInvestments(builder);
  investments.set(builder, known);
  return known;
}

/** The rounds played and the later ones together. Best buys are judged by this. */
export function inAll({ saved, gold, later }: Account): Yield {
  return { saved: saved + later.saved, gold: gold + later.gold };
}

/** Null for a measure that cost nothing. */
export function savedPerGold({ saved, gold }: Yield): number | null {
  return gold > 0 ? saved / gold : null;
}

function summed(measure: Measure, own: readonly Investment[]): Worth {
  const total = (valueOf: (one: Investment) => number): number => sumBy(own, valueOf);
  return {
    measure,
    investments: own,
    saved: total(({ saved }) => saved),
    gold: total(({ gold }) => gold),
    later: { saved: total(({ later }) => later.saved), gold: total(({ later }) => later.gold) },
    points: total(({ points }) => points),
    payout: total(({ payout }) => payout),
    income: total(({ income }) => income),
  };
}

/** Best value in all first; what saved houses for free comes before everything else. */
export function worthOfMeasures(builders: readonly Review[]): Worth[] {
  const all = builders.flatMap(investmentsOf);
  const valueOf = (worth: Worth): number =>
    savedPerGold(inAll(worth)) ?? (inAll(worth).saved > 0 ? Number.MAX_VALUE : 0);
  return unique(all.map(({ measure }) => measure))
    .map((measure) =>
      summed(
        measure,
        all.filter((one) => one.measure === measure),
      ),
    )
    .sort((a, b) => valueOf(b) - valueOf(a) || b.saved - a.saved);
}
