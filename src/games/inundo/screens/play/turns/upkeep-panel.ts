import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { at } from '../../../../../common/lists.ts';
import type { Result } from '../../../../../common/result.ts';
import { localize } from '../../../../../ui/localize.ts';
import { coin } from '../../../../../art/coin.ts';
import type { Move, Refusal } from '../../../rules/moves.ts';
import type { Card } from '../../../rules/setup.ts';
import type { SeatView, VillageState } from '../../../rules/state.ts';
import { payUpkeep, upkeepDue, type Bill } from '../../../rules/upkeep.ts';
import { describeRefusal } from '../wording.ts';
import { turnMessages } from './messages.ts';
import { SharedTurnPanel } from './shared-turn-panel.ts';
import type { TurnLayout } from './turn-panel.ts';

function billsOf(turn: SeatView): Bill[] {
  return upkeepDue(turn, at(turn.villages, turn.seat));
}

function tryPaying(turn: SeatView, pay: readonly Card[]): Result<VillageState, Refusal> {
  return payUpkeep(turn, at(turn.villages, turn.seat), pay);
}

@customElement('upkeep-panel')
export class UpkeepPanel extends SharedTurnPanel {
  /** Everything that the village can afford, oldest measure first. */
  protected override firstTicks(turn: SeatView): readonly Card[] {
    return billsOf(turn).reduce<Card[]>(
      (pay, { measure }) => (tryPaying(turn, [...pay, measure]).ok ? [...pay, measure] : pay),
      [],
    );
  }

  protected override options(turn: SeatView): readonly Card[] {
    return billsOf(turn).map(({ measure }) => measure);
  }

  protected override moveOf(turn: SeatView): Move {
    const pay = this.options(turn).filter((measure) => this.ticked(turn).includes(measure));
    return { type: 'upkeep', seat: turn.seat, pay };
  }

  protected override layout(): TurnLayout {
    const text = localize(turnMessages).upkeep;
    return {
      title: text.title,
      why: text.why(this.view.pack.rules.subsidy),
      map: this.renderShownMap(),
      work: this.renderVillages((turn) => this.renderBills(turn)),
      actions: this.renderConfirm(text.confirm, () => this.sendAll()),
    };
  }

  private renderBills(turn: SeatView): TemplateResult {
    const text = localize(turnMessages).upkeep;
    const paid = tryPaying(turn, this.ticked(turn));
    const isShort = billsOf(turn).length > this.firstTicks(turn).length;
    return html`
      ${billsOf(turn).map((bill) => this.renderBill(turn, bill))}
      <div class="row">
        <p class="status" role="status">
          ${paid.ok ? html`${text.left} ${coin(paid.value.gold)}` : describeRefusal(paid.error)}
        </p>
        ${isShort ? this.renderExtras(turn) : nothing}
      </div>
    `;
  }

  private renderBill(turn: SeatView, { measure, cost }: Bill): TemplateResult {
    const { name, neglect } = at(turn.pack.measures, measure);
    return html`<label
      class="check"
      @mouseenter=${() => (this.pointed = measure)}
      @mouseleave=${() => (this.pointed = null)}
    >
      <input
        type="checkbox"
        .checked=${this.ticked(turn).includes(measure)}
        @change=${() => this.toggle(turn, measure)}
      />
      <span
        >${localize(name)} <small>${localize(turnMessages).upkeep.neglect[neglect]}</small></span
      >
      ${coin(cost)}
    </label>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'upkeep-panel': UpkeepPanel;
  }
}
