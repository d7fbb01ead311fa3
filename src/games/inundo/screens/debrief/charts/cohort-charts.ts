import { at, sum } from '../../../../../common/lists.ts';
import type {
  CategoryChart,
  DataTable,
  ScatterChart,
} from '../../../../../ui/charts/chart-spec.ts';
import { localize } from '../../../../../ui/localize.ts';
import { percentPrevented, totalOf } from '../../../analysis/figures.ts';
import { resultMessages } from '../../../analysis/messages.ts';
import { comparisonMessages } from '../messages.ts';
import { villagesIn, type Cohort } from '../scope.ts';
import { natureChart } from './choice-charts.ts';
import { stepLabel, type Look } from './looks.ts';
import { luckChart, meanBreakdown, stepsOf } from './luck-chart.ts';
import { figureMessages } from './messages.ts';
import { figuresIn, spanLabel, spansIn, type YearSpan } from './year-spans.ts';

/** Cohorts of one sort, with the word for that sort: "Table" or "Lesson". */
export interface Comparison {
  label: string;
  cohorts: readonly Cohort[];
}

const YEAR_LOOKS: readonly Look[] = [
  { color: '#5aa5d6' },
  { color: '#1c74b0', texture: 'rising' },
  { color: '#134a63', texture: 'grid' },
  { color: '#6d4c9f', texture: 'level' },
  { color: '#4d5a61', texture: 'falling' },
];
const MOST_LABELLED_COHORTS = 6;

export function mean(values: readonly (number | null | undefined)[]): number | null {
  const known = values.filter((value) => typeof value === 'number');
  return known.length > 0 ? sum(known) / known.length : null;
}

/** Unless every one is known, an average would be of other villages than its neighbours are. */
function meanOfAll(values: readonly (number | undefined)[]): number | null {
  return values.includes(undefined) ? null : mean(values);
}

export function cohortYearChart({ label, cohorts }: Comparison): CategoryChart {
  const text = localize(figureMessages);
  const { perVillage, yearlyNote } = localize(comparisonMessages);
  const spans = spansIn(cohorts.flatMap(({ games }) => games.map(({ figures }) => figures)));
  const meansIn = (span: YearSpan, figure: 'damage' | 'unprotected'): (number | null)[] =>
    cohorts.map(({ games }) =>
      mean(games.flatMap(({ figures }) => figuresIn(figures, span, figure))),
    );
  return {
    type: 'bars',
    title: text.yearly,
    note: yearlyNote,
    categoryLabel: label,
    valueLabel: perVillage,
    behindLabel: text.unprotected,
    isUnlabelled: cohorts.length > MOST_LABELLED_COHORTS,
    categories: cohorts.map(({ name }) => name),
    series: spans.map((span, index) => ({
      label: spanLabel(span, ' '),
      ...at(YEAR_LOOKS, index % YEAR_LOOKS.length),
      values: meansIn(span, 'damage'),
      behind: meansIn(span, 'unprotected'),
    })),
  };
}

/** Each cohort's average village, all on one scale. */
export function cohortLuckCharts({ cohorts }: Comparison): CategoryChart[] {
  const charts = cohorts.flatMap((cohort) => luckChart(villagesIn(cohort), cohort.name) ?? []);
  const ends = charts.flatMap(({ series }) => at(series, 0).values.map((value) => value ?? 0));
  return charts.map((chart) => ({ ...chart, valueMax: Math.max(...ends) }));
}

export function cohortNatureChart({ cohorts }: Comparison): ScatterChart | null {
  const villages = cohorts.flatMap((cohort) =>
    villagesIn(cohort).map((village) => ({ ...village, table: cohort.name })),
  );
  return natureChart({ villages });
}

/** A row for each cohort's average village. */
export function cohortTable(comparison: Comparison): DataTable {
  const text = localize(comparisonMessages);
  const result = localize(resultMessages);
  const { label, cohorts } = comparison;
  const members = cohorts.map(villagesIn);
  const steps = stepsOf(members.flat());
  const breakdowns = members.map((villages) =>
    villages.every(({ breakdown }) => breakdown) ? meanBreakdown(villages, steps, 1) : null,
  );
  const parts = breakdowns.some(Boolean) ? (['unprotected', ...steps] as const) : [];
  const rows = members.map((villages, index) => [
    at(cohorts, index).name,
    villages.length,
    ...parts.map((part) => breakdowns[index]?.[part] ?? null),
    mean(villages.map((village) => totalOf(village, 'damage'))),
    mean(villages.map(percentPrevented)),
    meanOfAll(villages.map(({ points }) => points)),
    villages.filter(({ thrownOutIn }) => thrownOutIn).length,
  ]);
  const names = parts.map((part) =>
    part === 'unprotected' ? result[part] : stepLabel(part, steps),
  );
  const outcomes = [result.flooded, text.prevented, result.points, text.thrownOut];
  return { head: [label, text.villages, ...names, ...outcomes], rows };
}
