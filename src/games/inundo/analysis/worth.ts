import { at, sum, sumBy, unique } from '../../../common/lists.ts';
import { DIE_FACES } from '../pack/floods.ts';
import type { Measure } from '../pack/pack.ts';
import { isInPlay } from '../rules/effects.ts';
import type { Card } from '../rules/setup.ts';
import { bestOutcomes, type PlayedRound } from './outcomes.ts';
import type { Review } from './review.ts';

export interface Yield {
  /** The houses that it was expected to save: the best placement with it against without. */
  saved: number;
  /** Its price and all upkeep paid. */
  gold: number;
}

export interface Investment extends Yield {
  builder: Review;
  measure: Measure;
  /** When it was first built. */
  round: number;
}

/** One measure, summed over the villages that built it. */
export interface Worth extends Yield {
  measure: Measure;
  investments: readonly Investment[];
}

function savedInRound({ conditions, village }: PlayedRound, best: number, card: Card): number {
  const others = village.built.filter(
    (built) => built.measure !== card || !isInPlay(built, conditions.round),
  );
  if (others.length === village.built.length) return 0;
  return sum(bestOutcomes(conditions, { ...village, built: others })) - best;
}

const investments = new WeakMap<Review, readonly Investment[]>();

function findInvestments(builder: Review): Investment[] {
  const { state, village, rounds } = builder;
  // A measure built since the last flood has had no chance yet, and neither has new upkeep.
  const tried = village.built.filter(({ round }) => round <= rounds.length);
  const paid = [...village.ledger].filter(({ round }) => round <= rounds.length);
  const best = rounds.map((round) => sum(bestOutcomes(round.conditions, round.village)));
  return unique(tried.map(({ measure }) => measure)).map((card) => ({
    builder,
    measure: at(state.pack.measures, card),
    round: Math.min(...tried.filter(({ measure }) => measure === card).map(({ round }) => round)),
    saved:
      sum(rounds.map((round, index) => savedInRound(round, at(best, index), card))) /
      DIE_FACES.length,
    gold: sumBy(paid, ({ measure, amount }) => (measure === card ? -amount : 0)),
  }));
}

/** In the order of building. A measure that was built again counts as one. */
export function investmentsOf(builder: Review): readonly Investment[] {
  const known = investments.get(builder) ?? findInvestments(builder);
  investments.set(builder, known);
  return known;
}

/** Null for a measure that cost nothing. */
export function savedPerGold({ saved, gold }: Yield): number | null {
  return gold > 0 ? saved / gold : null;
}

/** Best value first; what saved houses for free comes before everything else. */
export function worthOfMeasures(builders: readonly Review[]): Worth[] {
  const all = builders.flatMap(investmentsOf);
  const valueOf = (worth: Worth): number =>
    savedPerGold(worth) ?? (worth.saved > 0 ? Number.MAX_VALUE : 0);
  return unique(all.map(({ measure }) => measure))
    .map((measure): Worth => {
      const own = all.filter((investment) => investment.measure === measure);
      const [saved, gold] = [sumBy(own, (one) => one.saved), sumBy(own, (one) => one.gold)];
      return { measure, investments: own, saved, gold };
    })
    .sort((a, b) => valueOf(b) - valueOf(a) || b.saved - a.saved);
}
