import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Sparkles } from 'lucide';
import { at } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../../../../ui/modal-dialog.ts';
import { advances } from '../../../../../ui/rest.ts';
import { mayPlayAdvantage } from '../../../rules/advantages.ts';
import type { Move } from '../../../rules/moves.ts';
import type { Card } from '../../../rules/setup.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { GameView } from '../../../rules/state.ts';
import { turnMessages } from './messages.ts';

/**
 * One button for all the advantages in hand. It opens to their cards, to be played or kept.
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
      min-height: 2.25rem;
      text-align: start;
    }

    ul {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
      gap: var(--space-5);
      margin: 0;
      padding: 0;
    }

    story-card {
      height: 19rem;
    }
  `;

  @property({ attribute: false }) view!: GameView;
  @state() private isOpen = false;

  override render(): TemplateResult | typeof nothing {
    const { seat, pack, villages } = this.view;
    if (seat === null) return nothing;
    const text = localize(turnMessages).advantage;
    const held = at(villages, seat).advantages;
    const names = held.map((card) => localize(at(pack.advantages, card).name));
    return html`
      <button class="button held" @click=${() => (this.isOpen = true)}>
        ${icon(Sparkles)}
        ${held.length === 1 ? text.label(at(names, 0)) : text.several(held.length)}
      </button>
      ${this.isOpen ? this.renderCards(seat, held) : nothing}
    `;
  }

  private renderCards(seat: Seat, held: readonly Card[]): TemplateResult {
    void import('../../cards/story-card.ts');
    const { view } = this;
    const text = localize(turnMessages).advantage;
    const close = (): void => void (this.isOpen = false);
    const play = (advantage: Card): void => {
      close();
      const move: Move = { type: 'advantage', seat, advantage };
      this.emit('moves', [move]);
    };
    const card = (advantage: Card): TemplateResult =>
      html`<li class="stack">
        <story-card
          type="advantage"
          .card=${at(view.pack.advantages, advantage)}
          .pack=${view.pack}
        ></story-card>
        <button
          class="button primary"
          ?disabled=${!mayPlayAdvantage(view, seat)}
          ${advances()}
          @click=${() => play(advantage)}
        >
          ${text.play}
        </button>
      </li>`;
    return html`<modal-dialog
      style="--dialog-width: ${Math.min(3, held.length) * 17 + 5}rem"
      .heading=${text.heading}
      @close=${close}
    >
      <div class="stack">
        <p>${text.hint}</p>
        <ul>
          ${held.map(card)}
        </ul>
        <button class="button" @click=${close}>${text.keep}</button>
      </div>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'advantage-button': AdvantageButton;
  }
}
