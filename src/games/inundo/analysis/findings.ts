import { inBothLanguages, type Text } from '../../../common/language.ts';
import { at, sum, sumBy } from '../../../common/lists.ts';
import { fromSource } from '../pack/effect-text.ts';
import { SOURCES } from '../pack/vocabulary.ts';
import { floodFor } from '../rules/damage.ts';
import { pointsOf } from '../rules/points.ts';
import { isUnderWay } from '../rules/remarks.ts';
import { floodLimit } from '../rules/villages.ts';
import { expectedDamage } from './breakdown.ts';
import { natureOf } from './figures.ts';
import { unprotectedDamage } from './outcomes.ts';
import { forecastsOf } from './predictions.ts';
import { oddsOf, type Review } from './review.ts';
import { housesBySource } from './tallies.ts';
import { inAll, investmentsOf } from './worth.ts';

/** What each kind of finding says. `Village` is a review here, and a name once it is worded. */
export interface Facts<Village> {
  unluckyPlanner: { village: Village; percent: number; luck: number };
  luckyWinner: { village: Village; other: Village; luck: number };
  planningDecided: { village: Village; other: Village; gap: number; planned: number };
  thrownOut: { village: Village; round: number; percent: number; others: number };
  tradeOff: { village: Village; other: Village; nature: number; otherNature: number };
  bothWays: { village: Village; percent: number; nature: number };
  misplaced: { village: Village; houses: number };
  bestBuy: { village: Village; measure: Text; round: number; saved: number; gold: number };
  closeCall: { village: Village; percent: number; limit: number };
  surprised: { village: Village; year: number; prediction: number; flooded: number };
  unspent: { village: Village; gold: number; flooded: number };
  saved: { unprotected: number; flooded: number };
  nothingSaved: { flooded: number };
  dice: { expected: number; flooded: number };
  mainSource: { from: Text; percent: number };
  manySources: { count: number };
  dry: { rounds: number };
}

export type FindingType = keyof Facts<unknown>;
export type Finding = { [Type in FindingType]: { type: Type } & Facts<Review>[Type] }[FindingType];

type Detector = (reviews: readonly Review[]) => Finding | undefined;

const MOST_FINDINGS = 5;

// Anything smaller is not worth a class's minute.
const NOTABLE = { luck: 2, gap: 5, placement: 3, nature: 3, gold: 8, chance: 0.1, surprise: 8 };

/** The one item with the highest value. A tie gives none, since "the most" would not be true. */
function topOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item | undefined {
  const values = items.map(valueOf);
  const highest = Math.max(...values);
  const top = items.filter((_, index) => at(values, index) > highest - 1e-9);
  return top.length === 1 ? top[0] : undefined;
}

/** The first of the items with the highest value, for findings that claim no record. */
function strongest<Item>(
  items: readonly Item[],
  valueOf: (item: Item) => number,
): Item | undefined {
  return [...items].sort((a, b) => valueOf(b) - valueOf(a))[0];
}

const floodedOf = ({ village }: Review): number => village.flooded;
const expectedOf = ({ breakdown }: Review): number => expectedDamage(breakdown);
const natureOfVillage = ({ state, village }: Review): number =>
  natureOf(pointsOf(state.pack, village));

/** The share of the expected damage that its choices took off, in per cent. */
function planOf(review: Review): number {
  const { unprotected } = review.breakdown;
  return unprotected > 0 ? 100 * (1 - expectedOf(review) / unprotected) : 0;
}

/** Only villages that played equally long can be compared by their totals. */
function stayers(reviews: readonly Review[]): Review[] {
  const most = Math.max(...reviews.map(({ rounds }) => rounds.length));
  return reviews.filter(({ rounds }) => rounds.length === most);
}

const unluckyPlanner: Detector = (reviews) => {
  const village = topOf(reviews, planOf);
  if (reviews.length < 2 || !village || planOf(village) <= 0) return;
  const { luck } = village.breakdown;
  if (luck < NOTABLE.luck || village !== topOf(reviews, ({ breakdown }) => breakdown.luck)) return;
  return { type: 'unluckyPlanner', village, percent: planOf(village), luck };
};

const luckyWinner: Detector = (reviews) => {
  const rivals = stayers(reviews);
  const village = topOf(reviews, (review) => -floodedOf(review));
  const other = topOf(rivals, (review) => -expectedOf(review));
  if (!village || !other || !rivals.includes(village)) return;
  if (expectedOf(village) - expectedOf(other) < 1) return;
  return {
    type: 'luckyWinner',
    village,
    other,
    luck: other.breakdown.luck - village.breakdown.luck,
  };
};

const planningDecided: Detector = (reviews) => {
  const village = strongest(stayers(reviews), (review) => -floodedOf(review));
  const other = strongest(stayers(reviews), floodedOf);
  if (!village || !other) return;
  const gap = floodedOf(other) - floodedOf(village);
  const planned = expectedOf(other) - expectedOf(village);
  if (gap < NOTABLE.gap || planned < (gap * 2) / 3) return;
  return { type: 'planningDecided', village, other, gap, planned };
};

