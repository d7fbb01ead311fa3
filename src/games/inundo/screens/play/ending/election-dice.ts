import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChoiceController } from '../../../../../session/kept-choices.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import '../../../../../ui/die-face.ts';
import { localize } from '../../../../../ui/localize.ts';
import { advances } from '../../../../../ui/rest.ts';
import { DIE_FACES } from '../../../pack/floods.ts';
import { candidatesOf } from '../../../rules/election.ts';
import type { Move } from '../../../rules/moves.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { TableState } from '../../../rules/state.ts';
import { COUNT, stageChoices } from '../choices.ts';
import { nameOfSeat, seatLabel } from '../wording.ts';
import { endingMessages } from './messages.ts';

/**
 * Takes each candidate's real die, and counts the votes.
 * @fires moves
 */
@customElement('election-dice')
export class ElectionDice extends AppElement {
  static override styles = css`
    .panel {
      max-width: 36rem;
      margin-inline: auto;
    }

    .row {
      gap: var(--space-2);
    }

    h3 {
      flex: 1 1 10rem;
    }

    .row .button {
      padding: var(--space-1);
      font-size: var(--text-title);
    }
  `;

  @property({ attribute: false }) state!: TableState;
  @property({ attribute: false }) choices = stageChoices();
  private readonly choice = new ChoiceController(this, () => COUNT);

  private get dice(): Record<Seat, number> {
    return this.choice.get().dice ?? {};
  }

  private count(): void {
    // A mayor who does not stand has no use for a die.
    const dice = this.state.villages.map((_, seat) => this.dice[seat] ?? 1);
    const move: Move = { type: 'count', dice };
    this.emit('moves', [move]);
  }

  override render(): TemplateResult {
    const candidates = candidatesOf(this.state);
    return html`<div class="panel stack">
      ${candidates.map((seat) => this.renderFaces(seat))}
      <button
        class="button primary"
        ?disabled=${candidates.some((seat) => !this.dice[seat])}
        ${advances()}
        @click=${this.count}
      >
        ${localize(endingMessages).dice.count}
      </button>
    </div>`;
  }

  private renderFaces(seat: Seat): TemplateResult {
    return html`<div class="row" role="group" aria-label=${nameOfSeat(this.state, seat)}>
      <h3>${seatLabel(this.state, seat)}</h3>
      ${DIE_FACES.map(
        (die) => html`
          <button
            class="button quiet"
            aria-pressed=${this.dice[seat] === die}
            @click=${() => this.choice.set({ dice: { ...this.dice, [seat]: die } })}
          >
            <die-face .value=${die}></die-face>
          </button>
        `,
      )}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'election-dice': ElectionDice;
  }
}
