import { sum, unique } from '../../../../../common/lists.ts';
import type { CategoryChart, ScatterChart, Series } from '../../../../../ui/charts/chart-spec.ts';
import { localize } from '../../../../../ui/localize.ts';
import {
  natureOf,
  percentPrevented,
  type GameFigures,
  type VillageFigures,
} from '../../../analysis/figures.ts';
import { GOLD_USES, PROTECTORS } from '../../../analysis/tallies.ts';
import { POINT_PARTS } from '../../../rules/points.ts';
import { roundLabels } from './damage-charts.ts';
import { nameWithShape, PART_LOOKS, villageLook } from './looks.ts';
import { figureMessages } from './messages.ts';

type Part = keyof typeof PART_LOOKS;
type Villages = Pick<GameFigures, 'villages'>;

/** A series for each part that is not zero throughout. */
function seriesOfParts<Key extends Part>(
  parts: readonly Key[],
  tallies: readonly (Readonly<Record<Key, number>> | undefined)[],
): Series[] {
  const names = localize(figureMessages).parts;
  return parts
    .map((part) => ({
      label: names[part],
      ...PART_LOOKS[part],
      values: tallies.map((tally) => tally?.[part] ?? null),
    }))
    .filter(({ values }) => values.some(Boolean));
}

/** One for each village that protected anything, all on one scale. */
export function protectionCharts(game: Villages): CategoryChart[] {
  const text = localize(figureMessages);
  const marks = game.villages.flatMap(({ rounds }) =>
    rounds.map(({ protectedBy }) => sum(Object.values(protectedBy ?? {}))),
  );
  return game.villages
    .map((village): CategoryChart => ({
      type: 'stacks',
      title: text.protection(village.name),
      categoryLabel: text.axes.round,
      valueLabel: text.axes.protected,
      valueMax: Math.max(0, ...marks),
      categories: roundLabels(game),
      series: seriesOfParts(
        PROTECTORS,
        village.rounds.map(({ protectedBy }) => protectedBy),
      ),
    }))
    .filter(({ series }) => series.length > 0);
}

function villageRows(
  { villages }: Villages,
  subject: 'gold' | 'points',
  series: Series[],
): CategoryChart | null {
  if (series.length === 0) return null;
  const text = localize(figureMessages);
  return {
    type: 'rows',
    title: text[subject],
    categoryLabel: text.axes.village,
    valueLabel: text.axes[subject],
    categories: villages.map(nameWithShape),
    series,
  };
}

export function goldChart(game: Villages): CategoryChart | null {
  const tallies = game.villages.map(({ gold }) => gold);
  return villageRows(game, 'gold', seriesOfParts(GOLD_USES, tallies));
}

export function pointsChart(game: Villages): CategoryChart | null {
  const tallies = game.villages.map(({ pointParts }) => pointParts);
  return villageRows(game, 'points', seriesOfParts(POINT_PARTS, tallies));
}

/** Against nature's points, or against all victory points where their parts are not known. */
export function natureChart({
  villages,
}: {
  villages: readonly (VillageFigures & { table?: string })[];
}): ScatterChart | null {
  const scored = villages.filter(({ points, rounds }) => points !== undefined && rounds.length > 0);
  if (scored.length === 0) return null;
  const text = localize(figureMessages);
  const hasParts = scored.every(({ pointParts }) => pointParts);
  const xOf = ({ pointParts, points = 0 }: VillageFigures): number =>
    hasParts && pointParts ? natureOf(pointParts) : points;
  const series = unique(scored.map(({ mark }) => mark)).map((mark) => {
    const alike = scored.filter((village) => village.mark === mark);
    const points = alike.map((village) => ({
      label: village.table ? `${village.name} (${village.table})` : village.name,
      x: xOf(village),
      y: percentPrevented(village),
    }));
    const name = unique(alike.map((village) => village.name)).join(', ');
    return { ...villageLook({ name, mark }), points };
  });
  return {
    type: 'scatter',
    title: hasParts ? text.scatter : text.scatterByPoints,
    note: text.scatterNote,
    pointLabel: text.axes.village,
    xLabel: hasParts ? text.axes.nature : text.axes.points,
    yLabel: text.axes.prevented,
    series,
  };
}
