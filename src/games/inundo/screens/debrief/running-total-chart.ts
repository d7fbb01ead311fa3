import { customElement } from 'lit/decorators.js';
import { runningTotalChart } from './charts/damage-charts.ts';
import { TableChart } from './table-chart.ts';

/** Each village's running total, against the limit and against doing nothing. */
@customElement('running-total-chart')
export class RunningTotalChart extends TableChart {
  protected readonly build = runningTotalChart;
}

declare global {
  interface HTMLElementTagNameMap {
    'running-total-chart': RunningTotalChart;
  }
}
