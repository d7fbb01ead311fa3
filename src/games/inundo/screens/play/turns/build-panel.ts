import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { at, removeOne } from '../../../../../common/lists.ts';
import type { Result } from '../../../../../common/result.ts';
import { localize } from '../../../../../ui/localize.ts';
import { prefersReducedMotion } from '../../../../../ui/motion.ts';
import { advances } from '../../../../../ui/rest.ts';
import { coin } from '../../../../../art/coin.ts';
import { buildLimit, buildMeasures, priceOf } from '../../../rules/building.ts';
import type { Move, Refusal } from '../../../rules/moves.ts';
import { bestMarks, keptMarks } from '../../../rules/protection.ts';
import type { Card } from '../../../rules/setup.ts';
import type { VillageState } from '../../../rules/state.ts';
import { decisionFor } from '../../../rules/turns.ts';
import { describeRefusal } from '../wording.ts';
import { cardColumns, draftCard } from './draft-cards.ts';
import './kinds-bonus.ts';
import { turnMessages } from './messages.ts';
import { TurnPanel, type TurnLayout } from './turn-panel.ts';
import { turnPanelStyles } from './turn-panel.styles.ts';

const FEW_CARDS = 3;
/** While the table has the digits. F and some later letters are other shortcuts. */
const HAND_KEYS = 'ABCDE';

/** Building. In a brisk game it also takes the village's last pick, and proposes its marks. */
@customElement('build-panel')
export class BuildPanel extends TurnPanel {
  static override styles = [
    turnPanelStyles,
    css`
      :host {
        --phone-order: 'prompt' 'work' 'map' 'notes' 'actions';
      }

      :host(:not([crowded])) {
        --work-share: 1fr;
      }

      .rows {
        display: grid;
        grid-template: auto minmax(0, 1fr) auto minmax(0, 1fr) / minmax(0, 1fr);
        gap: var(--space-2);
        min-height: 0;
      }

      .status {
        flex-basis: 18rem;
        gap: 0 var(--space-5);
      }

      .to-build {
        scroll-margin: 2rem 0 9rem;
      }

      h3 {
        font-size: var(--text-body);
      }

      @media (width <= 56rem), (height <= 34rem) {
        .rows {
          grid-template-rows: none;
        }
      }
    `,
  ];

  /** Positions in the hand, in the order of building. */
  private chosen: readonly number[] = [];
  @query('.to-build') private hand!: HTMLElement;

  private get isPicking(): boolean {
    return decisionFor(this.view, this.seat) === 'pick';
  }

  /** The village with the card that it is about to take. */
  private get holder(): VillageState {
    const { village, pickedSlot } = this;
    if (pickedSlot === null || !this.isPicking) return village;
    return { ...village, hand: [...village.hand, at(this.view.draft, pickedSlot).measure] };
  }

  private measuresAt(positions: readonly number[]): Card[] {
    return positions.map((position) => at(this.holder.hand, position));
  }

  private tryBuilding(positions: readonly number[]): Result<VillageState, Refusal> {
    return buildMeasures(this.view, this.holder, this.measuresAt(positions));
  }

  protected override willUpdate(): void {
    const { holder } = this;
    const { building = [] } = this.choice.get();
    // An advantage, a correction or a change of mind may have made the choice impossible.
    const isInHand = building.every((position) => position in holder.hand);
    this.chosen = isInHand && this.tryBuilding(building).ok ? building : [];
    this.toggleAttribute('crowded', this.isPicking || holder.hand.length > FEW_CARDS);
  }

  private take(slot: number): void {
    this.choice.set({ slot, building: removeOne(this.chosen, this.village.hand.length) });
    void this.showHand();
  }

  /** On a phone the hand is far below the table, and a group would confirm without seeing it. */
  private async showHand(): Promise<void> {
    await this.updateComplete;
    this.hand.scrollIntoView({
      block: 'nearest',
      behavior: prefersReducedMotion() ? 'auto' : 'smooth',
    });
  }

  private toggle(position: number): void {
    const { chosen } = this;
    const building = chosen.includes(position)
      ? removeOne(chosen, position)
      : [...chosen, position];
    this.chosen = building;
    this.choice.set({ building });
  }

