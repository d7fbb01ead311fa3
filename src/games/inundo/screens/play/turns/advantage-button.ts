import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Sparkles } from 'lucide';
import { at } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../../../../ui/modal-dialog.ts';
import { advances } from '../../../../../ui/rest.ts';
import '../../cards/story-card.ts';
import { mayPlayAdvantage } from '../../../rules/advantages.ts';
import type { Move } from '../../../rules/moves.ts';
import type { Card } from '../../../rules/setup.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { GameView } from '../../../rules/state.ts';
import { turnMessages } from './messages.ts';

/**
 * An advantage in hand. It opens to its card, to be played or kept.
 * @fires moves
 */
@customElement('advantage-button')
export class AdvantageButton extends AppElement {
  static override styles = css`
    .held {
      max-width: 13rem;
      padding-inline: 0.5em;
      border-color: var(--organisational);
      background: var(--gold-pale);
      color: var(--ink);
      font-size: var(--text-small);
      text-align: start;
    }

    modal-dialog {
      --dialog-width: 22rem;
    }

    story-card {
      height: 21rem;
    }
  `;

  @property({ attribute: false }) view!: GameView;
  @property({ type: Number }) advantage: Card = 0;
  @state() private isOpen = false;

  override render(): TemplateResult | typeof nothing {
    const { seat, pack } = this.view;
    if (seat === null) return nothing;
    const name = localize(at(pack.advantages, this.advantage).name);
    return html`
      <button class="button held" @click=${() => (this.isOpen = true)}>
        ${icon(Sparkles)} ${localize(turnMessages).advantage.label(name)}
      </button>
      ${this.isOpen ? this.renderCard(seat) : nothing}
    `;
  }

  private renderCard(seat: Seat): TemplateResult {
    const { view, advantage } = this;
    const text = localize(turnMessages).advantage;
    const close = (): void => void (this.isOpen = false);
    const play = (): void => {
      close();
      const move: Move = { type: 'advantage', seat, advantage };
      this.emit('moves', [move]);
    };
    return html`<modal-dialog .heading=${text.heading} @close=${close}>
      <div class="stack">
        <story-card
          type="advantage"
          .card=${at(view.pack.advantages, advantage)}
          .pack=${view.pack}
        ></story-card>
        <p>${text.hint}</p>
        <div class="row">
          <button
            class="button primary"
            ?disabled=${!mayPlayAdvantage(view, seat)}
            ${advances()}
            @click=${play}
          >
            ${text.play}
          </button>
          <button class="button" @click=${close}>${text.keep}</button>
        </div>
      </div>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'advantage-button': AdvantageButton;
  }
}
