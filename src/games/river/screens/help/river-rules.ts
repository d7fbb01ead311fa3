import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CloudMoonRain, Eye, Handshake, Waves } from 'lucide';
import { coin } from '../../../../art/coin.ts';
import '../../../../art/measures/measure-picture.ts';
import { at } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { icon } from '../../../../ui/icon.ts';
import { localize, number } from '../../../../ui/localize.ts';
import type { Card, Pack } from '../../pack/pack.ts';
import { helpMessages } from './messages.ts';

const STEP_ICONS = [Handshake, Eye, CloudMoonRain, Waves];

export function smallPrint({ fromRound, upkeep, points }: Card): string {
  const text = localize(helpMessages);
  const terms = [
    fromRound > 1 && text.from(fromRound),
    upkeep > 0 && text.upkeep(upkeep),
    points !== 0 && text.points(`${points > 0 ? '+' : ''}${number(points)}`),
  ];
  return terms.filter(Boolean).join(' · ');
}

/** A round in four steps, and the cards. */
@customElement('river-rules')
export class RiverRules extends AppElement {
  static override styles = css`
    ol {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least, 14rem)), 1fr));
      gap: var(--space-5);
      margin: 0;
      padding: 0;
      list-style: none;
    }

    .steps li {
      font-size: var(--text-fluid-lead);
    }

    .steps .icon {
      color: var(--water);
      font-size: var(--text-huge);
    }

    .cards {
      --least: 19rem;
    }

    .cards li {
      padding: var(--space-4);
      border-top: 0.3rem solid var(--color);
      font-size: var(--text-small);
    }

    measure-picture {
      float: right;
      width: 5.5rem;
      margin-inline-start: var(--space-3);
    }
  `;

  @property({ attribute: false }) pack!: Pack;
  @property({ attribute: false }) only: 'rules' | 'cards' = 'rules';

  override render(): TemplateResult {
    const text = localize(helpMessages);
    if (this.only === 'cards') {
      return html`<ol class="cards">
        ${this.pack.cards.map((card, index) => this.renderCard(card, index + 1))}
      </ol>`;
    }
    return html`<div class="stack">
      <ol class="steps">
        ${text.steps(this.pack.rules).map(
          ([name, words], index) =>
            html`<li class="panel stack">
              ${icon(at(STEP_ICONS, index))}
              <h2>${index + 1}. ${name}</h2>
              <p>${words}</p>
            </li>`,
        )}
      </ol>
      <p class="hint">${text.simplified}</p>
    </div>`;
  }

  private renderCard(card: Card, place: number): TemplateResult {
    const text = localize(helpMessages);
    const below = localize(card.below);
    return html`<li class="panel" style="--color: var(--${card.kind})">
      <measure-picture .picture=${card.picture}></measure-picture>
      <h3>${place}. ${localize(card.name)} ${coin(card.price)}</h3>
      <p>${localize(card.home)}</p>
      ${below ? html`<p><b>${text.below}:</b> ${below}</p>` : nothing}
      <p class="hint">${smallPrint(card)}</p>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'river-rules': RiverRules;
  }
}
