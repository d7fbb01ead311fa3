import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ShieldCheck } from 'lucide';
import { motif } from '../../../../../art/measures/motif.ts';
import { sumBy } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import type { Measure } from '../../../pack/pack.ts';
import type { TableState } from '../../../rules/state.ts';
import { floodLimit } from '../../../rules/villages.ts';
import '../../board/village-map.ts';
import { sheetOf } from '../../board/water-sheet.ts';
import { tracesOf } from '../../board/village-traces.ts';
import { markOfSeat, seatColors, seatLabel } from '../wording.ts';
import { floodMessages } from './flood-messages.ts';
import type { Outcome } from './flood-story.ts';
import { villageOutcomeStyles } from './village-outcome.styles.ts';

/** How many measures are named. The rest are summed up. */
const MOST_SAVERS = { wholeScreen: 6, otherwise: 4 };

/** One village in a flood: its map, how its damage adds up, and what saved the houses that held. */
@customElement('village-outcome')
export class VillageOutcome extends AppElement {
  static override styles = villageOutcomeStyles;

  @property({ attribute: false }) state!: TableState;
  @property({ attribute: false }) outcome!: Outcome;
  /** It has the screen to itself. */
  @property({ type: Boolean, reflect: true }) large = false;
  /** It stands under the storm's sky. */
  @property({ type: Boolean, reflect: true }) stormy = false;
  @property({ type: Boolean }) drained = false;
  /** How long the water takes to come, or to drain. With none, the picture is still. */
  @property({ type: Number }) movingMs = 0;

  override render(): TemplateResult {
    const { state, outcome, large, drained, movingMs } = this;
    const { seat, village } = outcome;
    const isAwaited = movingMs > 0 && !drained;
    const facts = html`<div
      class="facts ${isAwaited ? 'awaited' : ''}"
      style="--wait: ${movingMs / 2}ms"
    >
      ${this.renderSum()} ${this.renderSavers()}
    </div>`;
    return html`<section style=${seatColors(state, seat)}>
      <h3>${seatLabel(state, seat)}</h3>
      <village-map
        unnumbered
        ?compact=${!large}
        ?spreading=${movingMs > 0}
        .drained=${drained}
        .spreadMs=${movingMs}
        .places=${state.pack.places}
        .mark=${markOfSeat(state, seat)}
        .built=${tracesOf(state, village)}
        .marks=${village.marks}
        .water=${sheetOf(outcome.water)}
        .savers=${large ? outcome.pictures : undefined}
      ></village-map>
      ${keyed(seat, facts)}
    </section>`;
  }

  private renderSum(): TemplateResult {
    const { village, damage, payout } = this.outcome;
    const text = localize(floodMessages);
    const row = (name: string, figure: string | number, kind = ''): TemplateResult =>
      html`<div class=${kind}>
        <dt>${name}</dt>
        <dd>${figure}</dd>
      </div>`;
    const held = damage.reached.length - damage.flooded.length;
    return html`<dl>
        ${row(text.reached, damage.reached.length)} ${row(text.held, held > 0 ? `−${held}` : 0)}
        ${damage.exposure > 0 ? row(text.exposure, `+${damage.exposure}`) : nothing}
        ${damage.relief > 0 ? row(text.relief, `−${damage.relief}`) : nothing}
        ${row(text.damage, damage.total, 'total')}
      </dl>
      <p class="so-far hint">
        ${text.soFar(village.flooded + damage.total, floodLimit(this.state))}
      </p>
      ${payout > 0 ? html`<p>${text.insurance(payout)}</p>` : nothing}`;
  }

  private renderSavers(): TemplateResult | typeof nothing {
    const { savers } = this.outcome;
    if (savers.length === 0) return nothing;
    const text = localize(floodMessages);
    const most = MOST_SAVERS[this.large && this.stormy ? 'wholeScreen' : 'otherwise'];
    const named = savers.length > most ? savers.slice(0, most - 1) : savers;
    const others = sumBy(savers.slice(named.length), ({ houses }) => houses.length);
    const item = (name: string, count: number, measure?: Measure | null): TemplateResult =>
      html`<li title=${text.saved(name, count)}>
        ${measure ? motif(measure.picture) : icon(ShieldCheck)}
        <span class=${this.large ? 'name' : 'visually-hidden'}>${name}</span> <b>${count}</b>
      </li>`;
    return html`<h4>${text.savers}</h4>
      <ul role="list" aria-label=${text.savers}>
        ${named.map(({ measure, houses }) => item(measure ? localize(measure.name) : text.cards, houses.length, measure))}
        ${others > 0 ? item(text.others, others) : nothing}
      </ul>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'village-outcome': VillageOutcome;
  }
}