  protected override layout(): TurnLayout {
    const { view, seat, holder, isPicking } = this;
    const text = localize(turnMessages).build;
    const outcome = this.tryBuilding(this.chosen);
    const village = outcome.ok ? outcome.value : holder;
    const proposes = view.brisk && view.round > 1 && this.settings.autoPlace;
    const marks = proposes ? bestMarks(view, village) : keptMarks(view, village);
    return {
      seat,
      title: isPicking ? text.titleWithPick : text.title,
      why: text.why(buildLimit(view, holder)),
      coach: 'build',
      map: this.renderMap(seat, { village, marks, lags: true }),
      work: isPicking
        ? this.renderPickAndHand()
        : this.renderHand(cardColumns(holder.hand.length, Math.min(holder.hand.length, FEW_CARDS))),
      actions: html`
        <p class="status row">
          <span>${text.left} ${coin(village.gold)}</span>
          <kinds-bonus .pack=${view.pack} .village=${village}></kinds-bonus>
        </p>
        ${this.renderExtras()} ${this.renderButtons(proposes && marks.length > 0 ? marks : null)}
      `,
    };
  }

  private renderButtons(proposal: readonly number[] | null): TemplateResult {
    const { seat, pickedSlot, isPicking } = this;
    const { build: text, pick } = localize(turnMessages);
    if (isPicking && pickedSlot === null) return this.renderConfirm(pick.choose, null);
    const moves: Move[] = [{ type: 'build', seat, measures: this.measuresAt(this.chosen) }];
    if (isPicking && pickedSlot !== null) moves.unshift({ type: 'pick', seat, slot: pickedSlot });
    const label = text.confirm(this.chosen.length);
    const isIdle = this.chosen.length === 0;
    if (!proposal) return this.renderConfirm(label, () => this.send(...moves), isIdle);
    return html`
      <button class="button" ${advances()} @click=${() => this.send(...moves)}>
        ${text.ownMarks}
      </button>
      ${this.renderConfirm(
        `${label}, ${text.andProtect(proposal.length)}`,
        () => this.send(...moves, { type: 'protect', seat, houses: proposal }),
        isIdle,
      )}
    `;
  }

  private renderPickAndHand(): TemplateResult {
    const { view, seat } = this;
    const text = localize(turnMessages).build;
    const free = view.draft.flatMap(({ takenBy }, slot) => (takenBy === null ? [slot] : []));
    const columns = `--columns: ${Math.max(4, free.length, this.village.hand.length + 1)}`;
    const choice = { seat, chosen: this.pickedSlot, choose: (slot: number) => this.take(slot) };
    return html`<div class="rows">
      <h3>${text.onTable}</h3>
      <div class="cards" style=${columns}>${free.map((slot) => draftCard(view, slot, choice))}</div>
      <h3>${text.inHand}</h3>
      ${this.renderHand(columns)}
    </div>`;
  }

  private renderHand(columns: string): TemplateResult {
    return html`<div class="cards to-build" style=${columns}>
      ${this.holder.hand.map((measure, position) => this.renderCard(measure, position))}
    </div>`;
  }

  private renderCard(measure: Card, position: number): TemplateResult | typeof nothing {
    const { view, chosen } = this;
    const isChosen = chosen.includes(position);
    // A measure that is built first may lower the price of the next.
    const before = this.tryBuilding(isChosen ? chosen.slice(0, chosen.indexOf(position)) : chosen);
    const outcome = isChosen ? before : this.tryBuilding([...chosen, position]);
    if (!before.ok) return nothing;
    return html`<card-choice
      .pack=${view.pack}
      .measure=${measure}
      .number=${this.isPicking ? HAND_KEYS[position] : position + 1}
      .price=${priceOf(view, before.value, measure)}
      .chosen=${isChosen ? localize(turnMessages).build.building : undefined}
      .refusal=${outcome.ok ? undefined : describeRefusal(outcome.error)}
      @card-select=${() => this.toggle(position)}
    ></card-choice>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'build-panel': BuildPanel;
  }
}
