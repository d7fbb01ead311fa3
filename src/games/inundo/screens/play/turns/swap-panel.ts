import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { at, unique } from '../../../../../common/lists.ts';
import { localize } from '../../../../../ui/localize.ts';
import { kindShape } from '../../../../../art/kind-marks.ts';
import { coin } from '../../../../../art/coin.ts';
import { measureTile } from '../../cards/measure-tile.ts';
import { priceOf } from '../../../rules/building.ts';
import type { Move } from '../../../rules/moves.ts';
import type { Card } from '../../../rules/setup.ts';
import type { SeatView } from '../../../rules/state.ts';
import { offerOf } from '../../../rules/swaps.ts';
import { decisionFor } from '../../../rules/turns.ts';
import { measureName, nameOfSeat } from '../wording.ts';
import { turnMessages } from './messages.ts';
import { SharedTurnPanel } from './shared-turn-panel.ts';
import type { TurnLayout } from './turn-panel.ts';

interface Option {
  measure: Card;
  isTicked: boolean;
  toggle: () => void;
  owner?: string;
}

/** Both halves of swapping: the offers, and then which of them each village would take. */
@customElement('swap-panel')
export class SwapPanel extends SharedTurnPanel {
  private get isOffering(): boolean {
    return decisionFor(this.view, this.seat) === 'offer';
  }

  protected override options({ villages, offers, seat }: SeatView): readonly number[] {
    if (this.isOffering) return at(villages, seat).hand;
    return offers.flatMap((offer) => (offer.seat === seat ? [] : offer.seat));
  }

  protected override firstTicks(): readonly number[] {
    return [];
  }

  protected override moveOf(turn: SeatView): Move {
    const { seat } = turn;
    const ticked = this.ticked(turn);
    return this.isOffering
      ? { type: 'offer', seat, measure: ticked[0] ?? null }
      : { type: 'accept', seat, from: ticked };
  }

  protected override layout(): TurnLayout {
    const { view, pointed, isOffering } = this;
    const text = localize(turnMessages)[isOffering ? 'offer' : 'accept'];
    const card = pointed !== null && at(view.pack.measures, pointed);
    return {
      title: text.title,
      why: text.why,
      map: card
        ? html`<div class="preview">${measureTile(card, view.pack, {})}</div>`
        : this.renderShownMap(),
      work: this.renderVillages((turn) =>
        isOffering ? this.renderHand(turn) : this.renderOffers(turn),
      ),
      actions: this.renderConfirm(text.confirm, () => this.sendAll()),
    };
  }

  private renderHand(turn: SeatView): TemplateResult[] {
    return unique(at(turn.villages, turn.seat).hand).map((measure) => {
      const isTicked = this.ticked(turn).includes(measure);
      return this.renderOption(turn, {
        measure,
        isTicked,
        toggle: () => this.setTicked(turn, isTicked ? [] : [measure]),
      });
    });
  }

  private renderOffers(turn: SeatView): TemplateResult {
    const own = offerOf(turn, turn.seat);
    const others = turn.offers.filter((offer) => offer !== own);
    return html`
      <p class="hint">
        ${own ? localize(turnMessages).accept.gives(measureName(turn, own.measure)) : nothing}
      </p>
      ${others.map(({ seat, measure }) =>
        this.renderOption(turn, {
          measure,
          owner: nameOfSeat(turn, seat),
          isTicked: this.ticked(turn).includes(seat),
          toggle: () => this.toggle(turn, seat),
        }),
      )}
    `;
  }

  private renderOption(
    turn: SeatView,
    { measure, isTicked, toggle, owner }: Option,
  ): TemplateResult {
    const { name, kind } = at(turn.pack.measures, measure);
    const point = (): void => void (this.pointed = measure);
    return html`<label class="check" @mouseenter=${point} @focusin=${point}>
      <input type="checkbox" .checked=${isTicked} @change=${toggle} />
      <span>${kindShape(kind)} ${localize(name)} <small>${owner}</small></span>
      ${coin(priceOf(turn, at(turn.villages, turn.seat), measure))}
    </label>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'swap-panel': SwapPanel;
  }
}
