import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Bot, Flag, Star, Waves, type IconNode } from 'lucide';
import { formatNumber } from '../../../../common/language.ts';
import { at } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import '../../../../ui/climbing-number.ts';
import { icon } from '../../../../ui/icon.ts';
import { language, localize } from '../../../../ui/localize.ts';
import '../../../../ui/modal-dialog.ts';
import { coin } from '../../../../art/coin.ts';
import { pointsOf } from '../../rules/points.ts';
import type { Seat } from '../../../../engine/rules.ts';
import type { GameView } from '../../rules/state.ts';
import { floodLimit, villageCard } from '../../rules/villages.ts';
import { playMessages } from './messages.ts';
import { villageStripStyles } from './village-strip.styles.ts';
import { seatColors, seatLabel } from './wording.ts';

function badge(shape: IconNode, meaning: string): TemplateResult {
  return html`<span class="badge" role="img" title=${meaning} aria-label=${meaning}
    >${icon(shape)}</span
  >`;
}

/** Every village's gold, points and flood count. Tapping one shows its record. */
@customElement('village-strip')
export class VillageStrip extends AppElement {
  static override styles = villageStripStyles;

  @property({ attribute: false }) view!: GameView;
  /** Whose turn it is. */
  @property({ attribute: false }) active: readonly Seat[] = [];
  /** The flood is still spreading, so its outcome is not given away. */
  @property({ type: Boolean }) spreading = false;
  @state() private opened?: Seat;

  override render(): TemplateResult {
    const { view } = this;
    return html`
      <ul aria-label=${localize(playMessages).villages}>
        ${view.villages.map((_, seat) => this.renderVillage(seat))}
      </ul>
      ${this.opened === undefined ? nothing : this.renderRecord(this.opened)}
    `;
  }

  private renderVillage(seat: Seat): TemplateResult {
    const { view, spreading } = this;
    const text = localize(playMessages);
    const village = at(view.villages, seat);
    const before = (spreading && view.history.at(-1)?.villages[seat]?.village) || village;
    const points = pointsOf(view.pack, village).total;
    const limit = floodLimit(view);
    return html`<li style=${seatColors(view, seat)}>
      <button aria-current=${this.active.includes(seat)} @click=${() => (this.opened = seat)}>
        <span class="name">${seatLabel(view, seat)}</span>
        <span class="badges">
          ${village.mayor ? badge(Bot, text.computer) : nothing}
          ${seat === view.leader && view.villages.length > 1 ? badge(Flag, text.leader) : nothing}
          ${before.thrownOut ? html`<span class="out">${text.thrownOut}</span>` : nothing}
        </span>
        <span class="wealth">
          ${coin(before.gold)}
          <span
            class="points"
            role="img"
            title=${text.points(points)}
            aria-label=${text.points(points)}
          >
            ${icon(Star)}${formatNumber(language(), points)}
          </span>
        </span>
        <span class="flooded" title=${text.floodedOf(limit)}>
          ${icon(Waves)}
          <span class="gauge">
            <span
              class=${spreading ? 'rising' : ''}
              style="transform: scaleX(${Math.min(1, village.flooded / limit)})"
            ></span>
          </span>
          <span>
            <b
              ><climbing-number
                .from=${before.flooded}
                .value=${village.flooded}
                ?climbing=${spreading}
              ></climbing-number></b
            >/${limit}
          </span>
          <span class="visually-hidden">${text.floodedOf(limit)}</span>
        </span>
      </button>
    </li>`;
  }

  private renderRecord(seat: Seat): TemplateResult {
    void import('./village-record.ts');
    const { view } = this;
    const { title } = villageCard(view.pack, at(view.villages, seat));
    return html`<modal-dialog .heading=${localize(title)} @close=${() => (this.opened = undefined)}>
      <village-record .state=${view} .seat=${seat}></village-record>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'village-strip': VillageStrip;
  }
}