const thrownOut: Detector = (reviews) => {
  const out = reviews.filter(({ village }) => village.thrownOut);
  const village = strongest(out, (review) => -(review.village.thrownOut?.round ?? 0));
  const round = village?.village.thrownOut?.round;
  if (!village || !round) return;
  const { ofLimit } = oddsOf({ ...village, rounds: village.rounds.slice(0, round) });
  return { type: 'thrownOut', village, round, percent: 100 * ofLimit, others: out.length - 1 };
};

const protectionAndNature: Detector = (reviews) => {
  const village = topOf(reviews, planOf);
  const other = topOf(reviews, natureOfVillage);
  if (reviews.length < 2 || !village || !other || planOf(village) <= 0) return;
  const [nature, otherNature] = [natureOfVillage(village), natureOfVillage(other)];
  if (village === other) {
    return nature > 0 ? { type: 'bothWays', village, percent: planOf(village), nature } : undefined;
  }
  if (otherNature - nature < NOTABLE.nature) return;
  return { type: 'tradeOff', village, other, nature, otherNature };
};

const misplaced: Detector = (reviews) => {
  const village = strongest(reviews, ({ breakdown }) => breakdown.placement);
  if (!village || village.breakdown.placement < NOTABLE.placement) return;
  return { type: 'misplaced', village, houses: village.breakdown.placement };
};

const bestBuy: Detector = (reviews) => {
  const paidFor = reviews
    .flatMap(investmentsOf)
    .map((one) => ({ ...one, ...inAll(one) }))
    .filter(({ gold }) => gold > 0);
  const best = topOf(paidFor, ({ saved, gold }) => saved / gold);
  if (!best || paidFor.length < 2 || best.saved < 1) return;
  const { builder, measure, round, saved, gold } = best;
  return { type: 'bestBuy', village: builder, measure: measure.name, round, saved, gold };
};

const closeCall: Detector = (reviews) => {
  const risks = reviews
    .filter(({ village }) => !village.thrownOut)
    .map((village) => ({ village, chance: oddsOf(village).ofLimit }));
  const closest = strongest(risks, ({ chance }) => chance);
  if (!closest || closest.chance < NOTABLE.chance) return;
  const { village, chance } = closest;
  return { type: 'closeCall', village, percent: 100 * chance, limit: floodLimit(village.state) };
};

const surprised: Detector = (reviews) => {
  const forecasts = reviews.flatMap((village) =>
    forecastsOf(village).flatMap(({ year, prediction, flooded, isYearOver }) =>
      isYearOver && prediction !== null && flooded !== null
        ? [{ village, year, prediction, flooded }]
        : [],
    ),
  );
  const errorOf = ({ prediction, flooded }: Facts<Review>['surprised']): number =>
    Math.abs(flooded - prediction);
  const worst = strongest(forecasts, errorOf);
  return worst && errorOf(worst) >= NOTABLE.surprise ? { type: 'surprised', ...worst } : undefined;
};

const unspent: Detector = (reviews) => {
  const done = reviews.filter((review) => !isUnderWay(review.state) && floodedOf(review) > 0);
  const village = strongest(done, (review) => review.village.gold);
  if (!village || village.village.gold < NOTABLE.gold) return;
  return { type: 'unspent', village, gold: village.village.gold, flooded: floodedOf(village) };
};

// The last three always find something, so that every game has at least three findings.
const saved: Detector = (reviews) => {
  const unprotected = sumBy(reviews, ({ rounds }) => sumBy(rounds, unprotectedDamage));
  const flooded = sumBy(reviews, floodedOf);
  return flooded < unprotected
    ? { type: 'saved', unprotected, flooded }
    : { type: 'nothingSaved', flooded };
};

const dice: Detector = (reviews) => ({
  type: 'dice',
  expected: sumBy(reviews, expectedOf),
  flooded: sumBy(reviews, floodedOf),
});

const sources: Detector = (reviews) => {
  const tallies = reviews
    .flatMap(({ rounds }) => rounds)
    .map(({ conditions, village, damage }) =>
      housesBySource(floodFor(conditions, village, conditions.die), damage.flooded),
    );
  const houses = SOURCES.map((source) => sumBy(tallies, (tally) => tally[source]));
  if (sum(houses) === 0) return { type: 'dry', rounds: at(stayers(reviews), 0).rounds.length };
  const source = topOf(SOURCES, (one) => at(houses, SOURCES.indexOf(one)));
  if (!source) return { type: 'manySources', count: houses.filter(Boolean).length };
  const from = inBothLanguages((language) =>
    fromSource(source, at(reviews, 0).state.pack, language),
  );
  return { type: 'mainSource', from, percent: (100 * Math.max(...houses)) / sum(houses) };
};

const planOrLuck: Detector = (reviews) =>
  unluckyPlanner(reviews) ?? luckyWinner(reviews) ?? planningDecided(reviews);

/** Most telling first. */
const DETECTORS = [
  ...[planOrLuck, protectionAndNature, thrownOut, misplaced, bestBuy, closeCall, surprised],
  ...[unspent, saved, dice, sources],
];

/** Three to five findings about villages of one pack, or none before the first flood. */
export function findingsOf(villages: readonly Review[], most = MOST_FINDINGS): Finding[] {
  const reviews = villages.filter(({ rounds }) => rounds.length > 0);
  const findings: Finding[] = [];
  for (const detect of reviews.length > 0 ? DETECTORS : []) {
    const finding = findings.length < most && detect(reviews);
    if (finding) findings.push(finding);
  }
  return findings;
}
