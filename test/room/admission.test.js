import { expect } from 'chai';
import { range } from '../../src/common/lists.ts';
import { MAX_MEMBERS } from '../../src/room/host/room.ts';
import { parseRoomCode } from '../../src/room/protocol/room-code.ts';
import { Classroom, lessonOf } from './support/classroom.js';

const statuses = (device) => device.snapshot.lobby[0].seats.map(({ status }) => status);

describe('joining a room', () => {
  it('gives a village to the first who asks, and none of the computer’s', async () => {
    const room = new Classroom(lessonOf({ mayors: [null, null, null, 'planner'] }));
    const first = await room.join('first', 0);
    const second = await room.join('second', 0);
    second.take({ table: 't0', seat: 3 }, '');
    await room.deliver();
    second.take({ table: 'elsewhere', seat: 1 }, '');
    await room.deliver();
    expect(first.view.seat).to.equal(0);
    expect(second.setbacks).to.eql(['placeTaken', 'placeTaken', 'placeTaken']);
    expect(statuses(second)).to.eql(['taken', 'free', 'free', 'computer']);
  });

  it('keeps newcomers out of a locked room, but lets its members return', async () => {
    const room = new Classroom();
    const member = await room.join('member', 1);
    room.host.setLocked(true);
    room.host.deviceLeft('member');
    member.setReach('host');
    const late = await room.join('late');
    expect([member.isInStep, member.view.seat, late.denial]).to.eql([true, 1, 'locked']);

    room.host.setLocked(false);
    late.repeat();
    await room.deliver();
    expect(late.denial).to.equal(null);
  });

  it('lets nobody take or change a place in a locked room', async () => {
    const room = new Classroom();
    const [group, voter] = [await room.join('group', 0), await room.join('voter', null)];
    const [freed, lingerer] = [await room.join('freed', 1), await room.join('lingerer')];
    room.host.setLocked(true);
    room.host.free('freed');
    for (const delay of [() => {}, () => room.deliver()]) {
      await delay();
      for (const { id } of [group, voter, freed, lingerer]) {
        room.host.receive(id, JSON.stringify({ type: 'leave' }));
        const take = { type: 'take', place: { table: 't0', seat: 2 }, name: '' };
        room.host.receive(id, JSON.stringify(take));
      }
    }
    freed.repeat();
    await room.deliver();
    expect(room.host.room.members.map(({ place }) => place.seat)).to.eql([0, null]);
    expect([group.snapshot.mayLeave, voter.snapshot.mayLeave]).to.eql([false, false]);
    expect([voter.view, freed.denial, lingerer.denial]).to.eql([null, 'locked', 'locked']);

    room.host.setLocked(false);
    freed.repeat();
    await room.deliver();
    expect([group.snapshot.mayLeave, freed.denial, freed.view]).to.eql([true, null, null]);
    expect(statuses(freed)).to.eql(['taken', 'free', 'free', 'free']);
  });

  it('takes the hand away with a freed seat, and keeps a removed device out', async () => {
    const room = new Classroom();
    const [freed, removed] = await room.seatFour();
    room.host.free(freed.id);
    room.host.remove(removed.id);
    removed.setReach('host');
    removed.take({ table: 't0', seat: 1 }, '');
    await room.deliver();
    expect(freed.view).to.equal(null);
    expect(removed.denial).to.equal('removed');
    expect(statuses(freed)).to.eql(['free', 'free', 'taken', 'taken']);

    room.host.readmitRemoved();
    removed.repeat();
    await room.deliver();
    expect([removed.denial, removed.view]).to.eql([null, null]);
  });

  it('lets a group change its village only before that village has moved', async () => {
    const room = new Classroom();
    const phones = await room.seatFour();
    const leader = phones[room.state().leader];
    const other = phones.find((phone) => phone !== leader);
    room.act();
    await room.deliver();
    leader.leave();
    leader.take({ table: 't0', seat: null }, '');
    const { seat } = other.view;
    other.leave();
    await room.deliver();
    expect(leader.view.seat).to.equal(room.state().leader);
    expect(statuses(other)[seat]).to.equal('free');
  });

  it('turns away a device too many, and one of another release', async () => {
    const room = new Classroom();
    const old = await room.join('old');
    room.host.receive('old', JSON.stringify({ type: 'hello', version: 0 }));
    const members = range(MAX_MEMBERS).map((id) => ({ id: `m${id}`, name: '', place: null }));
    room.host.room = { ...room.host.room, members };
    expect([(await room.join('extra')).denial, old.denial]).to.eql(['full', 'version']);
  });

  it('does not send the pack again and again to a device that keeps asking', async () => {
    const room = new Classroom();
    const greedy = await room.join('greedy', 0);
    for (let count = 0; count < 40; count++) {
      greedy.setReach('host');
      await room.deliver();
    }
    expect(greedy.heard.length).to.be.below(10);
  });

  it('reads a code however it is typed', () => {
    const typed = [' abc 234 ', 'ABC-234', 'ABC23', 'ABC2340', '../../'];
    expect(typed.map(parseRoomCode)).to.eql(['ABC234', 'ABC234', null, null, null]);
  });
});
