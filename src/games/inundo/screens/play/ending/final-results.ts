import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { Trophy, Waves } from 'lucide';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../debrief/running-total-chart.ts';
import '../../debrief/yearly-damage-chart.ts';
import { electionObstacle } from '../../../rules/election.ts';
import { hasPlaces, standingsOf } from '../../../rules/rankings.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { TableState } from '../../../rules/state.ts';
import { stageChoices } from '../choices.ts';
import '../village-record.ts';
import { namesOfSeats } from '../wording.ts';
import { endingMessages } from './messages.ts';
import './ranking-table.ts';

/**
 * Who won and how, the damage charts, and the villages as they ended.
 * @slot - follows the rankings
 */
@customElement('final-results')
export class FinalResults extends AppElement {
  static override styles = css`
    .page {
      gap: var(--space-6);
      max-width: 78rem;
      padding: var(--space-2) var(--space-2) var(--space-8);
    }

    header {
      text-align: center;
    }

    h2.verdict {
      font-size: var(--text-fluid-title);
    }

    .verdict .icon {
      fill: var(--gold);
    }

    .charts,
    .villages {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 28rem), 1fr));
      gap: var(--space-5);
    }

    .villages {
      grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
      --map-height: 20rem;
    }

    /* The rankings fill several screens of a phone, and would hide where to go next. */
    @media (width <= 40rem) {
      header,
      slot {
        display: block;
        order: -1;
      }
    }
  `;

  @property({ attribute: false }) state!: TableState;
  @property({ attribute: false }) choices = stageChoices();
  @query('.verdict') private verdict!: HTMLElement;

  protected override firstUpdated(): void {
    this.verdict.focus();
  }

  override render(): TemplateResult {
    const { state } = this;
    const text = localize(endingMessages).results;
    const winners = standingsOf(state).flatMap(({ hasWon }, seat) => (hasWon ? [seat] : []));
    return html`<div class="page">
      <header>
        <h2 class="verdict" tabindex="-1">
          ${icon(winners.length > 0 ? Trophy : Waves)} ${this.describe(winners)}
        </h2>
        ${state.villages.length > 1 ? html`<p>${this.explain()}</p>` : nothing}
      </header>
      <ranking-table .state=${state}></ranking-table>
      ${state.election?.voters === 'audience' ? html`<p class="hint">${text.audience}</p>` : nothing}
      <slot></slot>
      <div class="charts">
        <yearly-damage-chart class="panel" .state=${state}></yearly-damage-chart>
        <running-total-chart class="panel" .state=${state}></running-total-chart>
      </div>
      <h2>${text.villagesNow}</h2>
      <div class="villages">
        ${state.villages.map((_, seat) => html`<village-record brief .state=${state} .seat=${seat}></village-record>`)}
      </div>
    </div>`;
  }

  private explain(): string {
    const { state } = this;
    const { how, noElection } = localize(endingMessages).results;
    const obstacle = electionObstacle(state);
    const why = obstacle && noElection[obstacle](state.pack.rules.electionVillages);
    return [why, hasPlaces(state) && how].filter(Boolean).join(' ');
  }

  private describe(winners: readonly Seat[]): string {
    const text = localize(endingMessages).results;
    const names = namesOfSeats(this.state, winners);
    if (winners.length === 0) return text.nobody;
    if (this.state.villages.length === 1) return text.survived(names);
    return winners.length === 1 ? text.winner(names) : text.winners(names);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'final-results': FinalResults;
  }
}
