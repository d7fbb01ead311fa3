import { customElement } from 'lit/decorators.js';
import { yearlyDamageChart } from './charts/damage-charts.ts';
import { TableChart } from './table-chart.ts';

/** Each village's flooded houses per year, with the unprotected damage behind each bar. */
@customElement('yearly-damage-chart')
export class YearlyDamageChart extends TableChart {
  protected readonly build = yearlyDamageChart;
}

declare global {
  interface HTMLElementTagNameMap {
    'yearly-damage-chart': YearlyDamageChart;
  }
}
