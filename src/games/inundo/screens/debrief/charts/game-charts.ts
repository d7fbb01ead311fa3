import type { ChartSpec } from '../../../../../ui/charts/chart-spec.ts';
import type { GameFigures } from '../../../analysis/figures.ts';
import { goldChart, natureChart, pointsChart, protectionCharts } from './choice-charts.ts';
import {
  roundDamageChart,
  runningTotalChart,
  sourceChart,
  yearlyDamageChart,
} from './damage-charts.ts';

/** Every chart of what happened that the figures allow. */
export function gameCharts(game: GameFigures): ChartSpec[] {
  return [
    yearlyDamageChart(game),
    roundDamageChart(game),
    runningTotalChart(game),
    sourceChart(game),
    goldChart(game),
    pointsChart(game),
    ...protectionCharts(game),
    natureChart(game),
  ].filter((chart) => chart !== null);
}
