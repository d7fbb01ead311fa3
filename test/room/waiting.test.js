import { expect } from 'chai';
import { at } from '../../src/common/lists.ts';
import { measureName, nameOfSeat } from '../../src/games/inundo/screens/play/wording.ts';
import { describeRequest } from '../../src/classroom/phones/seat/describe-request.ts';
import { Classroom } from './support/classroom.js';

const waitingOn = (phone) => describeRequest(phone.unanswered, phone);

describe('a phone with no connection', () => {
  it('keeps the first village that was chosen, names it, and takes it on its return', async () => {
    const room = new Classroom();
    const phone = await room.join('phone');
    phone.setReach('nowhere');
    phone.take({ table: 't0', seat: 1 }, '');
    phone.take({ table: 't0', seat: 2 }, '');
    expect(waitingOn(phone)).to.equal(`play as ${nameOfSeat(room.state(), 1)}`);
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
    expect([leaver, mover].map(waitingOn)).to.eql(['change place', 'save your forecast']);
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
    const words = (...moves) =>
      describeRequest({ type: 'play', basis: snapshot.basis, moves }, phone);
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
