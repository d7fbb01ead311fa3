import { villageMark } from '../../../../../art/village-marks.ts';
import { at, range, sum } from '../../../../../common/lists.ts';
import type { CategoryChart, Guide } from '../../../../../ui/charts/chart-spec.ts';
import { localize } from '../../../../../ui/localize.ts';
import { extremesOf } from '../../../analysis/distribution.ts';
import { oddsOf, type Review } from '../../../analysis/review.ts';
import { inAll, LATER_ROUNDS, savedPerGold, worthOfMeasures } from '../../../analysis/worth.ts';
import { KINDS } from '../../../../../common/kinds.ts';
import { floodLimit } from '../../../rules/villages.ts';
import { nameOf } from '../scope.ts';
import { villageMessages } from '../village-messages.ts';
import { kindLook } from './looks.ts';
import { figureMessages } from './messages.ts';

const MOST_MEASURES = 8;

/** The exact distribution of a village's total, with where it really landed. */
export function oddsChart(review: Review): CategoryChart {
  const text = localize(villageMessages).odds;
  const { state, village } = review;
  const { distribution, ofLess, ofMore, ofLimit } = oddsOf(review);
  const [least, most] = extremesOf(distribution);
  const totals = range(most - least + 1).map((offset) => least + offset);
  const sequences = sum(distribution);
  const limit = floodLimit(state);
  const guides: Guide[] = [
    { axis: 'category', at: village.flooded - least, label: text.actual(village.flooded) },
  ];
  if (totals.includes(limit)) {
    const label = localize(figureMessages).limit(limit);
    guides.push({ axis: 'category', at: limit - least, label, isWarning: true });
  }
  return {
    type: 'bars',
    title: text.title(nameOf(review)),
    note: `${text.note(sequences, 100 * ofLess, 100 * ofMore)} ${text.limit(limit, 100 * ofLimit)}`,
    categoryLabel: text.axis,
    valueLabel: text.chance,
    categories: totals.map(String),
    decimals: 3,
    isUnlabelled: true,
    // Leaves room for the guides' labels.
    valueMax: (125 * Math.max(...distribution)) / sequences,
    guides,
    series: [
      {
        label: text.chance,
        color: villageMark(village.card).color,
        values: totals.map((total) => (100 * at(distribution, total)) / sequences),
      },
    ],
  };
}

/** The best buys, over all villages that built each. */
export function worthChart(builders: readonly Review[]): CategoryChart | null {
  const text = localize(villageMessages).worth;
  const best = worthOfMeasures(builders)
    .filter((worth) => (savedPerGold(inAll(worth)) ?? 0) > 0)
    .slice(0, MOST_MEASURES);
  if (best.length === 0) return null;
  return {
    type: 'rows',
    title: text.chart,
    note: text.chartNote(LATER_ROUNDS),
    categoryLabel: text.measure,
    valueLabel: text.axis,
    categories: best.map(({ measure }) => localize(measure.name)),
    series: KINDS.map((kind) => ({
      label: localize(figureMessages).parts[kind],
      ...kindLook(kind),
      values: best.map((worth) =>
        worth.measure.kind === kind ? savedPerGold(inAll(worth)) : null,
      ),
    })).filter(({ values }) => values.some(Boolean)),
  };
}
