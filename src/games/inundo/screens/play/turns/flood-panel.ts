import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { at, sumBy } from '../../../../../common/lists.ts';
import '../../../../../ui/climbing-number.ts';
import '../../../../../ui/die-face.ts';
import { localize } from '../../../../../ui/localize.ts';
import { announce } from '../../../../../ui/toast-area.ts';
import { tracesOf } from '../../board/village-traces.ts';
import { floodsOfYear } from '../../../pack/floods.ts';
import { floodFor } from '../../../rules/damage.ts';
import { floodsGrowIn } from '../../../rules/growth.ts';
import { isLastRound } from '../../../rules/round.ts';
import { yearOfRound } from '../../../rules/setup.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { RoundRecord, VillageRound } from '../../../rules/state.ts';
import {
  markOfSeat,
  nameOfSeat,
  namesOfSeats,
  seatColors,
  seatLabel,
  withVoteNote,
} from '../wording.ts';
import { floodPanelStyles } from './flood-panel.styles.ts';
import { turnMessages } from './messages.ts';
import { TurnPanel, type TurnLayout } from './turn-panel.ts';
import { turnPanelStyles } from './turn-panel.styles.ts';

interface Outcome extends VillageRound {
  seat: Seat;
}

const HAT_OUT_OF_WINDOW = html`<svg class="window" viewBox="0 0 48 40" aria-hidden="true">
  <path d="M2 38V12a11 11 0 0 1 22 0v26z" fill="#dcedf7" stroke="#5b3a1e" stroke-width="3" />
  <path d="M13 2v36M2 18h22" stroke="#5b3a1e" stroke-width="2" />
  <g class="hat">
    <path d="M28 22l3-15 13 5-5 14 4 2-1 3-19-8 1-3z" fill="#1f2a30" />
    <path d="M29 18l11 4.5" stroke="#bf3a2b" stroke-width="3" />
  </g>
</svg>`;

/**
 * The flood and what it did to every village.
 * @fires skip - when the spreading water should jump to its end
 */
@customElement('flood-panel')
export class FloodPanel extends TurnPanel {
  static override styles = [turnPanelStyles, floodPanelStyles];

  @property({ type: Boolean }) isTable = false;
  @property({ type: Boolean }) spreading = false;

  private get record(): RoundRecord {
    return at(this.view.history, this.view.history.length - 1);
  }

  private get outcomes(): Outcome[] {
    return this.record.villages.flatMap((outcome, seat) => (outcome ? [{ ...outcome, seat }] : []));
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('spreading') || this.spreading) return;
    const { result } = localize(turnMessages).flood;
    announce(
      this.outcomes
        .map(({ seat, damage }) => result(nameOfSeat(this.view, seat), damage.total))
        .join(' '),
    );
  }

  protected override layout(): TurnLayout {
    const { view, record, outcomes } = this;
    const flood = at(floodsOfYear(view.pack, record.year), record.die - 1);
    const text = localize(turnMessages).flood;
    // Cards can make a source overflow, for all villages or only for some.
    const reached = outcomes.map(({ damage }) => damage.reached.length);
    const [least, most] = [Math.min(...reached), Math.max(...reached)];
    const own = outcomes.filter(({ seat }) => seat === view.seat);
    const mapped = own.length > 0 ? own : outcomes;
    return {
      title: localize(flood.name),
      why: localize(flood.story),
      coach: 'flood',
      isMapFirst: true,
      hasNews: false,
      map: html`<div class="maps">
        ${mapped.map((outcome) => this.renderFloodedMap(outcome, mapped.length > 1))}
      </div>`,
      work: html`
        <p class="roll row">
          <die-face .value=${record.die} ?rolling=${this.spreading}></die-face>
          ${least === most ? text.reached(most) : text.reachedUnevenly(least, most)}
        </p>
        <ul class="stack">
          ${outcomes.map((outcome) => this.renderOutcome(outcome, least < most))}
        </ul>
        ${this.renderDefenestration()}
      `,
      actions: this.renderNext(),
    };
  }

  private renderFloodedMap({ seat, village }: Outcome, isCompact: boolean): TemplateResult {
    const { view } = this;
    return html`<figure>
      <figcaption>${seatLabel(view, seat)}</figcaption>
      <village-map
        ?compact=${isCompact}
        ?spreading=${this.spreading}
        .places=${view.pack.places}
        .mark=${markOfSeat(view, seat)}
        .built=${tracesOf(view, village)}
        .marks=${village.marks}
        .water=${floodFor(view, village, this.record.die).houses}
      ></village-map>
    </figure>`;
  }

  private renderOutcome({ seat, damage }: Outcome, isUneven: boolean): TemplateResult {
    const { view, spreading } = this;
    const text = localize(turnMessages).flood;
    const payout = sumBy([...at(view.villages, seat).ledger], ({ round, reason, amount }) =>
      round === view.round && reason === 'insurance' ? amount : 0,
    );
    const details = [
      isUneven && text.reachedHere(damage.reached.length),
      text.held(damage.reached.length - damage.flooded.length),
      damage.exposure > 0 && text.exposure(damage.exposure),
      damage.relief > 0 && text.relief(damage.relief),
      payout > 0 && text.insurance(payout),
    ];
    return html`<li style=${seatColors(view, seat)}>
      <span class="name">${seatLabel(view, seat)}</span>
      <span class="total">
        <climbing-number .value=${damage.total} ?climbing=${spreading}></climbing-number>
        <small>${text.flooded}</small>
      </span>
      <span class=${spreading ? 'unsettled' : ''}>${details.filter(Boolean).join(' · ')}</span>
    </li>`;
  }

  private renderDefenestration(): TemplateResult | typeof nothing {
    const { view } = this;
    const seats = view.villages.flatMap(({ thrownOut }, seat) =>
      thrownOut?.round === view.round ? [seat] : [],
    );
    if (seats.length === 0 || this.spreading) return nothing;
    return html`<p class="notice error row defenestration" role="alert">
      ${HAT_OUT_OF_WINDOW}
      ${withVoteNote(localize(turnMessages).flood.thrownOut(namesOfSeats(view, seats)), view)}
    </p>`;
  }

  private renderNext(): TemplateResult | typeof nothing {
    const { view } = this;
    const text = localize(turnMessages).flood;
    if (this.spreading) return this.renderConfirm(text.skip, () => this.emit('skip'));
    if (!this.isTable) return nothing;
    const year = yearOfRound(view.pack, view.round + 1);
    const nextYear = floodsGrowIn(view.pack, year) ? text.nextYearGrows : text.nextYear;
    const next = year > this.record.year ? nextYear : text.nextRound;
    return this.renderConfirm(isLastRound(view) ? text.finish : next, () =>
      this.send({ type: 'continue' }),
    );
  }
}

declare global {
  interface AppEvents {
    skip: undefined;
  }

  interface HTMLElementTagNameMap {
    'flood-panel': FloodPanel;
  }
}
