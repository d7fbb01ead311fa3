import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { chartPanels, layoutStyles } from '../../../../classroom/debrief/layout.ts';
import { at } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import type { ChartSpec } from '../../../../ui/charts/chart-spec.ts';
import { valueOf } from '../../../../ui/fields.ts';
import { localize } from '../../../../ui/localize.ts';
import { luckChart } from './charts/luck-chart.ts';
import { figureMessages } from './charts/messages.ts';
import { luckChartOf } from './charts/scope-charts.ts';
import { oddsChart, worthChart } from './charts/why-charts.ts';
import { debriefMessages } from './messages.ts';
import { onlyGame, reviewsIn, tablesAsCohorts, villagesIn, type Scope } from './scope.ts';

interface Choice {
  name: string;
  charts(): (ChartSpec | null)[];
}

/** The average village, and then each village of a table or each table of a class. */
function choicesIn(scope: Scope): Choice[] {
  const reviews = reviewsIn(scope);
  const average = {
    name: localize(figureMessages).luck.average,
    charts: () => [luckChartOf(scope), worthChart(reviews)],
  };
  const others = onlyGame(scope)
    ? villagesIn(scope).map((village, seat) => ({
        name: village.name,
        charts() {
          const odds = oddsChart(at(reviews, seat));
          const note = `${odds.note} ${localize(debriefMessages).asPlayed}`;
          return [luckChart([village]), { ...odds, note }];
        },
      }))
    : tablesAsCohorts(scope)
        .filter((table) => villagesIn(table).some(({ breakdown }) => breakdown))
        .map((table) => ({
          name: table.name,
          charts: () => [luckChart(villagesIn(table), table.name), worthChart(reviewsIn(table))],
        }));
  return [average, ...others];
}

/** Planning or luck, for one village or table at a time. */
@customElement('luck-chooser')
export class LuckChooser extends AppElement {
  static override styles = [
    layoutStyles,
    css`
      label {
        margin-bottom: var(--space-4);
      }

      select {
        max-width: min(100%, 24rem);
      }
    `,
  ];

  @property({ attribute: false }) scope!: Scope;
  @state() private chosen = 0;

  override render(): TemplateResult {
    const choices = choicesIn(this.scope);
    return html`<label class="row screen-only">
        ${localize(debriefMessages).whose}
        <select @change=${(event: Event) => (this.chosen = Number(valueOf(event)))}>
          ${choices.map(({ name }, index) => html`<option value=${index}>${name}</option>`)}
        </select>
      </label>
      ${chartPanels(choices[this.chosen]?.charts() ?? [])}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'luck-chooser': LuckChooser;
  }
}
