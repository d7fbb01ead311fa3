import { at } from '../../common/lists.ts';
import { partOf } from '../../engine/games.ts';
import { stateOf, type Lesson } from '../../lesson/lesson.ts';
import { randomCode } from '../../platform/ids.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { noteHosted } from '../../room/host/hosted.ts';
import { hostSocket, linkHost } from '../../room/link/sockets.ts';
import { parseJson } from '../../room/protocol/json.ts';
import { TOKEN_LENGTH } from '../../room/protocol/wire.ts';
import type { OpenRecord } from '../../storage/open-record.ts';
import type { Unit } from '../model/unit.ts';
import { wishSchema, type OpenPoll, type VoteView, type Wish } from './protocol.ts';

const MOST_PHONES = 200;

/**
 * Every pupil's phone, by way of a relay. It stays open while the game is on the screen.
 * @fires change - when a phone comes, goes or votes
 */
export class VoteRoom extends EventTarget {
  private static current?: VoteRoom;

  /** Known while the relay answers. */
  id?: string;
  private poll?: OpenPoll | 'game';
  private readonly phones = new Map<string, { wish: Wish; told?: string }>();
  private readonly socket: ReturnType<typeof hostSocket>;
  private readonly endings: (() => void)[];

  static of(
    unit: OpenRecord<Unit>,
    lesson: OpenRecord<Lesson> | undefined,
    relay: string,
  ): VoteRoom {
    if (VoteRoom.current?.unit === unit) return VoteRoom.current;
    VoteRoom.close();
    return (VoteRoom.current = new VoteRoom(unit, lesson, relay));
  }

  static close(): void {
    VoteRoom.current?.ask(undefined);
    for (const end of VoteRoom.current?.endings ?? []) end();
    VoteRoom.current = undefined;
  }

  private constructor(
    private readonly unit: OpenRecord<Unit>,
    private readonly lesson: OpenRecord<Lesson> | undefined,
    relay: string,
  ) {
    super();
    // The same token opens the same room after a reload, and in the next lesson.
    const name = `votes:${unit.data.id}`;
    const token = readPreference(name) ?? randomCode(TOKEN_LENGTH);
    writePreference(name, token);
    this.socket = hostSocket(relay, token);
    this.socket.on('opened', (id) => this.after(() => (this.id = id)));
    this.socket.on('replaced', () => VoteRoom.close());
    const unlink = linkHost(this.socket, {
      receive: (phone, text) => this.after(() => this.receive(phone, text)),
      deviceLeft: (phone) => this.after(() => this.phones.delete(phone)),
      relayLost: () => this.after(() => (this.id = undefined)),
    });
    const tell = (): void => this.tell();
    lesson?.addEventListener('change', tell);
    this.endings = [
      unlink,
      unit.hold(),
      ...(lesson ? [lesson.hold(), () => lesson.removeEventListener('change', tell)] : []),
    ];
  }

  get size(): number {
    return this.phones.size;
  }

  ask(poll: OpenPoll | 'game' | undefined): void {
    this.poll = poll;
    noteHosted('votes', poll === 'game' ? this.unit.data.id : null);
    this.tell();
  }

  private after(change: () => unknown): void {
    change();
    this.tell();
    this.dispatchEvent(new Event('change'));
  }

  private receive(phone: string, text: string): void {
    const wish = parseJson(wishSchema, text);
    if (!wish || (!this.phones.has(phone) && this.size >= MOST_PHONES)) return;
    this.phones.set(phone, { wish });
    const [{ poll }, { vote }] = [this, wish];
    if (typeof poll !== 'object' || vote?.poll !== poll.id || vote.place >= poll.choices.length)
      return;
    void this.unit.updateWith((unit) => ({
      ...unit,
      phones: { ...unit.phones, [poll.id]: { ...unit.phones[poll.id], [phone]: vote.place } },
    }));
  }

  /** A village's votes only advise its mayor, so they are not kept. */
  private villageView(lesson: Lesson, { village, vote }: Wish): VoteView {
    const game = partOf(this.unit.data.game, 'unit');
    const state = stateOf(lesson, at(lesson.tables, 0));
    const villages = game.villages(state);
    const question = villages[village ?? -1];
    if (village === undefined || question === undefined) return { villages };
    const ballot = game.ballot(state, village);
    if (!ballot) return { villages, village };
    const id = `${village}:${ballot.id}`;
    const votes = [...this.phones.values()].flatMap(({ wish }) =>
      wish.vote?.poll === id ? wish.vote.place : [],
    );
    return {
      villages,
      village,
      poll: { id, question, choices: [...ballot.choices] },
      chosen: vote?.poll === id ? vote.place : undefined,
      tally: ballot.choices.map((_, place) => votes.filter((each) => each === place).length),
    };
  }

  private viewFor(phone: string, wish: Wish): VoteView {
    const { poll, lesson } = this;
    if (poll === 'game') return lesson ? this.villageView(lesson.data, wish) : { villages: [] };
    return { villages: [], poll, chosen: poll && this.unit.data.phones[poll.id]?.[phone] };
  }

  private tell(): void {
    for (const [id, phone] of this.phones) {
      const text = JSON.stringify(this.viewFor(id, phone.wish));
      if (text !== phone.told) this.socket.emit('toDevice', id, (phone.told = text));
    }
  }
}
