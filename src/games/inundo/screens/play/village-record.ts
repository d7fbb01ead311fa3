import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { at, sumBy } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { kindShape } from '../../../../art/kind-marks.ts';
import '../board/village-map.ts';
import { tracesOf } from '../board/village-traces.ts';
import { describeEffects } from '../../pack/effect-text.ts';
import { isInPlay } from '../../rules/effects.ts';
import { housesKeptDry } from '../../rules/flood.ts';
import { pointsOf } from '../../rules/points.ts';
import type { Seat } from '../../../../engine/rules.ts';
import type { BuiltMeasure, TableState, VillageState } from '../../rules/state.ts';
import { villageCard } from '../../rules/villages.ts';
import { playMessages } from './messages.ts';
import { describePoints, markOfSeat, seatColors, seatLabel } from './wording.ts';

/** What a village has done so far: a mayor's speaking notes, and the recap of a resumed game. */
@customElement('village-record')
export class VillageRecord extends AppElement {
  static override styles = css`
    section.panel {
      gap: var(--space-3);
      height: 100%;
      padding: var(--space-4) var(--space-5);
      border-top: 0.35rem solid var(--village);
      box-shadow: none;
    }

    village-map {
      max-height: var(--map-height, none);
    }

    ul {
      margin: 0;
      padding: 0;
      list-style: none;
    }

    .facts {
      font-weight: 600;
    }

    small {
      display: block;
      font: var(--text-small) / 1.2 var(--font-body);
    }

    .built {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.7em;
      font-size: var(--text-small);
    }

    /* A speech needs the figures more than the picture. */
    @media (height <= 34rem) {
      :host([brief]) :is(village-map, small) {
        display: none;
      }

      :host([brief]) section.panel {
        gap: 0;
        padding: var(--space-1) var(--space-3);
        line-height: 1.2;
      }
    }
  `;

  @property({ attribute: false }) state!: TableState;
  @property({ type: Number }) seat: Seat = 0;
  /** Leaves out what matters only for the decisions still to come. */
  @property({ type: Boolean, reflect: true }) brief = false;

  override render(): TemplateResult {
    const { state, seat } = this;
    const text = localize(playMessages).record;
    const village = at(state.villages, seat);
    const spent = sumBy([...village.ledger], ({ amount, measure }) =>
      measure === undefined ? 0 : -amount,
    );
    return html`<section class="panel stack" style=${seatColors(state, seat)}>
      <h3>${seatLabel(state, seat)}</h3>
      <village-map
        compact
        .mark=${markOfSeat(state, seat)}
        .built=${tracesOf(state, village)}
        .marks=${village.marks}
      ></village-map>
      <ul class="facts">
        <li>${text.flooded(village.flooded)}</li>
        <li>${text.keptDry(housesKeptDry(state, seat))}</li>
        <li>${text.spent(spent)}</li>
        <li>
          ${text.points(pointsOf(state.pack, village).total)}
          <small class="hint">${describePoints(state, seat)}</small>
        </li>
      </ul>
      <slot>
        <ul class="built">
          ${village.built.length > 0 ? village.built.map((built) => this.renderBuilt(built)) : html`<li>${text.builtNothing}</li>`}
        </ul>
      </slot>
      ${this.brief ? nothing : html`<p class="hint">${this.standingEffects(village).join(' ')}</p>`}
    </section>`;
  }

  private renderBuilt(built: BuiltMeasure): TemplateResult {
    const text = localize(playMessages).record;
    const { name, kind } = at(this.state.pack.measures, built.measure);
    const remark = isInPlay(built, this.state.round) ? built.isUnpaid && text.unpaid : text.expired;
    return html`<li>
      ${kindShape(kind)} ${localize(name)}${remark && !this.brief ? ` (${remark})` : ''}
    </li>`;
  }

  private standingEffects(village: VillageState): string[] {
    const { pack } = this.state;
    const lasting = village.played
      .map(({ advantage }) => at(pack.advantages, advantage))
      .filter(({ duration }) => duration === 'lasting');
    return [
      ...describeEffects(villageCard(pack, village).effects, 'village', pack, language()),
      ...lasting.flatMap(({ effects }) =>
        describeEffects(effects, 'lastingAdvantage', pack, language()),
      ),
    ];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'village-record': VillageRecord;
  }
}
