import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  ScatterController,
  Title,
  Tooltip,
  type ChartDataset,
  type ChartOptions,
  type LegendItem,
  type PointStyle,
  type TooltipItem,
} from 'chart.js';
import { formatNumber } from '../../common/language.ts';
import { labelPlugin } from './chart-labels.ts';
import { TEXT_FONT } from '../text-font.ts';
import { badgePicture, CHART_COLORS, fillOf, isShape } from './chart-paint.ts';
import { isLyingDown, scalesOf } from './chart-scales.ts';
import type { CategoryChart, ChartSpec, SeriesLook, Shape } from './chart-spec.ts';
import { fitLabels, shorten } from './fit-labels.ts';
import { language } from '../localize.ts';
import { WATERFALL_MARGIN } from './waterfall-labels.ts';

/** On a longer line, the points would run together. */
const MOST_MARKED = 20;

Chart.register(BarController, LineController, ScatterController, BarElement, LineElement);
Chart.register(PointElement, CategoryScale, LinearScale, Legend, Title, Tooltip);
Chart.defaults.font.family = TEXT_FONT;
Chart.defaults.color = CHART_COLORS.ink;

export interface Drawing {
  /** The size of the type, in pixels. */
  size: number;
  /** A picture has a fixed size, with so many pixels to each of the canvas's. */
  pixelRatio?: number;
  /** Draws the title too, for a picture that travels alone. */
  hasTitle?: boolean;
}

const LONGEST_LEGEND = 30;
const LONGEST_TITLE_LINE = 64;
const SIDE_BY_SIDE = { categoryPercentage: 0.88, barPercentage: 0.94 };
/** A pale edge keeps stacked segments apart in greyscale. */
const PARTED = { borderColor: CHART_COLORS.paper };

const POINT_STYLES: Record<Shape, PointStyle> = {
  square: 'rect',
  circle: 'circle',
  triangle: 'triangle',
  diamond: 'rectRot',
};

type Look = Record<'label' | 'backgroundColor' | 'borderColor', string> & {
  pointStyle: PointStyle;
};

function lookOf({ label, color, texture, badge }: SeriesLook, size: number): Look {
  const pointStyle = badge
    ? badgePicture(badge, color, size)
    : POINT_STYLES[isShape(texture) ? texture : 'square'];
  return { label, pointStyle, backgroundColor: color, borderColor: color };
}

function barsOf({ type, series, behindLabel }: CategoryChart, size: number): ChartDataset[] {
  const bar = { type: 'bar', maxBarThickness: 90, borderSkipped: false, borderWidth: 1 } as const;
  const front = series.map((one, index): ChartDataset<'bar'> => ({
    ...bar,
    ...lookOf(one, size),
    backgroundColor: one.looks?.map(fillOf) ?? fillOf(one),
    ...(type === 'bars' ? SIDE_BY_SIDE : PARTED),
    stack: type === 'bars' ? String(index) : 'all',
    // A small change must not vanish.
    minBarLength: one.bases ? 3 : 0,
    data: one.values.map((value, category) => {
      const base = one.bases?.[category];
      return value === null || base === undefined ? value : [base, base + value];
    }),
  }));
  const back = series.flatMap(({ behind }, index): ChartDataset<'bar'>[] => {
    if (!behind) return [];
    const colors = { backgroundColor: CHART_COLORS.behind, borderColor: CHART_COLORS.behindEdge };
    const data = [...behind];
    return [
      {
        ...bar,
        ...SIDE_BY_SIDE,
        ...colors,
        label: behindLabel,
        pointStyle: 'rect',
        stack: `${index}`,
        data,
      },
    ];
  });
  // Chart.js draws the first dataset on top.
  return [...front, ...back];
}

