import { at, sum } from '../../../../../common/lists.ts';
import type {
  CategoryChart,
  DataTable,
  ScatterChart,
} from '../../../../../ui/charts/chart-spec.ts';
import { localize } from '../../../../../ui/localize.ts';
import {
  BREAKDOWN_PARTS,
  inSteps,
  roundBreakdown,
  sharedSteps,
  type Breakdown,
  type BreakdownStep,
} from '../../../analysis/breakdown.ts';
import { percentPrevented, totalOf, type VillageFigures } from '../../../analysis/figures.ts';
import { resultMessages } from '../../../analysis/messages.ts';
import { tally } from '../../../analysis/tallies.ts';
import { comparisonMessages } from '../messages.ts';
import { villagesIn, type Cohort } from '../scope.ts';
import { natureChart } from './choice-charts.ts';
import { nameWithShape, STEP_LOOKS, stepLabel, type Look } from './looks.ts';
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

/** Unless every one is known, an average would be of other villages than its neighbours are. */
function meanOfAll(values: readonly (number | undefined)[]): number | null {
  return values.includes(undefined) ? null : mean(values);
}

function meanBreakdown(
  villages: readonly VillageFigures[],
  steps: readonly BreakdownStep[],
): Breakdown | null {
  const all = villages.flatMap(({ breakdown }) => (breakdown ? inSteps(breakdown, steps) : []));
  if (all.length < villages.length) return null;
  return roundBreakdown(tally(BREAKDOWN_PARTS, (part) => mean(all.map((one) => one[part])) ?? 0));
}

function stepsOf({ cohorts }: Comparison): readonly BreakdownStep[] {
  return sharedSteps(cohorts.flatMap(villagesIn).flatMap(({ breakdown }) => breakdown ?? []));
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
export function cohortLuckChart(comparison: Comparison): CategoryChart | null {
  const { luck, axes } = localize(figureMessages);
  const { luckAxis, luckNote } = localize(comparisonMessages);
  const villages = villagesOf(comparison).filter(({ breakdown }) => breakdown);
  const steps = stepsOf(comparison);
  const isByVillage = villages.length <= MOST_VILLAGE_ROWS;
  const groups = isByVillage
    ? villages.map((village) => ({ name: nameWithShape(village), members: [village] }))
    : comparison.cohorts.map((cohort) => ({
        name: cohort.name,
        members: villagesIn(cohort).filter(({ breakdown }) => breakdown),
      }));
  const rows = groups.filter(({ members }) => members.length > 0);
  if (rows.length === 0) return null;
  const breakdowns = rows.map(({ members }) => meanBreakdown(members, steps));
  return {
    type: 'rows',
    title: luck.title,
    note: luckNote,
    categoryLabel: isByVillage ? axes.village : comparison.label,
    valueLabel: luckAxis,
    categories: rows.map(({ name }) => name),
    series: steps.map((step) => ({
      label: stepLabel(step, steps),
      ...STEP_LOOKS[step],
      values: breakdowns.map((breakdown) => breakdown?.[step] ?? null),
    })),
  };
}

export function cohortNatureChart(comparison: Comparison): ScatterChart | null {
  return natureChart({ villages: villagesOf(comparison) });
}

/** A row for each cohort's average village. */
export function cohortTable(comparison: Comparison): DataTable {
  const text = localize(comparisonMessages);
  const result = localize(resultMessages);
  const { label, cohorts } = comparison;
  const steps = stepsOf(comparison);
  const members = cohorts.map(villagesIn);
  const breakdowns = members.map((villages) => meanBreakdown(villages, steps));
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
