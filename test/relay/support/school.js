import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from '../../../src/common/lists.ts';
import { randomStream } from '../../../src/common/random.ts';
import { newTable } from '../../../src/lesson/lesson.ts';
import { randomCode } from '../../../src/platform/ids.ts';
import { RoomHost } from '../../../src/room/host/room-host.ts';
import { newRoom } from '../../../src/room/host/room.ts';
import { deviceSocket, hostSocket, linkHost, linkSeat } from '../../../src/room/link/sockets.ts';
import { TOKEN_LENGTH } from '../../../src/room/protocol/wire.ts';
import { randomGame } from '../../games/inundo/support/random-game.js';
import { lessonOf, MemoryStore, nextMove, Phone } from '../../room/support/classroom.js';

// The app's own hosts and seats, with lessons kept in memory.
const ROUNDS = 6;
const PATIENCE_MS = 120_000;

async function until(client, isReached) {
  while (!isReached()) {
    await once(client, 'change', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
      const { reach, isInStep, pending, snapshot } = client;
      throw new Error(`Stuck: ${JSON.stringify([reach, isInStep, pending, snapshot.task])}`);
    });
  }
}

async function openRoom(relayOf, lesson, links) {
  const room = newRoom(randomCode(TOKEN_LENGTH));
  const socket = hostSocket(relayOf(0), room.token);
  const store = new MemoryStore(lesson);
  const host = new RoomHost(store, room, (device, text) => socket.emit('toDevice', device, text));
  links.push(linkHost(socket, host));
  const id = await new Promise((resolve) => socket.once('opened', resolve));
  const places = lesson.tables.flatMap((table) =>
    range(4).map((seat) => ({ table: table.id, seat })),
  );
  const clients = await Promise.all(
    places.map((place, index) => takeSeat(relayOf(index + 1), id, place, links)),
  );
  return { store, clients };
}

async function takeSeat(relay, room, place, links) {
  const socket = deviceSocket(relay, room, randomCode(TOKEN_LENGTH));
  const client = new Phone((text) => socket.emit('toHost', text));
  links.push(linkSeat(socket, client));
  await until(client, () => client.isInStep);
  client.take(place, '');
  await until(client, () => client.view);
  return client;
}

/** Plays a round, and gives the number of its confirmed moves that the teacher's lesson does not hold. */
async function playSeat(client, store, { thinkingMs, onMove }) {
  const { table, seat } = client.snapshot.place;
  const random = randomStream(store.data.code, `${table} ${seat}`);
  const sent = [];
  const { round } = client.view;
  const earlierMoves = client.snapshot.basis.moveCount;
  const isDone = () => client.view.round > round || client.view.phase === 'over';
  let isRefused;
  client.addEventListener('setback', () => (isRefused = true));
  for (;;) {
    await until(client, () => ['decide', 'continue'].includes(client.snapshot.task) || isDone());
    if (isDone()) break;
    await sleep(random.int(...thinkingMs));
    // A table does not wait at a flood for a group that is cut off.
    const move = !isDone() && nextMove(client, random);
    if (!move) continue;
    isRefused = false;
    const start = performance.now();
    client.play([move]);
    await until(client, () => !client.pending && client.isInStep);
    onMove(performance.now() - start);
    if (move.type !== 'continue' && !isRefused) sent.push(JSON.stringify(move));
  }
  for (const move of store.data.tables.find(({ id }) => id === table).moves.slice(earlierMoves)) {
    if (JSON.stringify(move) === sent[0]) sent.shift();
  }
  return sent.length;
}

/** Views grow as a game goes on, so the rooms are spread over its rounds. */
function lessonAt(round, code, tableCount) {
  const lesson = lessonOf({ code, tables: tableCount, playOn: true });
  const { setup, moves, states } = randomGame(lesson.pack, code, { playOn: true });
  const played = moves.slice(
    0,
    states.findIndex((state) => state.round === round),
  );
  return { ...lesson, tables: lesson.tables.map(({ id }) => newTable(id, setup, played)) };
}

/**
 * Each room's host and devices are dealt to the relays in turn. `onMove` hears of every confirmed
 * move, with their count so far.
 */
export async function playSchool(relays, { rooms, tablesPerRoom, thinkingMs, onMove }) {
  const links = [];
  const delays = [];
  const note = (delay) => {
    delays.push(delay);
    onMove?.(delays.length);
  };
  try {
    const opened = [];
    for (const number of range(rooms)) {
      const lesson = lessonAt((number % ROUNDS) + 1, `class ${number}`, tablesPerRoom);
      const relayOf = (client) => relays[(number + client) % relays.length];
      opened.push(await openRoom(relayOf, lesson, links));
    }
    const losses = opened.flatMap(({ store, clients }) =>
      clients.map((client) => playSeat(client, store, { thinkingMs, onMove: note })),
    );
    return { lost: sum(await Promise.all(losses)), delays };
  } finally {
    for (const unlink of links) unlink();
  }
}