function datasetsOf(spec: ChartSpec, size: number): ChartDataset[] {
  if (spec.type === 'scatter') {
    return spec.series.map((one) => ({
      ...lookOf(one, size),
      type: 'scatter',
      borderColor: CHART_COLORS.paper,
      pointRadius: size * 0.7,
      pointHoverRadius: size * 0.8,
      clip: false,
      data: one.points.map(({ x, y }) => ({ x, y })),
    }));
  }
  if (spec.type !== 'lines') return barsOf(spec, size);
  return spec.series.map((one) => ({
    ...lookOf(one, size),
    type: 'line',
    borderWidth: size / 5,
    pointRadius: (one.texture || one.badge) && one.values.length <= MOST_MARKED ? size * 0.35 : 0,
    pointHoverRadius: size * 0.45,
    ...(one.texture || one.badge ? {} : { borderDash: [9, 6], pointStyle: 'line' }),
    clip: false,
    data: [...one.values],
  }));
}

function describe(spec: ChartSpec, item: TooltipItem<'bar' | 'line' | 'scatter'>): string {
  const print = (value: number): string => formatNumber(language(), value, 2);
  if (spec.type === 'scatter') {
    const point = spec.series[item.datasetIndex]?.points[item.dataIndex];
    return point ? `${point.label}: ${print(point.x)}; ${print(point.y)}` : '';
  }
  const value = spec.series[item.datasetIndex]?.values[item.dataIndex] ?? Number(item.raw);
  return `${item.dataset.label}: ${print(value)}`;
}

function titleLines({ title }: ChartSpec): string[] {
  return fitLabels([title], ({ length }) => length <= LONGEST_TITLE_LINE, 2).flat();
}

function legendOf(chart: Chart, { series }: ChartSpec): LegendItem[] {
  // The pale bars of all series share one entry, and a shape is clearer without its texture.
  return Chart.defaults.plugins.legend.labels
    .generateLabels(chart)
    .slice(0, series.length + 1)
    .map((item, index) => {
      const look = series[index];
      const solid = isShape(look?.texture) ? { fillStyle: look.color, lineWidth: 0 } : {};
      return {
        ...item,
        ...solid,
        text: shorten(item.text, ({ length }) => length <= LONGEST_LEGEND),
      };
    });
}

/** The caller must `destroy()` the chart. */
export function drawChart(canvas: HTMLCanvasElement, spec: ChartSpec, drawing: Drawing): Chart {
  const { size, pixelRatio, hasTitle = false } = drawing;
  const datasets = datasetsOf(spec, size);
  const labels = spec.type === 'scatter' ? [] : [...spec.categories];
  const edge = hasTitle ? size : 0;
  const right = size * (spec.type === 'waterfall' ? WATERFALL_MARGIN : 0.5);
  const options: ChartOptions<'bar' | 'line' | 'scatter'> = {
    responsive: !pixelRatio,
    devicePixelRatio: pixelRatio,
    maintainAspectRatio: false,
    // On an old laptop, growing bars only stutter and delay the picture.
    animation: false,
    indexAxis: isLyingDown(spec) ? 'y' : 'x',
    layout: { padding: { top: edge + size / 2, right: edge + right, bottom: edge, left: edge } },
    scales: scalesOf(spec, size),
    plugins: {
      title: { display: hasTitle, text: titleLines(spec), font: { size: size * 1.4 } },
      legend: {
        display: datasets.length > 1,
        position: 'bottom',
        onClick: () => undefined,
        labels: {
          font: { size },
          usePointStyle: true,
          boxHeight: size * 0.7,
          padding: size * 0.9,
          generateLabels: (chart) => legendOf(chart, spec),
        },
      },
      tooltip: {
        titleFont: { size },
        bodyFont: { size },
        callbacks: {
          title: ([item]) => labels[item?.dataIndex ?? 0] ?? '',
          label: (item) => describe(spec, item),
        },
      },
    },
  };
  return new Chart(canvas, {
    type: spec.type === 'scatter' ? 'scatter' : spec.type === 'lines' ? 'line' : 'bar',
    data: { labels, datasets },
    options: options as ChartOptions,
    plugins: [labelPlugin(spec, size)],
  });
}
