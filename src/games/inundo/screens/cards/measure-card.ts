import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Hourglass } from 'lucide';
import { icon } from '../../../../ui/icon.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { kindShape } from '../../../../art/kind-marks.ts';
import { describeEffects, describeLimits, kindName } from '../../pack/effect-text.ts';
import { housesInReach } from '../../pack/floods.ts';
import type { Measure, Pack } from '../../pack/pack.ts';
import { ageBars, pointSigns, reachMap } from './card-marks.ts';
import { cardStyles } from '../../../../art/card.styles.ts';
import { coin } from '../../../../art/coin.ts';
import { FittedCard } from '../../../../art/fitted-card.ts';
import { measureCardStyles } from '../../../../art/measure-card.styles.ts';
import '../../../../art/measures/measure-picture.ts';
import { cardMessages } from './messages.ts';
import { ruleText } from './rule-text.ts';

/** A measure's card. It fills its box, and is not interactive: a screen wraps it in a button. */
@customElement('measure-card')
export class MeasureCard extends FittedCard {
  static override styles = [cardStyles, measureCardStyles];

  @property({ attribute: false }) measure?: Measure;
  @property({ attribute: false }) pack?: Pack;
  /** What it costs this village now, if not the printed price. */
  @property({ type: Number }) price?: number;
  /** Its number in the draft, or its letter in a hand. */
  @property({ attribute: false }) number?: number | string;
  /** Once built, marks the bar that counts now. */
  @property({ type: Number }) age?: number;
  /** A large card adds its limits in words and how the measure works in reality. */
  @property({ reflect: true }) size: 'small' | 'large' = 'small';

  override render(): TemplateResult | typeof nothing {
    const { measure, pack } = this;
    if (!measure || !pack) return nothing;
    const { kind } = measure;
    const note = this.size === 'large' && localize(measure.note);
    return html`
      <div class="card ${kind}" style="--color: var(--${kind}); --pale: var(--${kind}-pale)">
        <div class="head">
          ${this.number ? html`<span class="number">${this.number}</span>` : nothing}
          <span class="name">${localize(measure.name)}</span>
        </div>
        <div class="scene">
          <measure-picture .picture=${measure.picture}></measure-picture>
          ${this.renderPrice(measure)}
        </div>
        <div class="kind">
          ${kindShape(kind)}
          <span class="kind-name">${kindName(kind, language())}</span>
          ${pointSigns(measure)}
        </div>
        ${this.renderBody(measure, pack)}
        ${note ? html`<p class="note"><b>${localize(cardMessages).inReality}:</b> ${note}</p>` : nothing}
      </div>
    `;
  }

  private renderPrice({ price: printed }: Measure): TemplateResult {
    const text = localize(cardMessages);
    const price = this.price ?? printed;
    return html`<span class="price">
      <span class="visually-hidden">${text.price}</span>
      ${coin(price)}
      ${
        price === printed
          ? nothing
          : html`<s><span class="visually-hidden">${text.usualPrice} </span>${printed}</s>`
      }
    </span>`;
  }

  private renderBody(measure: Measure, pack: Pack): TemplateResult {
    const rules = describeEffects(measure.effects, 'measure', pack, language());
    const limits = this.size === 'large' ? describeLimits(measure, pack, language()) : [];
    return html`<div class="body">
      ${
        measure.capacity.length > 0
          ? html`<div class="protection">
              ${ageBars(measure, this.age)} ${reachMap(housesInReach(pack, measure.reach))}
            </div>`
          : nothing
      }
      ${rules.length > 0 ? ruleText(rules) : nothing}
      ${this.size === 'large' ? nothing : this.renderTerms(measure)}
      ${limits.length > 0 ? html`<p class="limits">${limits.join(' ')}</p>` : nothing}
    </div>`;
  }

  private renderTerms({ upkeep, lifetime }: Measure): TemplateResult | typeof nothing {
    if (!upkeep && lifetime === null) return nothing;
    const text = localize(cardMessages);
    return html`<div class="terms">
      ${upkeep ? html`<span>${text.upkeep} ${coin(upkeep)}</span>` : nothing}
      ${
        lifetime === null
          ? nothing
          : html`<span>
              ${icon(Hourglass)} <span class="visually-hidden">${text.lasts}</span>
              ${text.lifetime(lifetime)}
            </span>`
      }
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'measure-card': MeasureCard;
  }
}
