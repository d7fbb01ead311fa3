import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Eye, EyeOff } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { CARDS, countOf, type Card } from '../rules/cards.ts';
import { cardIcon } from './art/card-art.ts';
import { cardMessages } from './card-messages.ts';
import { playMessages } from './messages.ts';

/**
 * A player's cards, which are not even in the page until their owner asks.
 * @fires toggle-hand - when the owner asks to see them, or to hide them
 */
@customElement('card-hand')
export class CardHand extends AppElement {
  static override styles = css`
    .stack,
    .row {
      gap: 0.3rem;
    }

    .hint {
      font-size: 0.9rem;
      line-height: 1.25;
    }

    .button {
      min-height: 2.25rem;
    }

    .button.playable {
      background: var(--gold-pale);
      box-shadow: 0 0 0 3px var(--gold);
    }

    .card {
      position: relative;
      display: grid;
      flex: 0 1 3.4rem;
      place-content: center;
      justify-items: center;
      height: 4rem;
      padding: 0.1rem;
      border: 2px solid var(--ink);
      border-radius: var(--radius-small);
      background: var(--gold-pale);
      font-size: 0.68rem;
      font-weight: 600;
      line-height: 1;
    }

    .card[aria-pressed='true'] {
      background: var(--gold);
    }

    .card .icon {
      width: 2.2rem;
      height: 2.2rem;
    }

    .count {
      position: absolute;
      inset: -0.35rem -0.3rem auto auto;
      padding: 0.15rem 0.3rem;
      border-radius: 1rem;
      background: var(--ink);
      color: white;
      font-size: 0.8rem;
    }
  `;

  @property({ attribute: false }) cards: readonly Card[] = [];
  @property({ type: Boolean }) isOpen = false;
  @property({ type: Boolean }) isPlayable = false;
  @state() private explained?: Card;

  override render(): TemplateResult {
    const text = localize(playMessages);
    if (this.cards.length === 0) return html`<p class="hint">${text.noCards}</p>`;
    const beckons = this.isPlayable && !this.isOpen;
    return html`
      <div class="stack">
        ${beckons ? html`<p class="hint">${text.cardsHelp}</p>` : nothing}
        <button
          class="button ${beckons ? 'playable' : ''}"
          @click=${() => this.emit('toggle-hand')}
        >
          ${icon(this.isOpen ? EyeOff : Eye)}
          ${this.isOpen ? text.hideCards : text.showCards(this.cards.length)}
        </button>
        ${this.isOpen ? this.renderCards() : nothing}
      </div>
    `;
  }

  private renderCards(): TemplateResult {
    const text = localize(cardMessages);
    const held = CARDS.filter((card) => this.cards.includes(card));
    const explained = held.find((card) => card === this.explained);
    return html`
      <div class="row">
        ${held.map((card) => {
          const count = countOf(this.cards, card);
          return html`
            <button
              class="card"
              title=${text[card].effect}
              aria-pressed=${card === explained}
              @click=${() => (this.explained = card === explained ? undefined : card)}
            >
              ${cardIcon(card)} ${text[card].name}
              ${count > 1 ? html`<span class="count">${count}×</span>` : nothing}
            </button>
          `;
        })}
      </div>
      <p class="hint" aria-live="polite">${explained ? text[explained].effect : ''}</p>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'card-hand': CardHand;
  }
}
