import { gamesWith, loadPart } from '../../../engine/games.ts';
import { EMPTY_SNAPSHOT, type Snapshot } from '../../../room/protocol/replies.ts';
import type { SeatClient, Unanswered } from '../../../room/seat/seat-client.ts';
import { localize } from '../../../ui/localize.ts';
import type { SeatGame } from '../contract.ts';
import { seatMessages } from './messages.ts';

/**
 * Reads what a device is told with the game that its room plays, and loads that game's part.
 * @fires change - when the client changes, and when the part has loaded
 */
export class RoomGuest extends EventTarget {
  /** Missing until the host has named the game, and its part has loaded. */
  game?: SeatGame;
  view: object | null = null;
  private isLoadStarted = false;
  private lastRead?: Snapshot;

  constructor(private readonly client: SeatClient) {
    super();
    client.addEventListener('change', () => void this.follow());
  }

  get isOver(): boolean {
    return this.view !== null && this.game?.isOver(this.view) === true;
  }

  /** The host's release has a game, or a pack, that this one cannot read. */
  get isOutdated(): boolean {
    const { game, present } = this.client.snapshot;
    const isUnread = this.game !== undefined && present !== null && this.view === null;
    return isUnread || !gamesWith('seat').includes(game);
  }

  /** What the device is waiting to have answered, in its group's words. */
  describe(request: Unanswered): string {
    const { game, view } = this;
    const { basis, lobby } = this.client.snapshot;
    const text = localize(seatMessages).asked;
    if (request.type === 'leave') return text.leave;
    if (request.type === 'play') {
      if (!game || !view || basis?.table !== request.basis.table) return text.move;
      return request.moves.map((move) => game.describeMove(move, view) ?? text.move).join('; ');
    }
    const { table, seat } = request.place;
    if (seat === null) return text.audience;
    const village = lobby?.find(({ id }) => id === table)?.seats[seat];
    return village ? text.village(localize(village.name)) : text.move;
  }

  private async follow(): Promise<void> {
    const { snapshot } = this.client;
    if (!this.isLoadStarted && snapshot !== EMPTY_SNAPSHOT && !this.isOutdated) {
      this.isLoadStarted = true;
      // The lobby does not wait for the game.
      this.dispatchEvent(new Event('change'));
      this.game = await loadPart(snapshot.game, 'seat');
    }
    if (this.game) this.read(this.game);
    this.dispatchEvent(new Event('change'));
  }

  /** A view that has not changed stays the same object, so the stage is not drawn again. */
  private read(game: SeatGame): void {
    const { pack, history, present } = this.client.snapshot;
    const last = this.lastRead;
    if (last?.present === present && last.history === history && last.pack === pack) return;
    this.lastRead = this.client.snapshot;
    this.view = pack && present && game.viewOf({ pack, history, present });
  }
}
