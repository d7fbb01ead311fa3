import type { BarElement, Chart, Plugin } from 'chart.js';
import { formatNumber } from '../common/language.ts';
import { CHART_COLORS, CHART_FONT, writeLabel } from './chart-paint.ts';
import type { CategoryChart, ChartSpec, Guide, ScatterChart } from './chart-spec.ts';
import { language } from './localize.ts';

const MOST_NAMED_POINTS = 8;
const SMALLEST_TYPE = 10;

function setType({ ctx }: Chart, size: number): void {
  ctx.font = `700 ${size}px ${CHART_FONT}`;
}

function drawBarValues(chart: Chart, spec: CategoryChart, size: number): void {
  const { ctx } = chart;
  const labels = spec.series.flatMap(({ values }, dataset) =>
    chart.getDatasetMeta(dataset).data.flatMap((element, index) => {
      const value = values[index] ?? null;
      if (value === null) return [];
      const bar = (element as BarElement).getProps(['x', 'y', 'base', 'width', 'height']);
      return [{ text: formatNumber(language(), value, spec.decimals), bar }];
    }),
  );
  const widthOf = (text: string): number => ctx.measureText(text).width;
  if (spec.type === 'bars') {
    // All of the figures shrink together, or go when bars are too narrow for any type.
    const fit = Math.min(1, ...labels.map(({ text, bar }) => (bar.width + 2) / widthOf(text)));
    if (size * fit < SMALLEST_TYPE) return;
    setType(chart, size * fit);
    for (const { text, bar } of labels) {
      writeLabel(ctx, text, { x: bar.x ?? 0, y: Math.min(bar.y ?? 0, bar.base) - size * 0.6 });
    }
    return;
  }
  for (const { text, bar } of labels) {
    if (bar.width < widthOf(text) + 4 || bar.height < size) continue;
    const [x, y] = [bar.x ?? 0, bar.y ?? 0];
    const isRow = spec.type === 'rows';
    writeLabel(ctx, text, isRow ? { x: (x + bar.base) / 2, y } : { x, y: (y + bar.base) / 2 });
  }
}

function drawPointNames(chart: Chart, { series }: ScatterChart, size: number): void {
  if (series.flatMap(({ points }) => points).length > MOST_NAMED_POINTS) return;
  const middle = (chart.chartArea.left + chart.chartArea.right) / 2;
  for (const [dataset, { points }] of series.entries()) {
    for (const [index, { x, y }] of chart.getDatasetMeta(dataset).data.entries()) {
      chart.ctx.textAlign = x < middle ? 'left' : 'right';
      writeLabel(chart.ctx, points[index]?.label ?? '', { x: x + (x < middle ? size : -size), y });
    }
  }
}

function drawGuide({ ctx, scales, chartArea }: Chart, guide: Guide, lineHeight: number): void {
  const { left, right, top, bottom } = chartArea;
  const color = guide.isWarning ? CHART_COLORS.warning : CHART_COLORS.ink;
  const isLevel = guide.axis === 'value';
  const pixel = scales[isLevel ? 'y' : 'x']?.getPixelForValue(guide.at) ?? 0;
  ctx.setLineDash(guide.isWarning ? [3, 4] : []);
  ctx.lineWidth = 2.5;
  ctx.strokeStyle = color;
  ctx.stroke(new Path2D(isLevel ? `M${left} ${pixel}H${right}` : `M${pixel} ${top}V${bottom}`));
  const isLeftOfLine = !isLevel && pixel > (left + right) / 2;
  ctx.textAlign = isLeftOfLine ? 'right' : 'left';
  const place = isLevel
    ? { x: left + 6, y: pixel - lineHeight * 0.6 }
    : { x: pixel + (isLeftOfLine ? -6 : 6), y: top + lineHeight * (guide.isWarning ? 1.5 : 0.5) };
  writeLabel(ctx, guide.label, place, color);
}

/** Writes figures and names onto the chart, since nobody in the back row can hover. */
export function labelPlugin(spec: ChartSpec, size: number): Plugin {
  return {
    id: 'labels',
    afterDatasetsDraw(chart) {
      const { ctx } = chart;
      ctx.save();
      ctx.textAlign = 'center';
      ctx.textBaseline = 'middle';
      setType(chart, size);
      if (spec.type === 'scatter') drawPointNames(chart, spec, size);
      else {
        if (spec.type !== 'lines' && !spec.isUnlabelled) drawBarValues(chart, spec, size);
        setType(chart, size);
        for (const guide of spec.guides ?? []) drawGuide(chart, guide, size * 1.3);
      }
      ctx.restore();
    },
  };
}
