import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { at } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../cards/story-card.ts';
import type { EffectType } from '../../../pack/effects.ts';
import type { StoryCard } from '../../../pack/pack.ts';
import type { TableState } from '../../../rules/state.ts';
import { playMessages } from '../messages.ts';
import { nameOfSeat } from '../wording.ts';

const NO_STORY = { cs: '', en: '' };
const FLOOD_EFFECTS: readonly EffectType[] = [
  'capacity',
  'effectiveness',
  'protect',
  'overflow',
  'relief',
  'exposure',
  'insurance',
];

/** The round's event and hard times, and who swapped. */
@customElement('round-news')
export class RoundNews extends AppElement {
  static override styles = css`
    .stack {
      gap: var(--space-3);
    }

    .fresh story-card {
      animation: turn-over 0.9s ease-out;
    }

    @keyframes turn-over {
      from {
        transform: perspective(40rem) rotateX(90deg);
      }

      50% {
        transform: scale(1.04);
      }
    }
  `;

  @property({ attribute: false }) state!: TableState;
  /** Keeps only what still matters once the building is done. */
  @property({ type: Boolean }) brief = false;

  override render(): TemplateResult {
    const { state } = this;
    const { pack, event, hardTime } = state;
    const swapped = localize(playMessages).swapped;
    const isFresh = state.phase === 'draft' && state.draft.every(({ takenBy }) => takenBy === null);
    return html`<div class="stack ${isFresh ? 'fresh' : ''}">
      ${event === null ? nothing : this.renderCard('event', at(pack.events, event))}
      ${hardTime === null ? nothing : this.renderCard('hardTime', at(pack.hardTimes, hardTime))}
      ${state.swaps.map(([a, b]) => html`<p>${swapped(nameOfSeat(state, a), nameOfSeat(state, b))}</p>`)}
    </div>`;
  }

  private renderCard(type: 'event' | 'hardTime', card: StoryCard): TemplateResult | typeof nothing {
    const effects = card.effects.filter((effect) => FLOOD_EFFECTS.includes(effect.type));
    if (this.brief && effects.length === 0) return nothing;
    const shown = this.brief ? { ...card, effects, story: NO_STORY } : card;
    return html`<story-card
      banner
      .type=${type}
      .card=${shown}
      .pack=${this.state.pack}
    ></story-card>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'round-news': RoundNews;
  }
}
