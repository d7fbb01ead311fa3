import { at, range, sum, sumBy } from '../../../../../common/lists.ts';
import { CHART_COLORS } from '../../../../../ui/charts/chart-paint.ts';
import type { CategoryChart } from '../../../../../ui/charts/chart-spec.ts';
import { localize } from '../../../../../ui/localize.ts';
import { roundsPlayed, totalOf, type GameFigures } from '../../../analysis/figures.ts';
import { SOURCES } from '../../../pack/vocabulary.ts';
import { villageLook } from './looks.ts';
import { figureMessages } from './messages.ts';
import { figuresIn, spanLabel, spansIn } from './year-spans.ts';

export function roundLabels(game: Pick<GameFigures, 'villages'>): string[] {
  return range(roundsPlayed(game)).map((index) => String(index + 1));
}

/** From zero, before the first round. */
export function runningTotals(numbers: readonly number[]): number[] {
  return range(numbers.length + 1).map((count) => sum(numbers.slice(0, count)));
}

export function yearlyDamageChart(game: GameFigures): CategoryChart {
  const text = localize(figureMessages);
  const spans = spansIn([game]);
  const valuesOf = (seat: number, figure: 'damage' | 'unprotected'): (number | null)[] =>
    spans.map((span) => at(figuresIn(game, span, figure), seat));
  return {
    type: 'bars',
    title: text.yearly,
    note: game.floodsGrow ? `${text.floodsGrow} ${text.yearlyNote}` : text.yearlyNote,
    categoryLabel: text.axes.year,
    valueLabel: text.axes.flooded,
    behindLabel: text.unprotected,
    categories: spans.map((span) => spanLabel(span, '\n')),
    series: game.villages.map((village, seat) => ({
      ...villageLook(village),
      values: valuesOf(seat, 'damage'),
      behind: valuesOf(seat, 'unprotected'),
    })),
  };
}

export function roundDamageChart(game: GameFigures): CategoryChart {
  const text = localize(figureMessages);
  return {
    ...yearlyDamageChart({ ...game, roundsPerYear: 1 }),
    title: text.perRound,
    note: undefined,
    categoryLabel: text.axes.round,
    categories: roundLabels(game),
  };
}

export function runningTotalChart(game: GameFigures): CategoryChart {
  const text = localize(figureMessages);
  // Some cards strike only the worst-hit village, which is what an idle one would be.
  const idle = range(roundsPlayed(game)).map((index) =>
    Math.max(...game.villages.map(({ rounds }) => rounds[index]?.unprotected ?? 0)),
  );
  return {
    type: 'lines',
    title: text.running,
    categoryLabel: text.axes.round,
    valueLabel: text.axes.floodedSoFar,
    categories: [text.start, ...roundLabels(game)],
    guides: [{ axis: 'value', at: game.limit, label: text.limit(game.limit), isWarning: true }],
    series: [
      ...game.villages.map((village) => ({
        ...villageLook(village),
        values: runningTotals(village.rounds.map(({ damage }) => damage)),
      })),
      { label: text.doingNothing, color: CHART_COLORS.soft, values: runningTotals(idle) },
    ],
  };
}

export function sourceChart({ villages, places }: GameFigures): CategoryChart | null {
  const known = villages.filter(({ rounds }) => rounds.every(({ bySource }) => bySource));
  if (!places || known.length === 0) return null;
  const text = localize(figureMessages);
  const series = known.map((village) => {
    const houses = SOURCES.map((source) =>
      sumBy(village.rounds, ({ bySource }) => bySource?.[source] ?? 0),
    );
    const byCards = totalOf(village, 'damage') - Math.round(sum(houses));
    return { ...villageLook(village), values: [...houses, byCards] };
  });
  const hasCards = series.some(({ values }) => values.at(-1) !== 0);
  const sources = SOURCES.map((source) => localize(places[source]));
  return {
    type: 'rows',
    title: text.bySource,
    note: text.bySourceNote,
    categoryLabel: text.axes.source,
    valueLabel: text.axes.flooded,
    categories: hasCards ? [...sources, text.cardEffects] : sources,
    series: series.map((one) => (hasCards ? one : { ...one, values: one.values.slice(0, -1) })),
  };
}
