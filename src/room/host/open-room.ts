import { loadPart } from '../../engine/games.ts';
import { sessionOf } from '../../lesson/table-session.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { gameIdOf, type Lesson } from '../../lesson/lesson.ts';
import { randomCode } from '../../platform/ids.ts';
import { PACES } from '../../session/pace.ts';
import { OpenRecord } from '../../storage/open-record.ts';
import { deletions } from '../../storage/store.ts';
import { relayAddress } from '../link/find-relay.ts';
import { hostSocket, linkHost } from '../link/sockets.ts';
import { TOKEN_LENGTH } from '../protocol/wire.ts';
import { noteHosted } from './hosted.ts';
import { RoomHost } from './room-host.ts';
import { membersAt, newRoom } from './room.ts';
import { savedRoom, saveRoom } from './saved-rooms.ts';

type RoomStatus = 'connecting' | 'open' | 'cutOff' | 'busy' | 'elsewhere' | 'closed';

/**
 * A lesson that is open to devices. It outlives the screen that opened it, so the tables play on
 * while the teacher looks at any other.
 * @fires change - when the room or its status changes
 */
export class OpenRoom extends EventTarget {
  /** A tab hosts one room at a time. */
  private static current?: OpenRoom;

  readonly host: RoomHost;
  status: RoomStatus = 'connecting';
  /** Known once the relay has answered. */
  id?: string;
  /** By table: stops watching it. */
  private readonly watched = new Map<string, () => void>();
  private readonly endings: (() => void)[];

  /** Takes up the lesson's room where it was left, or opens one. Load the `room` part first. */
  static of(record: OpenRecord<Lesson>, relay: string): OpenRoom {
    const { current } = OpenRoom;
    if (current?.record === record) return current;
    current?.end('elsewhere');
    return (OpenRoom.current = new OpenRoom(record, relay));
  }

  /** Does nothing if the room has since been closed, or its lesson deleted. */
  static async resume(lessonId: string): Promise<void> {
    const relay = relayAddress();
    if (!relay || !savedRoom(lessonId)) return;
    const record = await OpenRecord.open(recordKind, lessonId);
    if (!record.ok) return;
    await loadPart(gameIdOf(record.value.data), 'room');
    OpenRoom.of(record.value, relay);
  }

  private constructor(
    readonly record: OpenRecord<Lesson>,
    relay: string,
  ) {
    super();
    const room = savedRoom(record.data.id) ?? newRoom(randomCode(TOKEN_LENGTH));
    const socket = hostSocket(relay, room.token);
    this.host = new RoomHost(record, room, (device, text) => socket.emit('toDevice', device, text));
    this.endings = [linkHost(socket, this.host), record.hold()];
    saveRoom(record.data.id, room);
    noteHosted('lesson', record.data.id);

    socket.on('opened', (id) => {
      this.id = id;
      this.setStatus('open');
    });
    socket.on('replaced', () => this.end('elsewhere'));
    socket.on('disconnect', () => this.setStatus('cutOff'));
    socket.on('connect_error', ({ message }) => {
      this.setStatus(message === 'busy' ? 'busy' : 'cutOff');
    });
    this.host.addEventListener('change', this.onRoomChange);
    record.addEventListener('change', this.onLessonChange);
    deletions.addEventListener(record.data.id, this.onDeletion);
  }

  get hasEnded(): boolean {
    return this.status === 'elsewhere' || this.status === 'closed';
  }

  /** Every village returns to the teacher's screen, at the same step. */
  close(): void {
    this.host.dismiss();
    saveRoom(this.record.data.id, null);
    this.end('closed');
  }

  private end(status: 'elsewhere' | 'closed'): void {
    if (this.hasEnded) return;
    this.setStatus(status);
    this.host.removeEventListener('change', this.onRoomChange);
    this.record.removeEventListener('change', this.onLessonChange);
    deletions.removeEventListener(this.record.data.id, this.onDeletion);
    for (const stop of this.watched.values()) stop();
    for (const ending of this.endings) ending();
    this.host.stop();
    noteHosted('lesson', null);
    OpenRoom.current = undefined;
  }

  private setStatus(status: RoomStatus): void {
    if (this.hasEnded) return;
    this.status = status;
    this.dispatchEvent(new Event('change'));
  }

  private readonly onRoomChange = (): void => {
    saveRoom(this.record.data.id, this.host.room);
    this.watchTables();
    this.dispatchEvent(new Event('change'));
  };

  // A phone's next move would otherwise store the lesson again.
  private readonly onDeletion = (): void => this.close();

  private readonly onLessonChange = (): void => {
    if (this.record.status === 'conflict') this.end('elsewhere');
    else if (this.record.status === 'deleted') this.close();
  };

  /** Computer mayors play on at every table that has a device, shown on the screen or not. */
  private watchTables(): void {
    const { room, lesson } = this.host;
    const tables = lesson.tables.map(({ id }) => id).filter((id) => membersAt(room, id).length > 0);
    for (const [id, stop] of this.watched) {
      if (tables.includes(id)) continue;
      this.watched.delete(id);
      stop();
    }
    const watcher = { pace: () => PACES.quick, isElsewhere: () => true, isInBackground: true };
    for (const id of tables.filter((each) => !this.watched.has(each))) {
      this.watched.set(id, sessionOf(this.record, id).watch(watcher));
    }
  }
}
