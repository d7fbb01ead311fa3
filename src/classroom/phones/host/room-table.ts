import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Bot, Hourglass, Presentation } from 'lucide';
import { sessionOf } from '../../../lesson/table-session.ts';
import { nameOfSeat, seatColors, seatLabel } from '../../../games/inundo/screens/play/wording.ts';
import { canCount } from '../../../games/inundo/rules/election.ts';
import type { Move } from '../../../games/inundo/rules/moves.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { GameState } from '../../../games/inundo/rules/state.ts';
import { decisionFor } from '../../../games/inundo/rules/turns.ts';
import { stateOf, tableName, type Table } from '../../../lesson/lesson.ts';
import { askToConfirm } from '../../../ui/confirm-dialog.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { advances } from '../../../ui/rest.ts';
import { audienceOf, holderOf } from '../../../room/host/room.ts';
import { taskOf } from '../../../room/host/tasks.ts';
import './device-button.ts';
import { deviceList } from './device-list.ts';
import { hostMessages } from './messages.ts';
import { RoomElement } from './room-element.ts';
import { describeAudience } from './room-parts.ts';
import { roomTableStyles } from './room-table.styles.ts';

/** Where one table is, who sits at it, and whom it is waiting for. */
@customElement('room-table')
export class RoomTable extends RoomElement {
  static override styles = roomTableStyles;

  @property({ attribute: false }) table!: Table;
  /** The lesson has no other table. */
  @property({ type: Boolean, reflect: true }) alone = false;

  private play(move: Move): void {
    sessionOf(this.open.record, this.table.id).play(move);
  }

  private async handToComputer(seat: Seat): Promise<void> {
    const isConfirmed = await askToConfirm(localize(hostMessages).toComputer);
    if (isConfirmed) this.play({ type: 'control', seat, mayor: 'novice' });
  }

  override render(): TemplateResult {
    const { open, table } = this;
    const { lesson, room } = open.host;
    const text = localize(hostMessages);
    const state = stateOf(lesson, table);
    const name = localize(tableName(lesson, table));
    const audience = audienceOf(room, table.id);
    const show = html`<a
      class="button quiet"
      href="#/play/${lesson.id}/${table.id}"
      title=${text.show}
      aria-label=${text.showTable(name)}
      >${icon(Presentation)}</a
    >`;
    return html`
      <section class="panel" aria-labelledby="name">
        <header>
          <div>
            <h2 id="name" tabindex="-1">${name}</h2>
            <p class="hint">
              ${text.round(state.round, state.lastRound)} · ${text.phases[state.phase]}
            </p>
          </div>
          ${this.alone ? nothing : show}
        </header>
        <ul>
          ${state.villages.map((_, seat) => this.renderSeat(state, seat))}
        </ul>
        ${deviceList(open, describeAudience(audience.length, state), audience)}
        ${this.renderNextStep(state)}
      </section>
    `;
  }

  private renderSeat(state: GameState, seat: Seat): TemplateResult {
    const { open, table } = this;
    const text = localize(hostMessages);
    const holder = holderOf(open.host.room, table.id, seat);
    const isWaitedFor = holder
      ? ['decide', 'continue'].includes(taskOf(open.host, holder))
      : decisionFor(state, seat) !== null;
    const waited = html`${icon(Hourglass)}<span class="visually-hidden">${text.waitedFor}</span>`;
    const isComputer = Boolean(state.villages[seat]?.mayor);
    const vacancy = isComputer
      ? nothing
      : html`<button
          class="vacancy hint"
          aria-haspopup="dialog"
          ${advances()}
          @click=${() => this.handToComputer(seat)}
        >
          <span class="visually-hidden">${nameOfSeat(state, seat)}:</span> ${text.noDevice}
        </button>`;
    return html`<li style=${seatColors(state, seat)}>
      <span class="village">${seatLabel(state, seat)}</span>
      ${isComputer ? html`<span class="hint">${icon(Bot)} ${text.computer}</span>` : nothing}
      ${holder ? html`<device-button .open=${open} .member=${holder}></device-button>` : vacancy}
      <span class="waited" title=${isWaitedFor ? text.waitedFor : ''}
        >${isWaitedFor ? waited : nothing}</span
      >
    </li>`;
  }

  private renderNextStep(state: GameState): TemplateResult | typeof nothing {
    const text = localize(hostMessages);
    const button = (label: string, move: Move): TemplateResult =>
      html`<button class="button next" ${advances()} @click=${() => this.play(move)}>
        ${label}
      </button>`;
    if (state.phase === 'damage') return button(text.goOn, { type: 'continue' });
    return canCount(state) ? button(text.count, { type: 'count' }) : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'room-table': RoomTable;
  }
}
