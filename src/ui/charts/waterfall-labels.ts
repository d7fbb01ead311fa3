import type { Chart } from 'chart.js';
import { formatNumber } from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import { language } from '../localize.ts';
import { TEXT_FONT } from '../text-font.ts';
import { CHART_COLORS } from './chart-paint.ts';
import type { CategoryChart } from './chart-spec.ts';

/** The figures are the message, so they are larger than the words. */
const FIGURE_SCALE = 1.4;
/** The room for them after the longest bar, in sizes of type. */
export const WATERFALL_MARGIN = 3.8;

/** Each bar's figure, and a line from its end down to the next bar. */
export function drawWaterfallLabels(chart: Chart, spec: CategoryChart, size: number): void {
  const { ctx, scales } = chart;
  const { values, bases = [] } = at(spec.series, 0);
  const bars = chart.getDatasetMeta(0).data;
  const pixelOf = (value: number): number => scales.x?.getPixelForValue(value) ?? 0;
  ctx.font = `700 ${size * FIGURE_SCALE}px ${TEXT_FONT}`;
  ctx.textAlign = 'left';
  ctx.fillStyle = ctx.strokeStyle = CHART_COLORS.ink;
  ctx.lineWidth = 2;
  for (const [index, { y }] of bars.entries()) {
    const [base, value] = [bases[index] ?? 0, values[index] ?? 0];
    const next = bars[index + 1];
    const sign = next && index > 0 && value > 0 ? '+' : '';
    const text = sign + formatNumber(language(), value, spec.decimals);
    ctx.fillText(text, pixelOf(Math.max(base, base + value)) + size / 2, y);
    if (next) ctx.stroke(new Path2D(`M${pixelOf(base + value)} ${y}V${next.y}`));
  }
}
