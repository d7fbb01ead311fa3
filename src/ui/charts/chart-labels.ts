import type { BarElement, Chart, Plugin } from 'chart.js';
import { formatNumber } from '../../common/language.ts';
import { TEXT_FONT } from '../text-font.ts';
import { CHART_COLORS, SMALLEST_TYPE, writeLabel, writeTag } from './chart-paint.ts';
import type { CategoryChart, ChartSpec, Guide, ScatterChart } from './chart-spec.ts';
import { language } from '../localize.ts';
import { drawWaterfallLabels } from './waterfall-labels.ts';

const MOST_NAMED_POINTS = 8;

interface BarLabel {
  text: string;
  textWidth: number;
  bar: Record<'x' | 'y' | 'base' | 'width' | 'height', number>;
}

function setType({ ctx }: Chart, size: number): void {
  ctx.font = `700 ${size}px ${TEXT_FONT}`;
}

function barLabels(chart: Chart, spec: CategoryChart): BarLabel[] {
  return spec.series.flatMap(({ values }, dataset) =>
    chart.getDatasetMeta(dataset).data.flatMap((element, index) => {
      const value = values[index] ?? null;
      if (value === null) return [];
      const text = formatNumber(language(), value, spec.decimals);
      const bar = (element as BarElement).getProps(['x', 'y', 'base', 'width', 'height']);
      return { text, textWidth: chart.ctx.measureText(text).width, bar: bar as BarLabel['bar'] };
    }),
  );
}

function drawAboveBars(chart: Chart, labels: readonly BarLabel[], size: number): void {
  const { ctx, chartArea } = chart;
  const fit = Math.min(1, ...labels.map(({ textWidth, bar }) => (bar.width - 1) / textWidth));
  const isUpright = fit < 1 && size * fit < SMALLEST_TYPE;
  const type = isUpright ? Math.min(size, ...labels.map(({ bar }) => bar.width + 1)) : size * fit;
  if (type < SMALLEST_TYPE) return;
  setType(chart, type);
  for (const { text, textWidth, bar } of labels) {
    const top = Math.min(bar.y, bar.base);
    if (!isUpright) {
      writeLabel(ctx, text, { x: bar.x, y: top - type * 0.6 });
      continue;
    }
    const reach = (textWidth * type) / size / 2 + 5;
    const bottom = Math.max(bar.y, bar.base);
    const outside = [top - reach, bottom + reach].find(
      (y) => y - reach > chartArea.top - size / 2 && y + reach < chartArea.bottom,
    );
    ctx.save();
    ctx.translate(bar.x, outside ?? top + reach);
    ctx.rotate(-Math.PI / 2);
    (outside === undefined ? writeTag : writeLabel)(ctx, text, { x: 0, y: 0 });
    ctx.restore();
  }
}

function drawBarValues(chart: Chart, spec: CategoryChart, size: number): void {
  const labels = barLabels(chart, spec);
  if (spec.type === 'bars') return drawAboveBars(chart, labels, size);
  for (const { text, textWidth, bar } of labels) {
    if (bar.width < textWidth + 8 || bar.height < size * 0.9) continue;
    const { x, y, base } = bar;
    const middle = spec.type === 'rows' ? { x: (x + base) / 2, y } : { x, y: (y + base) / 2 };
    writeTag(chart.ctx, text, middle);
  }
}

/** Each name takes the first place around its point that is free, or else is left to the legend. */
function drawPointNames(chart: Chart, { series }: ScatterChart, size: number): void {
  const { ctx, chartArea } = chart;
  const points = series.flatMap((one, dataset) =>
    chart.getDatasetMeta(dataset).data.map(({ x, y }, index) => {
      return { x, y, label: one.points[index]?.label ?? '' };
    }),
  );
  if (points.length > MOST_NAMED_POINTS) return;
  const taken = points.map(({ x, y }) => ({ x, y, half: size * 0.7 }));
  for (const { x, y, label } of points) {
    const half = ctx.measureText(label).width / 2;
    const free = [
      { x: x + half + size, y },
      { x: x - half - size, y },
      { x, y: y - size * 1.3 },
      { x, y: y + size * 1.3 },
    ].find(
      (place) =>
        place.x - half > chartArea.left &&
        place.x + half < chart.width &&
        taken.every(
          (box) => Math.abs(box.x - place.x) > box.half + half || Math.abs(box.y - place.y) > size,
        ),
    );
    if (!free) continue;
    taken.push({ ...free, half });
    writeLabel(ctx, label, free);
  }
}

function drawGuide(
  { ctx, scales, chartArea }: Chart,
  guide: Guide,
  line: number,
  size: number,
): void {
  const { left, right, top, bottom } = chartArea;
  const color = guide.isWarning ? CHART_COLORS.warning : CHART_COLORS.ink;
  const isLevel = guide.axis === 'value';
  const pixel = scales[isLevel ? 'y' : 'x']?.getPixelForValue(guide.at) ?? 0;
  const labelY = isLevel ? pixel - size * 0.75 : top + size * (0.3 + 1.3 * line);
  ctx.setLineDash(guide.isWarning ? [3, 4] : []);
  ctx.lineWidth = 2.5;
  ctx.strokeStyle = color;
  ctx.stroke(new Path2D(isLevel ? `M${left} ${pixel}H${right}` : `M${pixel} ${labelY}V${bottom}`));
  if (!guide.label) return;
  const half = ctx.measureText(guide.label).width / 2 + 6;
  const labelX = isLevel ? left + half : Math.max(left + half, Math.min(right - half, pixel));
  writeTag(ctx, guide.label, { x: labelX, y: labelY }, color);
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
      else if (spec.type === 'waterfall') drawWaterfallLabels(chart, spec, size);
      else {
        for (const [line, guide] of spec.guides?.entries() ?? [])
          drawGuide(chart, guide, line, size);
        if (spec.type !== 'lines' && !spec.isUnlabelled) drawBarValues(chart, spec, size);
      }
      ctx.restore();
    },
  };
}
