import { range } from '../../../src/common/lists.ts';
import { randomStream } from '../../../src/common/random.ts';
import { unwrap } from '../../../src/common/result.ts';
import { loadPart } from '../../../src/engine/games.ts';
import { decide } from '../../../src/games/inundo/bots/decide.ts';
import { standardPack } from '../../../src/games/inundo/pack/shipped-packs.ts';
import { candidatesOf } from '../../../src/games/inundo/rules/election.ts';
import { createSetup } from '../../../src/games/inundo/rules/setup.ts';
import { newTable, stateOf } from '../../../src/lesson/lesson.ts';
import { sessionOf } from '../../../src/lesson/table-session.ts';
import { DEFAULT_SETTINGS } from '../../../src/games/inundo/rules/settings.ts';
import { RoomHost } from '../../../src/room/host/room-host.ts';
import { newRoom } from '../../../src/room/host/room.ts';
import { SeatClient } from '../../../src/room/seat/seat-client.ts';
import '../../support/games.js';

await loadPart('inundo', 'room');

export function lessonOf({
  code = 'RIVER-SECRET',
  tables = 1,
  villages,
  mayors = [],
  ...choices
} = {}) {
  const pack = standardPack();
  const seats = pack.villages.slice(0, villages).map(({ id }, seat) => ({
    village: id,
    name: '',
    mayor: mayors[seat] ?? null,
  }));
  const setup = createSetup(pack, { code, seats, ...choices });
  return {
    ...{ id: 'lesson', name: '2.B', createdAt: 0, updatedAt: 0, code, pack },
    settings: { ...DEFAULT_SETTINGS, ...choices.settings },
    tables: range(tables).map((index) => newTable(`t${index}`, setup)),
  };
}

/** Stands in for an open record. */
export class MemoryStore extends EventTarget {
  status = 'saved';

  constructor(data) {
    super();
    this.data = data;
  }

  update(data, status = this.status) {
    Object.assign(this, { data, status });
    this.dispatchEvent(new Event('change'));
  }

  updateWith(change) {
    this.update(change(this.data));
  }
}

/** A device with no screen, which puts Inundo's view together by itself. */
export class Phone extends SeatClient {
  get view() {
    const { present, pack, history } = this.snapshot;
    return present && { ...present, pack, history };
  }
}

/** What a device would do now, from nothing but what it has been told; null if it has no task. */
export function nextMove(client, random, mayor = 'novice') {
  const { view, snapshot, pending } = client;
  if (pending) return null;
  if (snapshot.task === 'decide') return decide(view, mayor, random).move;
  if (snapshot.task === 'continue') return { type: 'continue' };
  if (snapshot.task !== 'vote') return null;
  return { type: 'audienceBallot', ranking: random.shuffle(candidatesOf(view)) };
}

/** A host and its devices, joined by a network that delivers only when a test says so. */
export class Classroom {
  devices = new Map();
  inFlight = [];
  random = randomStream('classroom', 'devices');

  constructor(lesson = lessonOf()) {
    this.store = new MemoryStore(lesson);
    this.startHost(newRoom('token'));
  }

  startHost(room) {
    this.host?.stop();
    this.host = new RoomHost(this.store, room, (id, text) => {
      this.inFlight.push(() => {
        this.devices.get(id).heard.push(text);
        this.devices.get(id).receive(text);
      });
    });
    for (const device of this.devices.values()) device.setReach('host');
  }

  table(index = 0) {
    return this.store.data.tables[index];
  }

  state(index = 0) {
    return stateOf(this.store.data, this.table(index));
  }

  async deliver() {
    for (await null; this.inFlight.length > 0; await null) this.inFlight.shift()();
  }

  async join(id, seat, table = 't0') {
    const device = new Phone((text) => {
      device.said.push(text);
      this.inFlight.push(() => this.host.receive(id, text));
    });
    Object.assign(device, { id, heard: [], said: [], setbacks: [] });
    device.addEventListener('setback', ({ detail }) => device.setbacks.push(detail));
    this.devices.set(id, device);
    device.setReach('host');
    await this.deliver();
    if (seat !== undefined) device.take({ table, seat }, id);
    await this.deliver();
    return device;
  }

  async seatFour(table = 't0') {
    const phones = [];
    for (const seat of range(4)) phones.push(await this.join(`${table}-${seat}`, seat, table));
    return phones;
  }

  async teacherPlays(...moves) {
    unwrap(sessionOf(this.store, this.table().id).play(...moves));
    await this.deliver();
  }

  async undo() {
    sessionOf(this.store, this.table().id).undo();
    await this.deliver();
  }

  /** Every device that has a task does it, all at once. Gives whether any had one. */
  act(mayor) {
    const acting = [...this.devices.values()].filter((device) => {
      const move = nextMove(device, this.random, mayor);
      if (move) device.play([move]);
      return move;
    });
    return acting.length > 0;
  }

  async playUntil(isDone, mayor) {
    while (!isDone(this.state())) {
      if (!this.act(mayor)) throw new Error(`Nobody can move in ${this.state().phase}`);
      await this.deliver();
    }
  }

  toPhase(phase) {
    return this.playUntil((state) => state.phase === phase);
  }
}
