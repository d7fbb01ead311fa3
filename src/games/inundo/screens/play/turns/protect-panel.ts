import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Eraser, ShieldCheck, WandSparkles } from 'lucide';
import { at, removeOne } from '../../../../../common/lists.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import { kindShape } from '../../../../../art/kind-marks.ts';
import { housesOfRow, type House } from '../../../pack/houses.ts';
import { coversOf, type Cover } from '../../../rules/covers.ts';
import { floodChances } from '../../../rules/damage.ts';
import type { Refusal } from '../../../rules/moves.ts';
import {
  assignMarks,
  bestMarks,
  byFloodChance,
  checkMarks,
  keptMarks,
  legalMarks,
  markableHouses,
  markLimit,
} from '../../../rules/protection.ts';
import { describeRefusal } from '../wording.ts';
import { turnMessages } from './messages.ts';
import { TurnPanel, type TurnLayout } from './turn-panel.ts';
import { turnPanelStyles } from './turn-panel.styles.ts';

@customElement('protect-panel')
export class ProtectPanel extends TurnPanel {
  static override styles = [
    turnPanelStyles,
    css`
      .work {
        align-content: start;
        gap: var(--space-2);
      }

      .count {
        color: var(--good);
        font: var(--text-heading) / 1.1 var(--font-display);
      }

      .work .button {
        min-height: 2.25rem;
      }

      .notice.error {
        flex-basis: 100%;
      }

      .notice {
        padding-block: var(--space-2);
        line-height: 1.2;
      }

      ul {
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-2);
        margin: 0;
        padding: 0;
        list-style: none;
      }

      li button {
        min-height: 1.6rem;
        padding: 0 0.45em;
        border: 1px solid var(--line-strong);
        border-radius: 1em;
        background: var(--surface);
        font-size: var(--text-small);
      }
    `,
  ];

  @state() private marks: readonly House[] = [];
  @state() private refusal?: Refusal;
  /** The marks that the app last placed. */
  private placed?: readonly House[];
  private covers: readonly Cover[] = [];

  protected override startStep(): void {
    super.startStep();
    this.refusal = undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    if (!changed.has('view')) return;
    this.covers = coversOf(this.view, this.village);
    const { marks = keptMarks(this.view, this.village) } = this.choice.get();
    // An advantage may have changed what the measures cover.
    this.marks = legalMarks(this.covers, marks);
  }

  private setMarks(marks: readonly House[], refusal?: Refusal): void {
    this.marks = marks;
    this.refusal = refusal;
    this.choice.set({ marks });
  }

  private placeMarks(): void {
    this.placed = bestMarks(this.view, this.village);
    this.setMarks(this.placed);
  }

  private toggleHouse({ detail: house }: AppEvent<'house-select'>): void {
    if (this.marks.includes(house)) return this.setMarks(removeOne(this.marks, house));
    const marked = checkMarks(this.covers, [...this.marks, house]);
    if (marked.ok) this.setMarks(marked.value);
    else this.refusal = marked.error;
  }

  /** Marks as much of the row as it can, or else clears it. */
  private toggleRow({ detail: row }: AppEvent<'row-select'>): void {
    const houses = byFloodChance(floodChances(this.view, this.village), housesOfRow(row));
    const filled = legalMarks(this.covers, [...this.marks, ...houses]);
    if (filled.length > this.marks.length) return this.setMarks(filled);
    const cleared = this.marks.filter((house) => !houses.includes(house));
    const refused = checkMarks(this.covers, [...cleared, ...houses]);
    this.setMarks(
      cleared,
      cleared.length < this.marks.length || refused.ok ? undefined : refused.error,
    );
  }

  protected override layout(): TurnLayout {
    const { seat, marks, covers } = this;
    const text = localize(turnMessages).protect;
    const limit = markLimit(covers);
    // With no mark left, a group weighs moving one, so all that it can reach stays legible.
    const selectable = markableHouses(covers, marks.length < limit ? marks : []);
    const label =
      marks.length < limit
        ? `${text.confirm} (${text.unused(limit - marks.length)})`
        : text.confirm;
    return {
      seat,
      title: text.title,
      why: text.why,
      coach: 'protect',
      isMapFirst: true,
      map: html`<div class="map" @house-select=${this.toggleHouse} @row-select=${this.toggleRow}>
        ${this.renderMap(seat, { marks, selectable, lags: marks === this.placed })}
      </div>`,
      work: html`
        <p class="count" role="status">${icon(ShieldCheck)} ${text.count(marks.length, limit)}</p>
        ${this.renderTools()}
        <ul>
          ${assignMarks(covers, marks).map(({ cover, houses }) => this.renderCover(cover, houses.length))}
        </ul>
      `,
      actions: html`${this.renderRefusal()} ${this.renderExtras()}
      ${this.renderConfirm(label, () => this.send({ type: 'protect', seat, houses: this.marks }), marks.length < limit)}`,
    };
  }

  /** It goes with the buttons, which on a phone are all that is sure to be in view. */
  private renderRefusal(): TemplateResult | typeof nothing {
    if (!this.refusal) return nothing;
    return html`<p class="notice error" role="alert">${describeRefusal(this.refusal)}</p>`;
  }

  private renderTools(): TemplateResult {
    const text = localize(turnMessages).protect;
    const auto = html`<button class="button" aria-keyshortcuts="P" @click=${this.placeMarks}>
      ${icon(WandSparkles)} ${text.auto}
    </button>`;
    return html`<div class="row">
      ${this.settings.autoPlace ? auto : nothing}
      <button class="button quiet" @click=${() => this.setMarks([])}>
        ${icon(Eraser)} ${text.clear}
      </button>
    </div>`;
  }

  private renderCover({ measure, capacity }: Cover, load: number): TemplateResult {
    const card = measure === null ? null : at(this.view.pack.measures, measure);
    const point = (): void => void (this.pointed = measure);
    const stopPointing = (): void => this.stopPointingAt(measure);
    return html`<li>
      <button
        @click=${point}
        @mouseenter=${point}
        @focus=${point}
        @mouseleave=${stopPointing}
        @blur=${stopPointing}
      >
        ${card ? html`${kindShape(card.kind)} ${localize(card.name)}` : localize(turnMessages).protect.extra}
        <b>${load}/${capacity}</b>
      </button>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'protect-panel': ProtectPanel;
  }
}
