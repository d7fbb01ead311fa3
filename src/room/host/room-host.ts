import { partOf } from '../../engine/games.ts';
import { gameIdOf, type Lesson, type Table } from '../../lesson/lesson.ts';
import { sessionOf, type LessonStore } from '../../lesson/table-session.ts';
import type { RoomGame } from '../contract.ts';
import type { Denial, HostReply, Outcome } from '../protocol/replies.ts';
import {
  parseRequest,
  PROTOCOL_VERSION,
  type DeviceRequest,
  type PlayRequest,
} from '../protocol/requests.ts';
import { DeviceFeed } from './device-feed.ts';
import { judgePlay } from './judge.ts';
import {
  denialFor,
  memberOf,
  membersAt,
  withMember,
  withoutMember,
  type Member,
  type Room,
} from './room.ts';
import { snapshotFor } from './snapshot.ts';
import { audienceVotes, haveAllSeen, isFree, mayLeave, tableOf, type Situation } from './tasks.ts';

type Send = (device: string, text: string) => void;

/**
 * The authority of a room: it judges what devices ask for, and tells each what it may see.
 * The game's `room` part must be loaded.
 * @fires change - when the room, or who is connected, changes
 */
export class RoomHost extends EventTarget implements Situation {
  readonly online = new Map<string, DeviceFeed>();
  readonly seen = new Map<string, object>();
  readonly game: RoomGame;
  projected: string | null = null;
  private isPublishing = false;

  constructor(
    private readonly store: LessonStore,
    public room: Room,
    private readonly send: Send,
  ) {
    super();
    this.game = partOf(gameIdOf(store.data), 'room');
    store.addEventListener('change', this.publishSoon);
  }

  get lesson(): Lesson {
    return this.store.data;
  }

  audienceVotes(table: Table): boolean {
    return audienceVotes(this, table);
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
    if (request.type === 'play') {
      feed.owe({ type: 'answer', id: request.id, outcome: this.play(member, request) });
    } else if (request.type === 'leave' && mayLeave(this, member)) this.free(member.id);
    else if (request.type === 'take' && !tableOf(this.lesson, member.place)) {
      const { place, name } = request;
      if (isFree(this, place)) this.setRoom(withMember(this.room, { ...member, place, name }));
      else feed.owe({ type: 'placeTaken' });
    }
    this.publishSoon();
  }

  private play(member: Member, request: PlayRequest): Outcome {
    const verdict = judgePlay(this, member, request);
    if (typeof verdict === 'string') return verdict;
    if ('moves' in verdict) {
      return sessionOf(this.store, verdict.table.id).play(...verdict.moves).ok ? 'done' : 'refused';
    }
    this.seen.set(member.id, verdict.seen);
    this.setRoom(this.room);
    return 'done';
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

  private endSeenPauses(): void {
    const { pause } = this.game;
    if (!pause) return;
    for (const { id } of this.lesson.tables.filter((table) => haveAllSeen(this, table))) {
      sessionOf(this.store, id).play(pause.goOn);
      // After an undo back to this pause, the groups are asked again.
      for (const member of membersAt(this.room, id)) this.seen.delete(member.id);
    }
  }

  private publish(): void {
    if (this.room.isLocked) this.lockOutUnplaced();
    this.endSeenPauses();
    // Devices hear only of what is stored, so a tab that dies now loses no confirmed move.
    if (this.store.status === 'saving' || this.store.status === 'conflict') return;
    for (const member of this.room.members) {
      const feed = this.online.get(member.id);
      for (const reply of feed?.drain(snapshotFor(this, member)) ?? [])
        this.reply(member.id, reply);
    }
  }
}
