import { unwrap } from '../../common/result.ts';
import type { GameState } from '../../games/inundo/rules/state.ts';
import { stateOf, withTable, type Lesson, type Table } from '../../lesson/lesson.ts';
import type { OpenRecord } from '../../storage/open-record.ts';
import { makeMoves } from '../../lesson/table-moves.ts';
import type { Denial, HostReply } from '../protocol/replies.ts';
import {
  parseRequest,
  PROTOCOL_VERSION,
  type DeviceRequest,
  type PlayRequest,
} from '../protocol/requests.ts';
import { DeviceFeed } from './device-feed.ts';
import { judgePlay } from './play-request.ts';
import { denialFor, memberOf, withMember, withoutMember, type Member, type Room } from './room.ts';
import { snapshotFor } from './snapshot.ts';
import { hasSeenFlood, isFree, mayLeave, tableOf, type Situation } from './tasks.ts';

export type LessonStore = EventTarget & Pick<OpenRecord<Lesson>, 'data' | 'status' | 'update'>;
type Send = (device: string, text: string) => void;

/**
 * The authority of a room: it judges what devices ask for, and tells each what it may see.
 * @fires change - when the room, or who is connected, changes
 */
export class RoomHost extends EventTarget implements Situation {
  readonly online = new Map<string, DeviceFeed>();
  readonly seenFloods = new Map<string, GameState['history']>();
  projected: string | null = null;
  private isPublishing = false;

  constructor(
    private readonly store: LessonStore,
    public room: Room,
    private readonly send: Send,
  ) {
    super();
    store.addEventListener('change', this.publishSoon);
  }

  get lesson(): Lesson {
    return this.store.data;
  }

  receive(device: string, text: string): void {
    const request = parseRequest(text);
    if (request?.type === 'hello') return this.greet(device, request.version);
    const member = memberOf(this.room, device);
    const feed = this.online.get(device);
    if (request && member && feed) this.serve(member, feed, request);
    // The news that it had left overtook its return.
    else if (request && member) this.greet(device, PROTOCOL_VERSION);
  }

  deviceLeft(device: string): void {
    if (!this.online.delete(device)) return;
    const isPasserBy = memberOf(this.room, device)?.place === null;
    this.setRoom(isPasserBy ? withoutMember(this.room, device) : this.room);
  }

  /** Seats stay taken; their devices say hello again when the relay is back. */
  relayLost(): void {
    this.online.clear();
    this.setRoom(this.room);
  }

  project(table: string | null): void {
    this.projected = table;
    this.setRoom(this.room);
  }

  /** A lock keeps every device in the place that it has, and the others out. */
  setLocked(isLocked: boolean): void {
    this.setRoom({ ...this.room, isLocked });
  }

  /** The village goes back to the teacher's screen, and the device may choose again. */
  free(device: string): void {
    const member = memberOf(this.room, device);
    if (member) this.setRoom(withMember(this.room, { ...member, place: null }));
  }

  remove(device: string): void {
    this.deny(device, 'removed');
    this.setRoom({ ...withoutMember(this.room, device), removed: [...this.room.removed, device] });
  }

  readmitRemoved(): void {
    this.setRoom({ ...this.room, removed: [] });
  }

  /** Tells the devices that the room is over. */
  dismiss(): void {
    for (const device of this.online.keys()) this.deny(device, 'closed');
  }

  stop(): void {
    this.store.removeEventListener('change', this.publishSoon);
    this.online.clear();
  }

  private greet(device: string, version: number): void {
    if (version !== PROTOCOL_VERSION) return this.deny(device, 'version');
    const member = memberOf(this.room, device);
    const denial =
      member && tableOf(this.lesson, member.place) ? null : denialFor(this.room, device);
    if (denial) return this.deny(device, denial);
    const feed = this.online.get(device) ?? new DeviceFeed();
    feed.restart(performance.now());
    this.online.set(device, feed);
    this.setRoom(withMember(this.room, member ?? { id: device, name: '', place: null }));
  }

  private serve(member: Member, feed: DeviceFeed, request: DeviceRequest): void {
    if (request.type === 'play') this.play(member, feed, request);
    else if (request.type === 'leave' && mayLeave(this, member)) this.free(member.id);
    else if (request.type === 'take' && !tableOf(this.lesson, member.place)) {
      const { place, name } = request;
      if (isFree(this, place)) this.setRoom(withMember(this.room, { ...member, place, name }));
      else feed.owe({ type: 'placeTaken' });
    }
    this.publishSoon();
  }

  private play(member: Member, feed: DeviceFeed, request: PlayRequest): void {
    const { outcome, played, seen } = judgePlay(this, member, request);
    feed.owe({ type: 'answer', id: request.id, outcome });
    if (played) this.save(played);
    if (seen) {
      this.seenFloods.set(member.id, stateOf(this.lesson, seen).history);
      this.setRoom(this.room);
    }
  }

  private save(table: Table): void {
    void this.store.update(withTable(this.lesson, table));
  }

  private setRoom(room: Room): void {
    this.room = room;
    this.dispatchEvent(new Event('change'));
    this.publishSoon();
  }

  private deny(device: string, reason: Denial): void {
    this.online.delete(device);
    this.reply(device, { type: 'denied', reason });
  }

  private reply(device: string, reply: HostReply): void {
    this.send(device, JSON.stringify(reply));
  }

  private readonly publishSoon = (): void => {
    if (this.isPublishing) return;
    this.isPublishing = true;
    queueMicrotask(() => {
      this.isPublishing = false;
      this.publish();
    });
  };

  /** They keep knocking, and so are let in as soon as the room is unlocked. */
  private lockOutUnplaced(): void {
    for (const { id, place } of this.room.members) {
      if (!this.online.has(id) || tableOf(this.lesson, place)) continue;
      this.deviceLeft(id);
      this.deny(id, 'locked');
    }
  }

  private publish(): void {
    if (this.room.isLocked) this.lockOutUnplaced();
    for (const table of this.lesson.tables.filter((each) => hasSeenFlood(this, each))) {
      this.save(unwrap(makeMoves(this.lesson, table, [{ type: 'continue' }])));
      // After an undo back to this flood, the groups are asked again.
      for (const { id, place } of this.room.members) {
        if (place?.table === table.id) this.seenFloods.delete(id);
      }
    }
    // Devices hear only of what is stored, so a tab that dies now loses no confirmed move.
    if (this.store.status === 'saving' || this.store.status === 'conflict') return;
    for (const member of this.room.members) {
      const feed = this.online.get(member.id);
      for (const reply of feed?.drain(snapshotFor(this, member)) ?? [])
        this.reply(member.id, reply);
    }
  }
}
