import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import type { TableSession } from '../../lesson/table-session.ts';
import { loadPart } from '../../engine/games.ts';
import type { Seat } from '../../engine/rules.ts';
import type { OpenRoom } from '../../room/host/open-room.ts';
import { holderOf, type Room } from '../../room/host/room.ts';
import { savedRoom } from '../../room/host/saved-rooms.ts';
import { gameIdOf, type Lesson } from '../../lesson/lesson.ts';
import type { OpenRecord } from '../../storage/open-record.ts';

/** Makes the play screen the projector of its lesson's room. With no room, it does nothing. */
export class Projector implements ReactiveController {
  private game?: TableSession;
  private open?: OpenRoom;
  /** Keeps the phones' hands off the screen while the room's code is still loading. */
  private saved?: Room;
  private readonly refresh = (): void => this.game?.refresh();

  constructor(screen: ReactiveControllerHost) {
    screen.addController(this);
  }

  show(record: OpenRecord<Lesson>, game: TableSession): void {
    this.game = game;
    this.saved = savedRoom(game.lesson.id);
    if (this.saved) void this.join(record, game);
  }

  hostDisconnected(): void {
    this.open?.removeEventListener('change', this.refresh);
    this.open?.host.project(null);
    this.game = undefined;
  }

  /** Whether this seat's decision is for a phone, or for an audience, to make. */
  isElsewhere(seat: Seat): boolean {
    const { game, open } = this;
    const room = open?.host.room ?? this.saved;
    if (!game || !room || open?.status === 'closed') return false;
    if (open?.host.audienceVotes(game.table)) return true;
    return holderOf(room, game.tableId, seat) !== undefined;
  }

  renderBar(): TemplateResult | typeof nothing {
    const { game, open } = this;
    if (!game || !open || open.status === 'closed') return nothing;
    return html`<room-bar .open=${open} .table=${game.table}></room-bar>`;
  }

  private async join(record: OpenRecord<Lesson>, game: TableSession): Promise<void> {
    const [{ relayAddress }, { OpenRoom }] = await Promise.all([
      import('../../room/link/find-relay.ts'),
      import('../../room/host/open-room.ts'),
      import('./host/room-bar.ts'),
      loadPart(gameIdOf(record.data), 'room'),
    ]);
    const relay = relayAddress();
    if (this.game !== game || !relay) return;
    this.open = OpenRoom.of(record, relay);
    this.open.addEventListener('change', this.refresh);
    this.open.host.project(game.tableId);
  }
}
