import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CloudLightning, Newspaper } from 'lucide';
import { at } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import '../../../../../ui/modal-dialog.ts';
import { describeEffects } from '../../../pack/effect-text.ts';
import type { EffectType } from '../../../pack/effects.ts';
import type { StoryCard } from '../../../pack/pack.ts';
import type { TableState } from '../../../rules/state.ts';
import { cardMessages } from '../../cards/messages.ts';
import { playMessages } from '../messages.ts';
import { nameOfSeat } from '../wording.ts';

type Deck = 'event' | 'hardTime';

const FLOOD_EFFECTS: readonly EffectType[] = [
  'capacity',
  'effectiveness',
  'protect',
  'overflow',
  'relief',
  'exposure',
  'insurance',
];

/** The round's event and hard times in a line or two, and who swapped. Each opens to its card. */
@customElement('round-news')
export class RoundNews extends AppElement {
  static override styles = css`
    .stack {
      gap: var(--space-2);
      font-size: var(--text-small);
      line-height: 1.25;
    }

    button {
      min-height: 1.6rem;
      padding: var(--space-1) var(--space-4);
      border: 2px solid var(--ink);
      border-radius: var(--radius-small);
      background: var(--surface);
      text-align: start;
    }

    .hardTime {
      border-color: #43345c;
      background: #e6e1ee;
    }

    button > span {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: var(--news-lines, 3);
    }

    .fresh button {
      animation: turn-over 0.9s ease-out;
    }

    @keyframes turn-over {
      from {
        transform: perspective(40rem) rotateX(90deg);
      }
    }

    modal-dialog {
      --dialog-width: 22rem;
    }

    story-card {
      height: 21rem;
    }
  `;

  @property({ attribute: false }) state!: TableState;
  /** Keeps only what still matters once the building is done. */
  @property({ type: Boolean }) brief = false;
  @state() private opened?: { deck: Deck; card: StoryCard };

  private open(deck: Deck, card: StoryCard): void {
    void import('../../cards/story-card.ts');
    this.opened = { deck, card };
  }

  override render(): TemplateResult {
    const { state } = this;
    const { pack, event, hardTime } = state;
    const swapped = localize(playMessages).swapped;
    const isFresh = state.phase === 'draft' && state.draft.every(({ takenBy }) => takenBy === null);
    return html`<div class="stack ${isFresh ? 'fresh' : ''}">
        ${event === null ? nothing : this.renderLine('event', at(pack.events, event))}
        ${hardTime === null ? nothing : this.renderLine('hardTime', at(pack.hardTimes, hardTime))}
        ${state.swaps.map(([a, b]) => html`<p>${swapped(nameOfSeat(state, a), nameOfSeat(state, b))}</p>`)}
      </div>
      ${this.opened ? this.renderCard(this.opened.deck, this.opened.card) : nothing}`;
  }

  private renderLine(deck: Deck, card: StoryCard): TemplateResult | typeof nothing {
    const effects = card.effects.filter(({ type }) => !this.brief || FLOOD_EFFECTS.includes(type));
    if (this.brief && effects.length === 0) return nothing;
    return html`<button class=${deck} @click=${() => this.open(deck, card)}>
      <span>
        ${icon(deck === 'event' ? Newspaper : CloudLightning)} <b>${localize(card.name)}:</b>
        ${describeEffects(effects, deck, this.state.pack, language()).join(' ')}
      </span>
    </button>`;
  }

  private renderCard(deck: Deck, card: StoryCard): TemplateResult {
    return html`<modal-dialog
      .heading=${localize(cardMessages).types[deck]}
      @close=${() => (this.opened = undefined)}
    >
      <story-card .type=${deck} .card=${card} .pack=${this.state.pack}></story-card>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'round-news': RoundNews;
  }
}
