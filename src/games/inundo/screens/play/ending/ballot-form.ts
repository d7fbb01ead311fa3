import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { ChoiceController } from '../../../../../session/kept-choices.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { localize } from '../../../../../ui/localize.ts';
import { advances } from '../../../../../ui/rest.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { TableState } from '../../../rules/state.ts';
import { ELECTION, stageChoices } from '../choices.ts';
import { seatColors, seatLabel } from '../wording.ts';
import { endingMessages } from './messages.ts';

/**
 * Ranks candidates by tapping them in order. It is blank again once the ballot is cast.
 * @fires ballot - with the seats, best first
 */
@customElement('ballot-form')
export class BallotForm extends AppElement {
  static override styles = css`
    .panel {
      max-width: 30rem;
      margin-inline: auto;
    }

    #hint {
      outline: none;
    }

    .candidate {
      justify-content: start;
      min-height: 3.5rem;
      border-color: var(--village);
      color: var(--ink);
      font: var(--text-heading) var(--font-display);
    }

    .candidate[aria-pressed='true'] {
      background: var(--village-pale);
      color: var(--ink);
    }

    .place {
      margin-inline-start: auto;
      white-space: nowrap;
    }

    .primary {
      flex: 1;
    }

    @media (width >= 56rem) and (height <= 34rem) {
      .panel.stack {
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: var(--space-3);
        max-width: 44rem;
        padding: var(--space-3);
      }

      #hint,
      .row {
        grid-column: 1 / -1;
      }

      .candidate {
        min-height: 2.75rem;
      }
    }
  `;

  @property({ attribute: false }) state!: TableState;
  @property({ attribute: false }) candidates: readonly Seat[] = [];
  @property({ attribute: false }) choices = stageChoices();
  /** Whose ballot it is: a mayor's own step, or for an audience the election. */
  @property({ attribute: false }) step: string = ELECTION;
  private readonly choice = new ChoiceController(this, () => this.step);
  @query('#hint') private hint!: HTMLElement;

  private get ranking(): readonly Seat[] {
    const { ranking = [] } = this.choice.get();
    return ranking.every((seat) => this.candidates.includes(seat)) ? ranking : [];
  }

  private set ranking(ranking: readonly Seat[]) {
    this.choice.set({ ranking: ranking.length > 0 ? ranking : undefined });
  }

  private rank(seat: Seat): void {
    const place = this.ranking.indexOf(seat);
    const ranking = place < 0 ? [...this.ranking, seat] : this.ranking.slice(0, place);
    const rest = this.candidates.filter((other) => !ranking.includes(other));
    // The last place needs no tap.
    this.ranking = place < 0 && rest.length === 1 ? [...ranking, ...rest] : ranking;
  }

  private cast(): void {
    const { ranking } = this;
    this.ranking = [];
    this.emit('ballot', ranking);
    // On a button, the next voter's Enter would press that button instead of casting.
    this.hint.focus();
  }

  override render(): TemplateResult {
    const text = localize(endingMessages).ballot;
    const isComplete = this.ranking.length === this.candidates.length;
    return html`<div class="panel stack" role="group" aria-labelledby="hint">
      <p id="hint" tabindex="-1">${text.hint}</p>
      ${this.candidates.map((seat, index) => this.renderCandidate(seat, index))}
      <div class="row">
        <button class="button" @click=${() => (this.ranking = [])}>${text.reset}</button>
        <button
          class="button primary"
          aria-keyshortcuts="Enter"
          ?disabled=${!isComplete}
          ${advances()}
          @click=${this.cast}
        >
          ${text.cast}
        </button>
      </div>
    </div>`;
  }

  private renderCandidate(seat: Seat, index: number): TemplateResult {
    const place = this.ranking.indexOf(seat) + 1;
    return html`<button
      class="button candidate"
      style=${seatColors(this.state, seat)}
      aria-pressed=${place > 0}
      aria-keyshortcuts=${index + 1}
      @click=${() => this.rank(seat)}
    >
      ${seatLabel(this.state, seat)}
      <span class="place"
        >${place > 0 ? localize(endingMessages).ballot.place(place) : nothing}</span
      >
    </button>`;
  }
}

declare global {
  interface AppEvents {
    ballot: readonly Seat[];
  }

  interface HTMLElementTagNameMap {
    'ballot-form': BallotForm;
  }
}
