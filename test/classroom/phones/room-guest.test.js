import { expect } from 'chai';
import { at } from '../../../src/common/lists.ts';
import { measureName, nameOfSeat } from '../../../src/games/inundo/screens/play/wording.ts';
import { RoomGuest } from '../../../src/classroom/phones/seat/room-guest.ts';
import '../../../src/classroom/phones/seat/place-picker.ts';
import { Classroom, lessonOf } from '../../room/support/classroom.js';

/** Settles once the guest has its game's part. */
async function guestOf(phone) {
  const guest = new RoomGuest(phone);
  phone.dispatchEvent(new Event('change'));
  while (!guest.game) {
    await new Promise((resolve) => guest.addEventListener('change', resolve, { once: true }));
  }
  return guest;
}

const waitingOn = async (phone) => (await guestOf(phone)).describe(phone.unanswered);

describe('a phone in a room', () => {
  const update = (number, fields) => JSON.stringify({ type: 'update', number, fields });

  it('says that it is outdated when it lacks the game, or cannot read the pack', async () => {
    const [first, second] = await new Classroom().seatFour();
    const guests = [await guestOf(first), await guestOf(second)];
    expect(guests.map(({ isOutdated }) => isOutdated)).to.eql([false, false]);
    first.receive(update(0, { ...first.snapshot, game: 'chess' }));
    second.receive(update(0, { ...second.snapshot, pack: { ...second.snapshot.pack, rules: 1 } }));
    expect(guests.map(({ isOutdated }) => isOutdated)).to.eql([true, true]);
  });

  it('keeps its view while only its task changes, and its pack while the game moves', async () => {
    const room = new Classroom();
    const [phone] = await room.seatFour();
    const guest = await guestOf(phone);
    const { view } = guest;
    room.host.setLocked(true);
    await room.deliver();
    expect(guest.view).to.equal(view);
    await room.toPhase('build');
    expect(guest.view.phase).to.equal('build');
    expect(guest.view.pack).to.equal(view.pack);
  });

  it('promises the audience an election only where one can be held', async () => {
    const hints = [];
    for (const villages of [4, 2]) {
      const room = new Classroom(lessonOf({ villages }));
      const { lobby } = (await room.join('chooser')).snapshot;
      const picker = Object.assign(document.createElement('place-picker'), { tables: lobby });
      await document.body.appendChild(picker).updateComplete;
      const { hasVote } = (await room.join('voter', null)).snapshot;
      hints.push([picker.shadowRoot.textContent.includes('election'), hasVote]);
      picker.remove();
    }
    expect(hints).to.eql([
      [true, true],
      [false, false],
    ]);
  });
});

describe('a phone with no connection', () => {
  it('keeps the first village that was chosen, names it, and takes it on its return', async () => {
    const room = new Classroom();
    const phone = await room.join('phone');
    phone.setReach('nowhere');
    phone.take({ table: 't0', seat: 1 }, '');
    phone.take({ table: 't0', seat: 2 }, '');
    expect(await waitingOn(phone)).to.equal(`play as ${nameOfSeat(room.state(), 1)}`);
    phone.setReach('host');
    await room.deliver();
    expect([phone.view.seat, phone.unanswered, phone.setbacks]).to.eql([1, null, []]);
  });

  it('makes no move while it waits to leave, and does not leave while a move waits', async () => {
    const room = new Classroom();
    const [leaver, mover] = await room.seatFour();
    const forecast = (seat) => [{ type: 'reflect', seat, prediction: 1, reason: '' }];
    for (const phone of [leaver, mover]) phone.setReach('nowhere');
    leaver.leave();
    leaver.play(forecast(0));
    mover.play(forecast(1));
    mover.leave();
    expect(await Promise.all([leaver, mover].map(waitingOn))).to.eql([
      'change place',
      'save your forecast',
    ]);
    for (const phone of [leaver, mover]) phone.setReach('host');
    await room.deliver();
    expect([leaver.view, leaver.unanswered, mover.view.seat]).to.eql([null, null, 1]);
  });

  it('is told once that its village has gone, however often it asked', async () => {
    const room = new Classroom();
    const slow = await room.join('slow');
    await room.join('quick', 0);
    slow.take({ table: 't0', seat: 0 }, '');
    slow.repeat();
    await room.deliver();
    expect([slow.setbacks, slow.unanswered]).to.eql([['placeTaken'], null]);
  });

  it('names every kind of move', async () => {
    const room = new Classroom();
    const [phone] = await room.seatFour();
    const { view, snapshot } = phone;
    const card = (measure) => measureName(view, measure);
    const village = (seat) => nameOfSeat(view, seat);
    const guest = await guestOf(phone);
    const words = (...moves) => guest.describe({ type: 'play', basis: snapshot.basis, moves });
    expect([
      words({ type: 'pick', slot: 2 }, { type: 'build', measures: [0, 1] }),
      words({ type: 'pick', slot: 99 }),
      words({ type: 'upkeep', pay: [] }, { type: 'offer', measure: 0 }),
      words({ type: 'advantage', advantage: 0 }),
      words({ type: 'accept', from: [2] }, { type: 'protect', houses: [] }),
      words({ type: 'audienceBallot', ranking: [3, 1] }, { type: 'continue' }),
    ]).to.eql([
      `take ${card(view.draft[2].measure)}; build ${card(0)}, ${card(1)}`,
      'your move',
      `pay no upkeep; offer ${card(0)}`,
      `play the advantage ${at(view.pack.advantages, 0).name.en}`,
      `swap with ${village(2)}; protect no house`,
      `vote in the order ${village(3)}, ${village(1)}; go on after the flood`,
    ]);
  });
});
