import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { language, localize } from '../../../../ui/localize.ts';
import { inked, put, scatter } from '../board/art/paint.ts';
import { cottage, island, tree } from '../board/art/props.ts';
import { KIND_FILLS, kindShape } from '../../../../art/kind-marks.ts';
import { describeEffects } from '../../pack/effect-text.ts';
import type { Pack, Village } from '../../pack/pack.ts';
import { cardStyles } from './card.styles.ts';
import { FittedCard } from './fitted-card.ts';
import { cardMessages } from './messages.ts';
import { ruleText } from './rule-text.ts';
import { storyCardStyles } from './story-card.styles.ts';

/** A village and what it is good at. */
@customElement('village-card')
export class VillageCard extends FittedCard {
  static override styles = [cardStyles, storyCardStyles];

  @property({ attribute: false }) village?: Village;
  @property({ attribute: false }) pack?: Pack;

  override render(): TemplateResult | typeof nothing {
    const { village, pack } = this;
    if (!village || !pack) return nothing;
    const { kind } = village;
    const houses = scatter(cottage(KIND_FILLS[kind]), [20, 48], [80, 49], [48, 54, 1.3]);
    return html`
      <div class="card" style="--color: var(--${kind}); --pale: var(--${kind}-pale)">
        <div class="deck"><b>${localize(cardMessages).village}</b></div>
        <div class="art">
          <svg viewBox="0 0 100 60" aria-hidden="true">
            ${inked(island(), put(tree, 66, 36, 1.1), houses)}
          </svg>
        </div>
        <div class="news">
          <p class="name">${kindShape(kind)} ${localize(village.name)}</p>
          <p class="story">${localize(village.title)}</p>
        </div>
        ${ruleText(describeEffects(village.effects, 'village', pack, language()))}
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'village-card': VillageCard;
  }
}
