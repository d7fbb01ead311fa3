import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { at, removeOne, unique } from '../../../../../common/lists.ts';
import type { Result } from '../../../../../common/result.ts';
import { localize } from '../../../../../ui/localize.ts';
import { advances } from '../../../../../ui/rest.ts';
import { coin } from '../../../../../art/coin.ts';
import { buildLimit, buildMeasures, priceOf } from '../../../rules/building.ts';
import type { Move, Refusal } from '../../../rules/moves.ts';
import { bestMarks, keptMarks } from '../../../rules/protection.ts';
import type { Card } from '../../../rules/setup.ts';
import type { VillageState } from '../../../rules/state.ts';
import { decisionFor } from '../../../rules/turns.ts';
import { describeRefusal } from '../wording.ts';
import { cardRows, draftCard } from './draft-cards.ts';
import './kinds-bonus.ts';
import { turnMessages } from './messages.ts';
import { TurnPanel, type TurnLayout } from './turn-panel.ts';
import { turnPanelStyles } from './turn-panel.styles.ts';

/** More cards than this take three columns on a low screen. */
const FEW_CARDS = 7;
/** The table has the digits, and the letters left out are other shortcuts. */
const HAND_KEYS = 'ABCDEGHJKLNQSVWXY';

/** Building. In a brisk game it also takes the village's last pick, and proposes its marks. */
@customElement('build-panel')
export class BuildPanel extends TurnPanel {
  static override styles = [
    turnPanelStyles,
    css`
      .rows {
        display: flex;
        flex-direction: column;
        gap: var(--space-1);
        min-height: 0;
      }

      .status {
        flex-basis: 5rem;
        gap: 0 var(--space-5);
      }

      h3 {
        flex: none;
        font-size: var(--text-small);
      }

      @media (width < 56rem), (height <= 34rem) {
        kinds-bonus {
          display: none;
        }
      }
    `,
  ];

  /** Positions in the hand, in the order of building. */
  private chosen: readonly number[] = [];

  private get isPicking(): boolean {
    return decisionFor(this.view, this.seat) === 'pick';
  }

  /** The village with the card that it is about to take. */
  private get holder(): VillageState {
    const { village, pickedSlot } = this;
    if (pickedSlot === null || !this.isPicking) return village;
    return { ...village, hand: [...village.hand, at(this.view.draft, pickedSlot).measure] };
  }

  private get freeSlots(): number[] {
    return this.view.draft.flatMap(({ takenBy }, slot) => (takenBy === null ? [slot] : []));
  }

  private measuresAt(positions: readonly number[]): Card[] {
    return positions.map((position) => at(this.holder.hand, position));
  }

  private tryBuilding(positions: readonly number[]): Result<VillageState, Refusal> {
    return buildMeasures(this.view, this.holder, this.measuresAt(positions));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    const { holder } = this;
    const { building = this.proposeBuilding() } = this.choice.get();
    // An advantage, a correction or a change of mind may have made the choice impossible.
    const isInHand = building.every((position) => position in holder.hand);
    this.chosen = isInHand && this.tryBuilding(building).ok ? building : [];
  }

  /** A brisk game starts from building what the village took this round, as far as gold lasts. */
  private proposeBuilding(): number[] {
    const { view, seat, holder } = this;
    if (!view.brisk) return [];
    const taken = view.draft.filter(
      ({ takenBy }, slot) => takenBy === seat || slot === this.pickedSlot,
    );
    return unique(taken.map(({ measure }) => holder.hand.lastIndexOf(measure)))
      .filter((position) => position >= 0)
      .sort((a, b) => a - b)
      .reduce<number[]>(
        (kept, next) => (this.tryBuilding([...kept, next]).ok ? [...kept, next] : kept),
        [],
      );
  }

  private take(slot: number): void {
    const { building } = this.choice.get();
    this.choice.set({
      slot,
      building: building && removeOne(this.chosen, this.village.hand.length),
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
      hasCards: true,
      isCrowded: holder.hand.length + (isPicking ? this.freeSlots.length : 0) > FEW_CARDS,
      isSparse: !isPicking && holder.hand.length <= 2,
      work: isPicking ? this.renderPickAndHand() : this.renderHand(),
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
    const free = this.freeSlots;
    const choice = { seat, chosen: this.pickedSlot, choose: (slot: number) => this.take(slot) };
    return html`<div class="rows">
      <h3>${text.onTable}</h3>
      <div class="cards" style=${cardRows(free.length)}>
        ${free.map((slot) => draftCard(view, slot, choice))}
      </div>
      <h3>${text.inHand}</h3>
      ${this.renderHand()}
    </div>`;
  }

  private renderHand(): TemplateResult {
    // The card to be taken has its place already, so that taking it moves nothing.
    const places = this.village.hand.length + Number(this.isPicking);
    return html`<div class="cards to-build" style=${cardRows(places)}>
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
      .number=${this.isPicking ? HAND_KEYS[position] : `123456789${HAND_KEYS}`[position]}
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
