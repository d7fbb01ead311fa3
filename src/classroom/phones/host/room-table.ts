import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Bot, Hourglass, Presentation } from 'lucide';
import { links } from '../../../common/links.ts';
import { partOf } from '../../../engine/games.ts';
import type { SeatedVillage } from '../../../lesson/contract.ts';
import { sessionOf } from '../../../lesson/table-session.ts';
import type { Seat } from '../../../engine/rules.ts';
import {
  gameIdOf,
  progressOf,
  stateOf,
  tableName,
  villagesAt,
  type Table,
} from '../../../lesson/lesson.ts';
import { askToConfirm } from '../../../ui/confirm-dialog.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { advances } from '../../../ui/rest.ts';
import { audienceOf, holderOf } from '../../../room/host/room.ts';
import { isAwaited, taskOf } from '../../../room/host/tasks.ts';
import type { OverviewGame } from '../contract.ts';
import { villageColors, villageLabel } from '../village-label.ts';
import { deviceList } from './device-button.ts';
import { hostMessages } from './messages.ts';
import { describeAudience, RoomElement } from './room-parts.ts';
import { roomTableStyles } from './room-table.styles.ts';

type Move = Table['moves'][number];

/** Where one table is, who sits at it, and whom it is waiting for. */
@customElement('room-table')
export class RoomTable extends RoomElement {
  static override styles = roomTableStyles;

  @property({ attribute: false }) table!: Table;
  /** The lesson has no other table. */
  @property({ type: Boolean, reflect: true }) alone = false;

  private get words(): OverviewGame {
    return partOf(gameIdOf(this.open.host.lesson), 'overview');
  }

  private play(move: Move): void {
    sessionOf(this.open.record, this.table.id).play(move);
  }

  private async handToComputer(seat: Seat): Promise<void> {
    const isConfirmed = await askToConfirm(localize(hostMessages).toComputer);
    if (isConfirmed) this.play(this.open.host.game.handOver(seat));
  }

  override render(): TemplateResult {
    const { open, table } = this;
    const { lesson, game, room } = open.host;
    const text = localize(hostMessages);
    const state = stateOf(lesson, table);
    const { round, lastRound } = progressOf(lesson, table);
    const next = game.nextStep(state);
    const name = localize(tableName(lesson, table));
    const show = html`<a
      class="button quiet"
      href=${links.play(lesson.id, table.id)}
      title=${text.show}
      aria-label=${text.showTable(name)}
      >${icon(Presentation)}</a
    >`;
    return html`
      <section class="panel" aria-labelledby="name">
        <header>
          <div>
            <h2 id="name" tabindex="-1">${name}</h2>
            <p class="hint">${text.round(round, lastRound)} · ${this.words.describeStep(state)}</p>
          </div>
          ${this.alone ? nothing : show}
        </header>
        <ul>
          ${villagesAt(lesson, table).map((village, seat) => this.renderSeat(village, seat))}
        </ul>
        ${deviceList(open, describeAudience(open, table), audienceOf(room, table.id))}
        ${next ? this.renderNextStep(next) : nothing}
      </section>
    `;
  }

  private renderSeat(village: SeatedVillage, seat: Seat): TemplateResult {
    const { open, table } = this;
    const text = localize(hostMessages);
    const holder = holderOf(open.host.room, table.id, seat);
    const isWaitedFor = holder
      ? ['decide', 'continue'].includes(taskOf(open.host, holder))
      : isAwaited(open.host.lesson, table, seat);
    const waited = html`${icon(Hourglass)}<span class="visually-hidden">${text.waitedFor}</span>`;
    const isComputer = village.mayor !== null;
    const vacancy = isComputer
      ? nothing
      : html`<button
          class="vacancy hint"
          aria-haspopup="dialog"
          ${advances()}
          @click=${() => this.handToComputer(seat)}
        >
          <span class="visually-hidden">${localize(village.name)}:</span> ${text.noDevice}
        </button>`;
    return html`<li style=${villageColors(village)}>
      <span class="village">${villageLabel(village)}</span>
      ${isComputer ? html`<span class="hint">${icon(Bot)} ${text.computer}</span>` : nothing}
      ${holder ? html`<device-button .open=${open} .member=${holder}></device-button>` : vacancy}
      <span class="waited" title=${isWaitedFor ? text.waitedFor : ''}
        >${isWaitedFor ? waited : nothing}</span
      >
    </li>`;
  }

  private renderNextStep(move: Move): TemplateResult {
    return html`<button class="button next" ${advances()} @click=${() => this.play(move)}>
      ${this.words.describeNext(move)}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'room-table': RoomTable;
  }
}
