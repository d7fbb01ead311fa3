import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { language, localize } from '../../../../ui/localize.ts';
import { inked, put, scatter } from '../../../../art/paint.ts';
import { cottage, island, tree } from '../../../../art/props.ts';
import { villageMark, villageShape } from '../../../../art/village-marks.ts';
import { describeEffects } from '../../pack/effect-text.ts';
import type { Pack, Village } from '../../pack/pack.ts';
import { cardStyles } from '../../../../art/card.styles.ts';
import { FittedCard } from '../../../../art/fitted-card.ts';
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
    const mark = pack.villages.indexOf(village);
    const { color, pale } = villageMark(mark);
    const houses = scatter(cottage(color), [20, 48], [80, 49], [48, 54, 1.3]);
    return html`
      <div class="card" style="--color: ${color}; --pale: ${pale}">
        <div class="deck"><b>${localize(cardMessages).village}</b></div>
        <div class="art">
          <svg
            viewBox="0 0 100 60"
            aria-hidden="true"
            .innerHTML=${inked(island(), put(tree, 66, 36, 1.1), houses)}
          ></svg>
        </div>
        <div class="news">
          <p class="name">${villageShape(mark)} ${localize(village.name)}</p>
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
