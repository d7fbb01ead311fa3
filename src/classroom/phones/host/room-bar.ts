import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Lock, QrCode } from 'lucide';
import { links } from '../../../common/links.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { SeatedVillage } from '../../../lesson/contract.ts';
import { villagesAt, type Table } from '../../../lesson/lesson.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { advances } from '../../../ui/rest.ts';
import { printRoomCode } from '../../../room/protocol/room-code.ts';
import { roomCodeOf } from '../../../room/protocol/wire.ts';
import { audienceOf, holderOf } from '../../../room/host/room.ts';
import { taskOf } from '../../../room/host/tasks.ts';
import { villageColors, villageLabel } from '../village-label.ts';
import { hostMessages } from './messages.ts';
import {
  askToClose,
  describeAudience,
  presenceMark,
  RoomElement,
  troubleNotice,
} from './room-parts.ts';

/** Under the projected game: the room's code, and the phones that the table is waiting for. */
@customElement('room-bar')
export class RoomBar extends RoomElement {
  static override styles = css`
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: var(--space-2) var(--space-4);
      padding: var(--space-1) var(--space-4);
      border-top: 1px solid var(--line);
      background: var(--paper-deep);
    }

    .button {
      min-height: 2rem;
      padding-block: 0;
    }

    .notice {
      padding-block: var(--space-1);
    }

    .seat {
      display: flex;
      align-items: center;
      gap: 0.3em;
      padding-inline-start: 0.4em;
      border: 1px solid var(--village);
      border-radius: var(--radius);
      background: var(--village-pale);
    }

    .seat.away {
      border: 2px dashed var(--danger);
    }

    .seat .button {
      text-decoration: underline;
    }

    .end {
      margin-inline-start: auto;
    }
  `;

  @property({ attribute: false }) table!: Table;

  override render(): TemplateResult | typeof nothing {
    const { open, table } = this;
    if (open.hasEnded) return troubleNotice(open);
    const { lesson, room, online } = open.host;
    const text = localize(hostMessages);
    const seats = villagesAt(lesson, table).map((village, seat) => this.renderSeat(village, seat));
    const hasAudience = audienceOf(room, table.id).length > 0;
    const isFailing = open.status !== 'connecting' && online.size === 0;
    const close = html`<button class="button end" @click=${() => askToClose(open)}>
      ${text.close}
    </button>`;
    return html`
      <a class="button quiet" href=${links.host(lesson.id)}>
        ${icon(room.isLocked ? Lock : QrCode)}
        ${text.room(open.id ? printRoomCode(roomCodeOf(open.id)) : '')}
      </a>
      ${open.status === 'open' ? seats : troubleNotice(open)}
      ${hasAudience ? html`<span>${describeAudience(open, table)}</span>` : nothing}
      ${isFailing ? close : nothing}
    `;
  }

  private renderSeat(village: SeatedVillage, seat: Seat): TemplateResult | typeof nothing {
    const { host } = this.open;
    const holder = holderOf(host.room, this.table.id, seat);
    const isAway = holder && !host.online.has(holder.id);
    if (!holder || (!isAway && taskOf(host, holder) !== 'decide')) return nothing;
    const text = localize(hostMessages);
    return html`<span class="seat ${isAway ? 'away' : ''}" style=${villageColors(village)}>
      ${presenceMark(this.open, holder)} ${villageLabel(village)}
      <button
        class="button quiet"
        aria-label=${text.takeBackSeat(localize(village.name))}
        ${advances()}
        @click=${() => host.free(holder.id)}
      >
        ${text.takeBack}
      </button>
    </span>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'room-bar': RoomBar;
  }
}
