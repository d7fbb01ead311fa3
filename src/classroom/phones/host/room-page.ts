import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { links } from '../../../common/links.ts';
import { loadPart } from '../../../engine/games.ts';
import { gameIdOf, type Lesson } from '../../../lesson/lesson.ts';
import type { OpenRecord } from '../../../storage/open-record.ts';
import { localize } from '../../../ui/localize.ts';
import { findRelay, relayAddress } from '../../../room/link/find-relay.ts';
import { OpenRoom } from '../../../room/host/open-room.ts';
import { savedRoom } from '../../../room/host/saved-rooms.ts';
import { LessonPageBase } from '../../lesson-page-base.ts';
import '../relay-setting.ts';
import { hostMessages } from './messages.ts';
import './room-overview.ts';

/** Opens a lesson to devices. */
@customElement('room-page')
export class RoomPage extends LessonPageBase<'overview'> {
  static override styles = css`
    .page {
      max-width: 48rem;
    }

    relay-setting {
      display: block;
    }
  `;

  protected readonly partName = 'overview';
  /** Null when no relay answers. */
  @state() private open?: OpenRoom | null;

  protected override updated(changed: Map<string, unknown>): void {
    if (changed.has('record') && this.record) void this.openRoom(this.record);
  }

  private async openRoom(record: OpenRecord<Lesson>): Promise<void> {
    await loadPart(gameIdOf(record.data), 'room');
    // A room that is under way waits for its relay to come back.
    const mayOpen = (await Promise.resolve(savedRoom(record.data.id) ?? findRelay())) !== null;
    const relay = relayAddress();
    if (this.isConnected) this.open = relay && mayOpen ? OpenRoom.of(record, relay) : null;
  }

  protected renderRecord(record: OpenRecord<Lesson>): TemplateResult {
    if (this.open) return html`<room-overview .open=${this.open}></room-overview>`;
    const text = localize(hostMessages);
    const { id } = record.data;
    const isMissing = this.open === null;
    const remedies = html`
      <relay-setting class="panel" @relay-change=${() => this.openRoom(record)}></relay-setting>
      <p>${text.instead}</p>
    `;
    return html`<div class="page">
      <h1>${text.title}</h1>
      <p class="notice" role="status">${isMissing ? text.noRelay : text.status.connecting}</p>
      ${isMissing ? remedies : nothing}
      <p class="row">
        <a class="button primary" href=${links.play(id)}>${text.onOneScreen}</a>
        <a class="button" href=${links.lesson(id)}>${text.toLesson}</a>
      </p>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'room-page': RoomPage;
  }
}
