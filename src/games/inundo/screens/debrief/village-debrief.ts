import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatNumber } from '../../../../common/language.ts';
import { at } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { formatSigned } from '../../pack/amounts.ts';
import { BREAKDOWN_PARTS, roundBreakdown } from '../../analysis/breakdown.ts';
import { figuresOf, type GameFigures } from '../../analysis/figures.ts';
import { forecastsOf } from '../../analysis/predictions.ts';
import { reviewOf, type Review } from '../../analysis/review.ts';
import type { Seat } from '../../../../engine/rules.ts';
import type { TableState } from '../../rules/state.ts';
import { yearlyDamageChart } from './charts/damage-charts.ts';
import { figureMessages } from './charts/messages.ts';
import { oddsChart } from './charts/why-charts.ts';
import { debriefStyles } from './debrief.styles.ts';
import { logOf } from './log.ts';
import './measure-worth.ts';
import { debriefMessages } from './messages.ts';
import { chartPanels, section, type View } from '../../../../classroom/debrief/layout.ts';
import { ownMap } from './views/maps.ts';
import { forecastList, logList } from './views/remarks.ts';
import { resultCard, studentList } from './views/results.ts';
import { villageMessages } from './village-messages.ts';

/** One village's own debrief. It needs no secrets, so a group's phone can show it. */
@customElement('village-debrief')
export class VillageDebrief extends AppElement {
  static override styles = [
    debriefStyles,
    css`
      .ledger {
        width: 100%;
      }

      .ledger th {
        padding-inline-start: 0;
        font-weight: 400;
      }

      .ledger td {
        font: var(--text-largest) var(--font-display);
        text-align: end;
        white-space: nowrap;
      }

      .ledger tfoot :is(th, td) {
        border-top: 2px solid var(--ink);
        border-bottom: none;
      }

      .ledger tfoot th {
        font-weight: 700;
      }

      village-map {
        width: 100%;
        max-width: 30rem;
        margin-inline: auto;
      }

      @media print {
        .columns {
          --column: 16rem;
          gap: var(--space-4);
        }

        .panel {
          padding: 0;
          border: none;
        }

        village-map {
          max-width: 24rem;
        }

        .ledger :is(th, td),
        .log li {
          padding-block: var(--space-1);
        }

        .stack {
          gap: var(--space-3);
        }
      }
    `,
  ];

  @property({ attribute: false }) state?: TableState;
  @property({ type: Number }) seat: Seat = 0;
  /** The names of the group's students, if they are to be shown. */
  @property({ attribute: false }) students: readonly string[] = [];
  /** The level of its headings: 2 or 3. */
  @property({ type: Number }) level = 2;
  /** For a document: pictures in place of live charts, and no illustrations. */
  @property({ type: Boolean }) still = false;

  override render(): View {
    const { state, seat, students } = this;
    if (!state?.villages[seat]) return nothing;
    const review = reviewOf(state, seat);
    const figures = figuresOf(state, language());
    return html`<div class="stack">
      ${resultCard(figures, seat)} ${studentList(students)}
      ${
        review.rounds.length > 0
          ? this.renderGame(review, figures)
          : html`<p>${localize(debriefMessages).noFlood}</p>`
      }
    </div>`;
  }

  private renderGame(review: Review, figures: GameFigures): TemplateResult {
    const text = localize(debriefMessages);
    const { worth, forecasts, log } = localize(villageMessages);
    const { level, still } = this;
    const { state, seat } = review;
    const village = at(figures.villages, seat);
    const yearly = yearlyDamageChart({ ...figures, villages: [village] });
    const measures = html`<measure-worth .builders=${[review]} ?plain=${still}></measure-worth>`;
    return html`
      <div class="columns">
        <div class="panel stack">
          ${section(localize(figureMessages).luck.question, this.renderLedger(review), level)}
          ${section(forecasts.title, forecastList(forecastsOf(review)), level)}
        </div>
        <div class="panel">${section(text.maps, ownMap(state, seat, village), level)}</div>
      </div>
      ${chartPanels([yearly, oddsChart(review)], { level, still })}
      <p class="hint">${text.asPlayed}</p>
      ${section(worth.title, measures, level)}
      ${section(log.title, logList(logOf(state).filter((entry) => entry.seat === seat)), level)}
    `;
  }

  private renderLedger({ breakdown, village }: Review): TemplateResult {
    const text = localize(villageMessages);
    const rounded = roundBreakdown(breakdown);
    const row = (label: string, figure: string): TemplateResult =>
      html`<tr>
        <th scope="row">${label}</th>
        <td>${figure}</td>
      </tr>`;
    return html`<table class="ledger">
      <tbody>
        ${BREAKDOWN_PARTS.map((part, index) =>
          row(
            text.parts[part],
            (index === 0 ? formatNumber : formatSigned)(language(), rounded[part]),
          ),
        )}
      </tbody>
      <tfoot>
        ${row(text.total, String(village.flooded))}
      </tfoot>
    </table>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'village-debrief': VillageDebrief;
  }
}
