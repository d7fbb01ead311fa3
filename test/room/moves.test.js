import { expect } from 'chai';
import fc from 'fast-check';
import { randomStream } from '../../src/common/random.ts';
import { replay } from '../../src/games/inundo/rules/apply.ts';
import { Classroom, lessonOf, nextMove } from './support/classroom.js';

async function atBuilding(lesson) {
  const room = new Classroom(lesson);
  const phones = await room.seatFour();
  await room.toPhase('build');
  return { room, phones };
}

const buildNothing = (seat) => ({ type: 'build', seat, measures: [] });
const buildsOf = (room, seat) =>
  room.table().moves.filter((move) => move.type === 'build' && move.seat === seat);

describe('moves from devices', () => {
  it('takes four villages’ moves that were all chosen at the same moment', async () => {
    const { room, phones } = await atBuilding();
    phones.forEach((phone, seat) => phone.play([buildNothing(seat)]));
    await room.deliver();
    expect(phones.flatMap(({ setbacks }) => setbacks)).to.eql([]);
    expect(phones.map((_, seat) => buildsOf(room, seat).length)).to.eql([1, 1, 1, 1]);
  });

  it('makes a move once when it arrives twice, also after the teacher’s tab reloads', async () => {
    const { room, phones } = await atBuilding();
    phones[0].play([buildNothing(0)]);
    phones[0].repeat();
    room.inFlight.splice(0).forEach((arrive) => arrive());
    await null;
    room.inFlight = [];
    room.startHost(room.host.room);
    await room.deliver();
    expect([phones[0].pending, phones[0].setbacks]).to.eql([null, []]);
    expect(buildsOf(room, 0)).to.have.length(1);
  });

  it('does not take a move of an earlier round, though it would be legal now', async () => {
    const { room, phones } = await atBuilding();
    phones[0].play([buildNothing(0)]);
    const late = phones[0].said.at(-1);
    await room.deliver();
    await room.playUntil(({ round, phase }) => round === 2 && phase === 'build');
    const { revision } = room.table();
    room.host.receive(phones[0].id, late);
    expect(room.table().revision).to.equal(revision);
  });

  it('does not let a move that was chosen before an undo redo it', async () => {
    const { room, phones } = await atBuilding();
    phones[0].play([buildNothing(0)]);
    room.inFlight.shift()();
    await null;
    room.inFlight = [];
    await room.undo();
    phones[0].repeat();
    await room.deliver();
    expect(phones[0].setbacks).to.eql(['stale']);
    expect([buildsOf(room, 0), phones[0].snapshot.task]).to.eql([[], 'decide']);
  });

  it('confirms a move only once it is stored, and never from a tab that cannot store it', async () => {
    const { room, phones } = await atBuilding();
    room.store.status = 'saving';
    phones[0].play([buildNothing(0)]);
    await room.deliver();
    room.store.update(room.store.data, 'conflict');
    await room.deliver();
    expect(phones[0].pending).not.to.equal(null);
    room.store.update(room.store.data, 'saved');
    await room.deliver();
    expect(phones[0].pending).to.equal(null);
  });

  it('recovers when either side is wrongly told that the other has gone', async () => {
    const { room, phones } = await atBuilding();
    room.host.deviceLeft(phones[0].id);
    phones[1].setReach('relay');
    phones.forEach((phone, seat) => phone.play([buildNothing(seat)]));
    await room.deliver();
    expect([buildsOf(room, 0).length, buildsOf(room, 1).length]).to.eql([1, 1]);
    expect(phones[1].reach).to.equal('host');
  });

  it('refuses another seat’s moves, the teacher’s moves and illegal ones', async () => {
    const { room, phones } = await atBuilding();
    const before = room.table();
    const forbidden = [
      [buildNothing(1)],
      [buildNothing(0), buildNothing(1)],
      [{ type: 'adjust', seat: 0, gold: 99, tokens: 0 }],
      [{ type: 'control', seat: 0, mayor: 'planner' }],
      [{ type: 'callElection', isCalled: true }],
      [{ type: 'note', text: 'hello' }],
      [{ type: 'roll', die: 1 }],
      [{ type: 'audienceBallot', ranking: [0, 1, 2, 3] }],
      [{ type: 'build', seat: 0, measures: [9999] }],
    ];
    for (const moves of forbidden) {
      phones[0].play(moves);
      await room.deliver();
    }
    expect(phones[0].setbacks).to.eql(forbidden.map(() => 'refused'));
    expect(room.table()).to.equal(before);
  });

  it('is not moved by nonsense', async () => {
    const { room, phones } = await atBuilding();
    const before = room.table();
    const play = fc.record({
      type: fc.constantFrom('play', 'take', 'leave'),
      id: fc.constant('a'),
      basis: fc.record({ table: fc.constant('t0'), revision: fc.nat(), moveCount: fc.integer() }),
      moves: fc.oneof(fc.jsonValue(), fc.constant([buildNothing(0)])),
      place: fc.jsonValue(),
    });
    const texts = fc.oneof(fc.string(), fc.json(), play.map(JSON.stringify));
    for (const text of fc.sample(texts, { numRuns: 500, seed: 1 })) {
      room.host.receive(phones[0].id, text);
      phones[1].receive(text);
    }
    expect(room.table()).to.equal(before);
    expect(phones[1].view.seat).to.equal(1);
  });

  it('stops asking a group whose village the teacher hands to the computer', async () => {
    const { room, phones } = await atBuilding();
    await room.teacherPlays({ type: 'control', seat: 0, mayor: 'planner' });
    phones[0].play([buildNothing(0)]);
    await room.deliver();
    expect([phones[0].snapshot.task, phones[0].setbacks]).to.eql(['wait', ['stale']]);
  });

  it('leaves a flood when all connected groups have seen it, unless it is projected', async () => {
    const { room, phones } = await atBuilding();
    await room.toPhase('damage');
    room.host.project('t0');
    room.act();
    phones.forEach((phone) => phone.play([{ type: 'continue' }]));
    await room.deliver();
    room.host.project(null);
    await room.deliver();
    phones.slice(1).forEach((phone) => phone.play([{ type: 'continue' }]));
    await room.deliver();
    expect(room.state().phase).to.equal('damage');
    room.host.deviceLeft(phones[0].id);
    await room.deliver();
    expect(room.state().round).to.equal(2);
    await room.undo();
    expect([room.state().phase, phones[1].snapshot.task]).to.eql(['damage', 'continue']);
  });

  it('gives each member of an audience one ballot, in place of the mayors', async () => {
    const { room, phones } = await atBuilding(lessonOf({ stagedDice: [1, 1, 1, 1, 1, 1] }));
    const voters = [await room.join('ann', null), await room.join('bob', null)];
    await room.teacherPlays({ type: 'callElection', isCalled: true });
    await room.toPhase('election');
    expect(phones[0].snapshot.task).to.equal('listen');
    for (const voter of [...voters, voters[0]]) {
      voter.play([{ type: 'audienceBallot', ranking: [3, 2, 1, 0], voter: `${Math.random()}` }]);
      await room.deliver();
    }
    expect(room.state().audienceSize).to.equal(2);
    await room.teacherPlays({ type: 'count' });
    expect(voters[0].view.election.voters).to.equal('audience');
  });

  it('finishes twelve tables on a network that loses, repeats and delays', async () => {
    const room = new Classroom(lessonOf({ tables: 12, short: true }));
    for (const { id } of room.store.data.tables) await room.seatFour(id);
    const random = randomStream('bad network', 'faults');
    const isOver = (_, index) => room.state(index).phase === 'over';
    const delayed = [];
    const confirmed = [];
    for (let step = 0; !room.store.data.tables.every(isOver); step++) {
      expect(step).to.be.below(2000);
      for (const device of room.devices.values()) {
        const move = nextMove(device, random);
        if (move && move.type !== 'continue') confirmed.push([device.snapshot.place.table, move]);
        if (move) device.play([move]);
        else device.repeat();
      }
      const sent = room.inFlight.splice(0);
      delayed.push(...sent.filter(() => random.die() === 1));
      room.inFlight = [...sent.filter(() => random.die() > 1), ...delayed.splice(0, random.die())];
      if (step % 20 === 19) room.startHost(room.host.room);
      await room.deliver();
    }
    for (const { id, setup, moves } of room.store.data.tables) {
      expect(replay(room.store.data.pack, setup, moves).ok).to.equal(true);
      const chosen = confirmed.filter(([table]) => table === id).map(([, move]) => move);
      expect(moves).to.include.deep.members(chosen);
    }
    expect([...room.devices.values()].flatMap(({ setbacks }) => setbacks)).to.eql([]);
  });
});
