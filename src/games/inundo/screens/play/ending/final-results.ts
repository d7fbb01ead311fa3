import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { Play, Trophy, Waves } from 'lucide';
import { ChoiceController } from '../../../../../session/kept-choices.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../debrief/running-total-chart.ts';
import '../../debrief/yearly-damage-chart.ts';
import { electionObstacle } from '../../../rules/election.ts';
import { hasPlaces, standingsOf } from '../../../rules/rankings.ts';
import type { TableState } from '../../../rules/state.ts';
import { CEREMONY, stageChoices } from '../choices.ts';
import '../village-record.ts';
import '../../../../../art/ceremony/ceremony-scene.ts';
import { ceremonySteps, verdictOf } from './ceremony-steps.ts';
import { endingMessages } from './messages.ts';
import './ranking-table.ts';

/**
 * The closing ceremony while it lasts. Then who won and how, the damage charts, and the villages as they ended.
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

    .again {
      place-self: center;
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

  private readonly choice = new ChoiceController(this, () => CEREMONY);
  private wasInCeremony = true;

  protected override updated(): void {
    const isInCeremony = this.choice.get().scene !== undefined;
    if (this.wasInCeremony && !isInCeremony) this.verdict.focus();
    this.wasInCeremony = isInCeremony;
  }

  override render(): TemplateResult {
    const { state } = this;
    const text = localize(endingMessages).results;
    const { scene } = this.choice.get();
    if (scene !== undefined) return this.renderCeremony(scene);
    const hasWinner = standingsOf(state).some(({ hasWon }) => hasWon);
    return html`<div class="page">
      <header>
        <h2 class="verdict" tabindex="-1">
          ${icon(hasWinner ? Trophy : Waves)} ${verdictOf(state)}
        </h2>
        ${state.villages.length > 1 ? html`<p>${this.explain()}</p>` : nothing}
      </header>
      <ranking-table .state=${state}></ranking-table>
      ${state.election?.voters === 'audience' ? html`<p class="hint">${text.audience}</p>` : nothing}
      <slot></slot>
      ${this.renderDetails()}
    </div>`;
  }

  private renderCeremony(scene: number): TemplateResult {
    const steps = ceremonySteps(this.state);
    return html`<ceremony-scene
      .steps=${steps}
      .step=${Math.min(scene, steps.length - 1)}
      .finish=${localize(endingMessages).ceremony.finish}
      @ceremony-step=${({ detail }: AppEvent<'ceremony-step'>) =>
        this.choice.set({ scene: detail < steps.length ? detail : undefined })}
    ></ceremony-scene>`;
  }

  private renderDetails(): TemplateResult {
    const { state } = this;
    const { results: text, ceremony } = localize(endingMessages);
    return html`<div class="charts">
        <yearly-damage-chart class="panel" .state=${state}></yearly-damage-chart>
        <running-total-chart class="panel" .state=${state}></running-total-chart>
      </div>
      <h2>${text.villagesNow}</h2>
      <div class="villages">
        ${state.villages.map((_, seat) => html`<village-record brief .state=${state} .seat=${seat}></village-record>`)}
      </div>
      <button class="button again screen-only" @click=${() => this.choice.set({ scene: 0 })}>
        ${icon(Play)} ${ceremony.again}
      </button>`;
  }

  private explain(): string {
    const { state } = this;
    const { how, noElection } = localize(endingMessages).results;
    const obstacle = electionObstacle(state);
    const why = obstacle && noElection[obstacle](state.pack.rules.electionVillages);
    return [why, hasPlaces(state) && how].filter(Boolean).join(' ');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'final-results': FinalResults;
  }
}
