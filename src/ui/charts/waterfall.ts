import { sum } from '../../common/lists.ts';
import { CHART_COLORS } from './chart-paint.ts';
import type { CategoryChart, Look } from './chart-spec.ts';

interface Amount {
  /** In plain words, since the chart has no legend and no axis. */
  label: string;
  value: number;
}

/** How one figure became another. Less is better, as with damage. */
export interface Waterfall extends Pick<
  CategoryChart,
  'title' | 'note' | 'categoryLabel' | 'valueLabel' | 'valueMax' | 'decimals'
> {
  start: Amount;
  steps: readonly Amount[];
  /** Its value is the start plus the steps. */
  endLabel: string;
}

const LOOKS = {
  start: { color: CHART_COLORS.behindEdge },
  better: { color: CHART_COLORS.good },
  worse: { color: CHART_COLORS.warning, texture: 'rising' },
  end: { color: CHART_COLORS.water },
} satisfies Record<string, Look>;

/** Reads downwards like a bill: each step's bar starts where the one above it ended. */
export function waterfallChart({ start, steps, endLabel, ...words }: Waterfall): CategoryChart {
  const changes = steps.map(({ value }) => value);
  const levelAfter = (count: number): number => start.value + sum(changes.slice(0, count));
  return {
    ...words,
    type: 'waterfall',
    categories: [start.label, ...steps.map(({ label }) => label), endLabel],
    series: [
      {
        label: words.valueLabel,
        ...LOOKS.end,
        values: [start.value, ...changes, levelAfter(steps.length)],
        bases: [0, ...steps.map((_, index) => levelAfter(index)), 0],
        looks: [
          LOOKS.start,
          ...changes.map((change) => (change > 0 ? LOOKS.worse : LOOKS.better)),
          LOOKS.end,
        ],
      },
    ],
  };
}
