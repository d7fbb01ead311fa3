import type { ChartOptions, Scale as Axis } from 'chart.js';
import { formatNumber } from '../../common/language.ts';
import { language } from '../localize.ts';
import { TEXT_FONT } from '../text-font.ts';
import { CHART_COLORS } from './chart-paint.ts';
import type { CategoryChart, ChartSpec } from './chart-spec.ts';
import { fitLabels } from './fit-labels.ts';

/** Of a chart's width, for the names of its rows. */
const NAMES_SHARE = 0.42;
const MOST_LINES = 3;

type Scales = NonNullable<ChartOptions<'bar'>['scales']>;
type Scale = Scales[string];

export function isLyingDown({ type }: ChartSpec): boolean {
  return type === 'rows' || type === 'waterfall';
}

/** Users' names can be of any length, and the table has them whole. */
function categoryLines({ chart }: Axis, spec: CategoryChart, size: number): string[][] {
  const { ctx, width, height } = chart;
  const count = spec.categories.length;
  const room = isLyingDown(spec) ? width * NAMES_SHARE : (width - 5 * size) / count - size / 2;
  const lines = isLyingDown(spec) ? Math.floor((0.8 * height) / count / (1.2 * size)) : 2;
  ctx.save();
  ctx.font = `${size}px ${TEXT_FONT}`;
  // Where not even a short word fits, Chart.js slants the labels, which gives them more room.
  const widest = room < 2.5 * size ? 4.5 * size : Math.max(room, 4 * size);
  const fits = (line: string): boolean => ctx.measureText(line).width <= widest;
  const fitted = fitLabels(spec.categories, fits, Math.max(1, Math.min(MOST_LINES, lines)));
  ctx.restore();
  return fitted;
}

export function scalesOf(spec: ChartSpec, size: number): Scales {
  const font = { size };
  const title = { display: true, color: CHART_COLORS.soft, font, padding: 2 };
  const numbers = (text: string, extras?: object): Scale => ({
    type: 'linear',
    title: { ...title, text },
    grid: { color: CHART_COLORS.grid },
    grace: '6%',
    ticks: {
      font,
      maxTicksLimit: 8,
      callback: (value) => formatNumber(language(), Number(value), 2),
    },
    ...extras,
  });
  if (spec.type === 'scatter') return { x: numbers(spec.xLabel), y: numbers(spec.yLabel) };
  const { type, guides = [], valueMax = 0 } = spec;
  const levels = guides.filter((guide) => guide.axis === 'value').map(({ at }) => at * 1.1);
  const values = numbers(spec.valueLabel, {
    beginAtZero: true,
    stacked: type === 'stacks' || type === 'rows',
    suggestedMax: Math.max(valueMax, ...levels),
  });
  const isDense = spec.categories.length > 16 && type !== 'rows';
  const categories: Scale = {
    type: 'category',
    title: { ...title, text: spec.categoryLabel, display: !isLyingDown(spec) },
    afterTickToLabelConversion(axis) {
      const lines = categoryLines(axis, spec, size);
      for (const tick of axis.ticks) tick.label = lines[tick.value];
    },
    stacked: type !== 'lines',
    grid: { display: false },
    ticks: {
      font,
      color: CHART_COLORS.ink,
      autoSkip: isDense,
      autoSkipPadding: 16,
      maxRotation: isDense ? 0 : 60,
    },
  };
  if (type === 'waterfall')
    return { x: { display: false, bounds: 'data', min: 0, suggestedMax: valueMax }, y: categories };
  return type === 'rows' ? { x: values, y: categories } : { x: categories, y: values };
}
