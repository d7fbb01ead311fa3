import type { ChartSpec } from '../../../../../ui/charts/chart-spec.ts';
import { localize } from '../../../../../ui/localize.ts';
import { resultMessages } from '../../../analysis/messages.ts';
import { onlyGame, reviewsIn, tablesAsCohorts, villagesIn, type Scope } from '../scope.ts';
import { cohortNatureChart, cohortYearChart, type Comparison } from './cohort-charts.ts';
import { yearlyDamageChart } from './damage-charts.ts';
import { gameCharts } from './game-charts.ts';
import { luckChart } from './luck-chart.ts';
import { oddsChart, worthChart } from './why-charts.ts';

export function tableComparison(scope: Scope): Comparison {
  return { label: localize(resultMessages).table, cohorts: tablesAsCohorts(scope) };
}

/** By village for one table, and by table for a class. */
export function yearlyChartOf(scope: Scope): ChartSpec {
  const game = onlyGame(scope);
  return game ? yearlyDamageChart(game.figures) : cohortYearChart(tableComparison(scope));
}

export function luckChartOf(scope: Scope): ChartSpec | null {
  return luckChart(villagesIn(scope));
}

/** One for each village of a single table, unless it is alone and so the average itself. */
export function villageLuckCharts(scope: Scope): ChartSpec[] {
  const villages = onlyGame(scope) ? villagesIn(scope) : [];
  return villages.length > 1 ? villages.flatMap((village) => luckChart([village]) ?? []) : [];
}

export function happenedChartsOf(scope: Scope): ChartSpec[] {
  const game = onlyGame(scope);
  if (game) return gameCharts(game.figures);
  const nature = cohortNatureChart(tableComparison(scope));
  return [yearlyChartOf(scope), ...(nature ? [nature] : [])];
}

/** Every chart of the scope itself; a class's leaves out those of its tables. */
export function allChartsOf(scope: Scope): ChartSpec[] {
  const reviews = reviewsIn(scope);
  return [
    ...happenedChartsOf(scope),
    luckChartOf(scope),
    ...villageLuckCharts(scope),
    ...(onlyGame(scope) ? reviews.map(oddsChart) : []),
    worthChart(reviews),
  ].filter((chart) => chart !== null);
}
