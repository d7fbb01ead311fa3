import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { Eye, EyeOff } from 'lucide';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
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
    .row {
      gap: var(--space-2);
      margin-block: var(--space-2);
    }

    .hint {
      font-size: var(--text-small);
      line-height: 1.25;
    }

    .button:not(.quiet) {
      flex: 1;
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
      padding: var(--space-1);
      border: 2px solid var(--ink);
      border-radius: var(--radius-small);
      background: var(--gold-pale);
      font-size: var(--text-small);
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
      padding: var(--space-1) var(--space-2);
      border-radius: 1rem;
      background: var(--ink);
      color: white;
      font-size: var(--text-small);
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
    const label = this.isOpen ? text.hideCards : text.showCards(this.cards.length);
    const held = this.isOpen ? CARDS.filter((card) => this.cards.includes(card)) : [];
    const explained = held.find((card) => card === this.explained);
    return html`
      ${beckons ? html`<p class="hint">${text.cardsHelp}</p>` : nothing}
      <div class="row">
        <button
          class=${classMap({ button: true, quiet: this.isOpen, playable: beckons })}
          aria-label=${label}
          title=${label}
          @click=${() => this.emit('toggle-hand')}
        >
          ${this.isOpen ? icon(EyeOff) : html`${icon(Eye)} ${label}`}
        </button>
        ${held.map((card) => this.renderCard(card))}
      </div>
      <p class="hint" aria-live="polite">
        ${explained ? localize(cardMessages)[explained].effect : ''}
      </p>
    `;
  }

  private renderCard(card: Card): TemplateResult {
    const { name, effect } = localize(cardMessages)[card];
    const count = countOf(this.cards, card);
    const isExplained = card === this.explained;
    return html`
      <button
        class="card"
        title=${effect}
        aria-pressed=${isExplained}
        @click=${() => (this.explained = isExplained ? undefined : card)}
      >
        ${cardIcon(card)} ${name}
        ${count > 1 ? html`<span class="count">${count}×</span>` : nothing}
      </button>
    `;
  }
}

declare global {
  interface AppEvents {
    'toggle-hand': undefined;
  }
  interface HTMLElementTagNameMap {
    'card-hand': CardHand;
  }
}
