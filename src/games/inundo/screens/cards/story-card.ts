import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { language, localize } from '../../../../ui/localize.ts';
import { describeEffects } from '../../pack/effect-text.ts';
import type { Holder } from '../../pack/effects.ts';
import type { AdvantageCard, Pack, StoryCard } from '../../pack/pack.ts';
import { cardStyles } from '../../../../art/card.styles.ts';
import { FittedCard } from '../../../../art/fitted-card.ts';
import { cardMessages } from './messages.ts';
import { ruleText } from './rule-text.ts';
import { storyArt, type StoryType } from './story-art.ts';
import { storyCardStyles } from './story-card.styles.ts';

/** An event, an advantage or a hard-times card. */
@customElement('story-card')
export class StoryCardElement extends FittedCard {
  static override styles = [cardStyles, storyCardStyles];

  @property({ attribute: false }) card?: StoryCard | AdvantageCard;
  @property({ attribute: false }) pack?: Pack;
  @property() type: StoryType = 'event';
  /** Low and wide, with no picture. */
  @property({ type: Boolean, reflect: true }) banner = false;

  override render(): TemplateResult | typeof nothing {
    const { card, pack, type } = this;
    if (!card || !pack) return nothing;
    const text = localize(cardMessages);
    const duration = 'duration' in card ? card.duration : 'once';
    const holder: Holder = type === 'advantage' ? `${duration}Advantage` : type;
    const tag = {
      event: text.event,
      advantage: text.durations[duration],
      hardTime: text.thisRound,
    }[type];
    return html`
      <div class="card ${type}">
        <div class="deck"><b>${text.types[type]}</b> <span>${tag}</span></div>
        <div class="art">
          <svg
            viewBox="0 0 100 60"
            aria-hidden="true"
            .innerHTML=${storyArt(type, card.effects)}
          ></svg>
        </div>
        <div class="news">
          <p class="name">${localize(card.name)}</p>
          <p class="story">${localize(card.story)}</p>
        </div>
        ${ruleText(describeEffects(card.effects, holder, pack, language()))}
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'story-card': StoryCardElement;
  }
}
