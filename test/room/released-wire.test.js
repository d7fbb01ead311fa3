import { expect } from 'chai';
import { loadPart } from '../../src/engine/games.ts';
import { SeatClient } from '../../src/room/seat/seat-client.ts';
import recording from '../fixtures/formats/room-1.jsonl?raw';
import { Classroom } from './support/classroom.js';

// A game of one round between the first release's host and devices: all that the host heard,
// what the teacher did, and what three of the devices were told.
const [{ lesson }, ...log] = recording
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const DEVICES = ['t0-0', 'voter', 'late'];

const toldTo = (device) =>
  log.filter(({ to }) => to === device).map(({ text }) => JSON.parse(text));

/** Leaves out the fields added since, which a released device drops, and the unused questions. */
function asReleasedDeviceReads(reply) {
  const isAdded = (name) => ['game', 'hasVote', 'mark'].includes(name);
  return JSON.parse(JSON.stringify(reply), (name, value) => {
    if (name === 'questions') return [];
    return isAdded(name) ? undefined : value;
  });
}

describe('the first release’s messages', () => {
  it('get the same replies from today’s host', async () => {
    const room = new Classroom(lesson);
    for (const { from } of log) if (from) room.devices.set(from, { heard: [], receive() {} });
    for (const { from, text, teacher, dismiss } of log) {
      if (from) room.host.receive(from, text);
      if (teacher) await room.teacherPlays(...teacher);
      if (dismiss) room.host.dismiss();
      await room.deliver();
    }
    for (const device of DEVICES) {
      const heard = room.devices.get(device).heard.map((text) => JSON.parse(text));
      // A device with no place is now also told when no vote is left for it to join.
      if (device === 'late') expect(heard.splice(2, 1)[0].fields.lobby[0].hasVote).to.equal(false);
      expect(heard.map(asReleasedDeviceReads)).to.eql(toldTo(device).map(asReleasedDeviceReads));
    }
  });

  for (const device of DEVICES) {
    it(`are read and answered in the same words by today’s device "${device}"`, async () => {
      const said = [];
      const client = new SeatClient((text) => said.push(JSON.parse(text)));
      const game = await loadPart('inundo', 'seat');
      const expected = [];
      let known = {};
      for (const { from, to, text } of log.filter(({ from, to }) => (from ?? to) === device)) {
        const message = JSON.parse(text);
        if (to) client.receive(text);
        else if (message.type === 'hello') client.setReach('host');
        else if (message.type === 'take') client.take(message.place, message.name);
        else if (message.type === 'leave') client.leave();
        else {
          client.play(message.moves);
          said.at(-1).id = client.pending.id = message.id;
        }
        if (from) expected.push(message);
        if (message.type !== 'update') continue;
        known = { ...known, ...message.fields };
        expect(client.snapshot).to.eql({ ...known, game: 'inundo', hasVote: false });
        const { present, pack, history } = known;
        if (present) expect(game.viewOf(client.snapshot)).to.eql({ ...present, pack, history });
      }
      expect([said, client.denial]).to.eql([expected, 'closed']);
    });
  }
});
