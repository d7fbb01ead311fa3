export type Shape = 'square' | 'circle' | 'triangle' | 'diamond';
export type Hatch = 'rising' | 'falling' | 'level' | 'upright' | 'grid';

export interface SeriesLook {
  label: string;
  /** As #rrggbb. */
  color: string;
  /** Tells the series apart without its colour. A line without a shape is dashed. */
  texture?: Shape | Hatch;
  /** A shape of its own in place of a texture, as a path in a box of 20 × 20. */
  badge?: string;
}

export type Look = Omit<SeriesLook, 'label'>;

export interface Series extends SeriesLook {
  /** One for each category; null leaves a gap. */
  values: readonly (number | null)[];
  /** Where each bar starts, if not at zero. */
  bases?: readonly number[];
  /** Each bar's own look, where one will not do for all. */
  looks?: readonly Look[];
  /** A pale bar behind each bar, to measure it against. */
  behind?: readonly (number | null)[];
}

/** A line across the chart, at a value or at a category's index. */
export interface Guide {
  axis: 'value' | 'category';
  at: number;
  label?: string;
  isWarning?: boolean;
}

interface Titled {
  /** In plain language. */
  title: string;
  /** How to read the chart. */
  note?: string;
}

export interface CategoryChart extends Titled {
  /**
   * `bars` stand side by side, `stacks` on top of each other, and `rows` are stacks lying down.
   * `waterfallChart` makes a `waterfall`.
   */
  type: 'bars' | 'stacks' | 'rows' | 'lines' | 'waterfall';
  categoryLabel: string;
  valueLabel: string;
  /** A line break in a category wraps its label. */
  categories: readonly string[];
  series: readonly Series[];
  behindLabel?: string;
  guides?: readonly Guide[];
  /** Gives charts that are read together the same scale. */
  valueMax?: number;
  /** Leaves the figures off the bars, where only their outline matters. */
  isUnlabelled?: boolean;
  /** The most decimals that are shown; 1 unless given. */
  decimals?: number;
}

export interface ScatterChart extends Titled {
  type: 'scatter';
  pointLabel: string;
  xLabel: string;
  yLabel: string;
  series: readonly (SeriesLook & { points: readonly { label: string; x: number; y: number }[] })[];
}

/** A chart as plain data, with every word already in the reader's language. */
export type ChartSpec = CategoryChart | ScatterChart;

export interface DataTable {
  head: readonly string[];
  /** The first cell names its row. */
  rows: readonly (readonly (string | number | null)[])[];
  decimals?: number;
}

export function tableOfChart(spec: ChartSpec): DataTable {
  if (spec.type === 'scatter') {
    return {
      head: [spec.pointLabel, spec.xLabel, spec.yLabel],
      rows: spec.series.flatMap(({ points }) => points.map(({ label, x, y }) => [label, x, y])),
    };
  }
  const columns = spec.series.flatMap(({ label, values, behind }) => [
    { label, values },
    ...(behind ? [{ label: `${label}: ${spec.behindLabel}`, values: behind }] : []),
  ]);
  return {
    head: [spec.categoryLabel, ...columns.map(({ label }) => label)],
    rows: spec.categories.map((category, index) => [
      category.replaceAll('\n', ' '),
      ...columns.map(({ values }) => values[index] ?? null),
    ]),
    decimals: spec.decimals,
  };
}
