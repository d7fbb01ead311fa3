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
import { CHART_COLORS, fillOf, isShape } from './chart-paint.ts';
import type { CategoryChart, ChartSpec, SeriesLook, Shape } from './chart-spec.ts';
import { language } from '../localize.ts';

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

const LONGEST_LABEL = 30;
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

function lookOf({ label, color, texture }: SeriesLook): Look {
  const pointStyle = POINT_STYLES[isShape(texture) ? texture : 'square'];
  return { label, pointStyle, backgroundColor: color, borderColor: color };
}

function barsOf({ type, series, behindLabel }: CategoryChart): ChartDataset[] {
  const bar = { type: 'bar', maxBarThickness: 90, borderSkipped: false, borderWidth: 1 } as const;
  const front = series.map((one, index): ChartDataset<'bar'> => ({
    ...bar,
    ...lookOf(one),
    backgroundColor: fillOf(one),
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
      ...lookOf(one),
      type: 'scatter',
      borderColor: CHART_COLORS.paper,
      pointRadius: size * 0.7,
      pointHoverRadius: size * 0.8,
      clip: false,
      data: one.points.map(({ x, y }) => ({ x, y })),
    }));
  }
  if (spec.type !== 'lines') return barsOf(spec);
  return spec.series.map((one) => ({
    ...lookOf(one),
    type: 'line',
    borderWidth: size / 5,
    pointRadius: one.texture ? size * 0.35 : 0,
    pointHoverRadius: size * 0.45,
    ...(one.texture ? {} : { borderDash: [9, 6], pointStyle: 'line' }),
    clip: false,
    data: [...one.values],
  }));
}

type Scales = NonNullable<ChartOptions<'bar'>['scales']>;
type Scale = Scales[string];

function scalesOf(spec: ChartSpec, size: number): Scales {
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
    title: { ...title, text: spec.categoryLabel },
    stacked: type !== 'lines',
    grid: { display: false },
    ticks: { font, autoSkip: isDense, autoSkipPadding: 16, maxRotation: isDense ? 0 : 60 },
  };
  return type === 'rows' ? { x: values, y: categories } : { x: categories, y: values };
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

/** Users' names can be of any length, and the table has them whole. */
function shorten(text = ''): string {
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

function linesOf(category: string): string[] {
  return category.split('\n').map((line) => shorten(line));
}

function legendOf(chart: Chart, { series }: ChartSpec): LegendItem[] {
  // The pale bars of all series share one entry, and a shape is clearer without its texture.
  return Chart.defaults.plugins.legend.labels
    .generateLabels(chart)
    .slice(0, series.length + 1)
    .map((item, index) => {
      const look = series[index];
      const solid = isShape(look?.texture) ? { fillStyle: look.color, lineWidth: 0 } : {};
      return { ...item, ...solid, text: shorten(item.text) };
    });
}

/** The caller must `destroy()` the chart. */
export function drawChart(canvas: HTMLCanvasElement, spec: ChartSpec, drawing: Drawing): Chart {
  const { size, pixelRatio, hasTitle = false } = drawing;
  const datasets = datasetsOf(spec, size);
  const labels = spec.type === 'scatter' ? [] : spec.categories.map(linesOf);
  const options: ChartOptions<'bar' | 'line' | 'scatter'> = {
    responsive: !pixelRatio,
    devicePixelRatio: pixelRatio,
    maintainAspectRatio: false,
    // On an old laptop, growing bars only stutter and delay the picture.
    animation: false,
    indexAxis: spec.type === 'rows' ? 'y' : 'x',
    layout: { padding: hasTitle ? size : { top: size / 2, right: size / 2 } },
    scales: scalesOf(spec, size),
    plugins: {
      title: { display: hasTitle, text: spec.title, font: { size: size * 1.4 } },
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
          title: ([item]) => labels[item?.dataIndex ?? 0]?.join(' ') ?? '',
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
