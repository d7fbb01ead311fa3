import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { localize } from '../../../../../ui/localize.ts';
import { measureName } from '../wording.ts';
import { draftCards } from './draft-cards.ts';
import { turnMessages } from './messages.ts';
import { TurnPanel, type TurnLayout } from './turn-panel.ts';

@customElement('draft-panel')
export class DraftPanel extends TurnPanel {
  /** On a screen that groups share, a brisk game takes a card at one tap, and Undo gives it back. */
  @property({ type: Boolean }) isQuick = false;

  protected override layout(): TurnLayout {
    const { view, seat, pickedSlot: chosen } = this;
    const text = localize(turnMessages).pick;
    const hand = this.village.hand.map((measure) => measureName(view, measure)).join(', ');
    const take = (slot: number): void => this.send({ type: 'pick', seat, slot });
    const choose = this.isQuick ? take : (slot: number): void => this.choice.set({ slot });
    const confirm =
      chosen === null
        ? this.renderConfirm(text.choose, null)
        : this.renderConfirm(text.confirm(chosen + 1), () => take(chosen));
    const status =
      hand && !this.isQuick
        ? html`<p class="status next">${text.hand(hand)}</p>`
        : this.renderWhoIsNext();
    return {
      seat,
      title: text.title,
      why: text.why,
      coach: 'pick',
      map: this.renderMap(seat),
      hasCards: true,
      work: draftCards(view, { seat, chosen, choose }),
      actions: html`${status} ${this.renderExtras()} ${this.isQuick ? nothing : confirm}`,
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'draft-panel': DraftPanel;
  }
}
