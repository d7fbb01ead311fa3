import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { at } from '../../../../common/lists.ts';
import '../cards/story-card.ts';
import '../play/turns/card-choice.ts';
import { priceOf } from '../../rules/building.ts';
import type { SeatView } from '../../rules/state.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { localize } from '../../../../ui/localize.ts';
import { phoneMessages } from './messages.ts';

/** The cards that a group holds, for planning while the others decide. */
@customElement('own-hand')
export class OwnHand extends AppElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
      gap: var(--space-4);
    }

    card-choice {
      height: 7.6rem;
    }

    story-card {
      height: 19rem;
    }

    p {
      grid-column: 1 / -1;
    }
  `;

  @property({ attribute: false }) view!: SeatView;

  override render(): TemplateResult {
    const { view } = this;
    const { pack } = view;
    const village = at(view.villages, view.seat);
    const isEmpty = village.hand.length + village.advantages.length === 0;
    return html`
      ${isEmpty ? html`<p>${localize(phoneMessages).emptyHand}</p>` : nothing}
      ${village.hand.map(
        (measure) =>
          html`<card-choice
            readonly
            .pack=${pack}
            .measure=${measure}
            .price=${priceOf(view, village, measure)}
          ></card-choice>`,
      )}
      ${village.advantages.map(
        (card) =>
          html`<story-card
            type="advantage"
            .pack=${pack}
            .card=${at(pack.advantages, card)}
          ></story-card>`,
      )}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'own-hand': OwnHand;
  }
}
