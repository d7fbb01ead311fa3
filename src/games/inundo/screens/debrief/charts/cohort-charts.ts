import { at, sum } from '../../../../../common/lists.ts';
import type {
  CategoryChart,
  DataTable,
  ScatterChart,
} from '../../../../../ui/charts/chart-spec.ts';
import { localize } from '../../../../../ui/localize.ts';
import {
  BREAKDOWN_PARTS,
  BREAKDOWN_STEPS,
  roundBreakdown,
  type Breakdown,
} from '../../../analysis/breakdown.ts';
import { percentPrevented, totalOf, type VillageFigures } from '../../../analysis/figures.ts';
import { resultMessages } from '../../../analysis/messages.ts';
import { tally } from '../../../analysis/tallies.ts';
import { comparisonMessages } from '../messages.ts';
import { hasFlooded, villagesIn, type Cohort } from '../scope.ts';
import { natureChart } from './choice-charts.ts';
import { nameWithShape, STEP_LOOKS, type Look } from './looks.ts';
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
const MOST_VILLAGE_ROWS = 12;
const MOST_LABELLED_COHORTS = 6;

function mean(values: readonly (number | null | undefined)[]): number | null {
  const known = values.filter((value) => typeof value === 'number');
  return known.length > 0 ? sum(known) / known.length : null;
}

function villagesOf({ cohorts }: Comparison): VillageFigures[] {
  return cohorts.flatMap((cohort) =>
    villagesIn(cohort).map((village) => ({ ...village, name: `${village.name} (${cohort.name})` })),
  );
}

function meanBreakdown(villages: readonly VillageFigures[]): Breakdown {
  const all = villages.map(({ breakdown }) => breakdown);
  return roundBreakdown(tally(BREAKDOWN_PARTS, (part) => mean(all.map((one) => one?.[part])) ?? 0));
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

/** A row for each village while they fit, and else for each cohort's average one. */
export function cohortLuckChart(comparison: Comparison): CategoryChart {
  const { luck, axes } = localize(figureMessages);
  const { luckAxis, luckNote } = localize(comparisonMessages);
  const villages = villagesOf(comparison);
  const isByVillage = villages.length <= MOST_VILLAGE_ROWS;
  const rows = isByVillage
    ? villages.map((village) => ({ name: nameWithShape(village), members: [village] }))
    : comparison.cohorts.map((cohort) => ({ name: cohort.name, members: villagesIn(cohort) }));
  const breakdowns = rows.map(({ members }) => meanBreakdown(members));
  return {
    type: 'rows',
    title: luck.title,
    note: luckNote,
    categoryLabel: isByVillage ? axes.village : comparison.label,
    valueLabel: luckAxis,
    categories: rows.map(({ name }) => name),
    series: BREAKDOWN_STEPS.map((part) => ({
      label: luck[part],
      ...STEP_LOOKS[part],
      values: breakdowns.map((breakdown) => breakdown[part]),
    })),
  };
}

export function cohortNatureChart(comparison: Comparison): ScatterChart | null {
  return natureChart({ villages: villagesOf(comparison) });
}

/** A row for each cohort's average village. */
export function cohortTable({ label, cohorts }: Comparison): DataTable {
  const text = localize(comparisonMessages);
  const result = localize(resultMessages);
  const rows = cohorts.map((cohort) => {
    const villages = villagesIn(cohort);
    const breakdown = meanBreakdown(villages);
    const seats = cohort.games.filter(hasFlooded).flatMap(({ state }) => state.villages);
    return [
      cohort.name,
      villages.length,
      ...BREAKDOWN_PARTS.map((part) => breakdown[part]),
      mean(villages.map((village) => totalOf(village, 'damage'))),
      mean(villages.map(percentPrevented)),
      mean(villages.map(({ points }) => points)),
      seats.filter(({ thrownOut }) => thrownOut).length,
    ];
  });
  const parts = BREAKDOWN_PARTS.map((part) => result[part]);
  const outcomes = [result.flooded, text.prevented, result.points, text.thrownOut];
  return { head: [label, text.villages, ...parts, ...outcomes], rows };
}
