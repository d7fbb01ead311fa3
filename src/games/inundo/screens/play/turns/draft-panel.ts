import { html, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { localize } from '../../../../../ui/localize.ts';
import { measureName } from '../wording.ts';
import { draftCards } from './draft-cards.ts';
import { turnMessages } from './messages.ts';
import { TurnPanel, type TurnLayout } from './turn-panel.ts';

@customElement('draft-panel')
export class DraftPanel extends TurnPanel {
  /** Changes with each new turn, for which the panel starts afresh but keeps its cards. */
  @property({ attribute: false }) turnKey = '';

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.get('turnKey')) return;
    this.pointed = null;
    this.focusPrompt();
  }

  protected override layout(): TurnLayout {
    const { view, seat, pickedSlot: chosen } = this;
    const text = localize(turnMessages).pick;
    const hand = this.village.hand.map((measure) => measureName(view, measure)).join(', ');
    const confirm =
      chosen === null
        ? this.renderConfirm(text.choose, null)
        : this.renderConfirm(text.confirm(chosen + 1), () =>
            this.send({ type: 'pick', seat, slot: chosen }),
          );
    return {
      seat,
      title: text.title,
      why: text.why,
      coach: 'pick',
      map: this.renderMap(seat),
      work: draftCards(view, { seat, chosen, choose: (slot) => this.choice.set({ slot }) }),
      actions: html`<p class="status hand">${hand && text.hand(hand)}</p>
        ${this.renderExtras()} ${confirm}`,
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'draft-panel': DraftPanel;
  }
}
