import { html, type TemplateResult } from 'lit';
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
import { hostMessages } from './messages.ts';
import './room-overview.ts';

/** Opens a lesson to devices. */
@customElement('room-page')
export class RoomPage extends LessonPageBase<'overview'> {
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

  protected renderRecord({ data }: OpenRecord<Lesson>): TemplateResult {
    if (this.open) return html`<room-overview .open=${this.open}></room-overview>`;
    const text = localize(hostMessages);
    return html`<div class="page">
      <h1>${text.title}</h1>
      <p class="notice" role="status">
        ${this.open === null ? text.noRelay : text.status.connecting}
      </p>
      <p><a class="button" href=${links.lesson(data.id)}>${text.toLesson}</a></p>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'room-page': RoomPage;
  }
}
