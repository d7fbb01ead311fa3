import { expect } from 'chai';
import * as v from 'valibot';
import { range, replaceAt } from '../../src/common/lists.ts';
import { fail, succeed } from '../../src/common/result.ts';
import { hostGames, loadPart } from '../../src/engine/games.ts';
import { newTable } from '../../src/lesson/lesson.ts';
import { Classroom } from './support/classroom.js';

const SEATS = range(8);
const name = { cs: 'Lhota', en: 'Lhota' };

// Eight villages bid at once and in secret. There is no pause, vote or die.
const lesson = {
  rules: {
    start: () => ({ bids: SEATS.map(() => null) }),
    apply: ({ bids }, { by, gold }) =>
      bids[by] === null ? succeed({ bids: replaceAt(bids, by, gold) }) : fail('twice'),
    view: ({ bids }, seat) => ({ own: bids[seat] }),
    waiting: ({ bids }) => SEATS.filter((seat) => bids[seat] === null),
    isOver: ({ bids }) => !bids.includes(null),
    computers: () => SEATS.map(() => false),
    automatic: () => null,
  },
  schemas: { move: v.object({ type: v.literal('bid'), by: v.number(), gold: v.number() }) },
  seated: () => SEATS.map((_, mark) => ({ name, title: name, mark, mayor: null })),
  progress: () => ({ round: 1 }),
};
const room = {
  moverOf: ({ by }) => by,
  showView: (present) => ({ pack: {}, history: [], present }),
  showSettings: () => ({}),
};

describe('a room of another game', () => {
  it('seats eight, names the game, and takes their bids at once', async () => {
    hostGames([{ id: 'bids', parts: { lesson: async () => lesson, room: async () => room } }]);
    await Promise.all([loadPart('bids', 'lesson'), loadPart('bids', 'room')]);
    const tables = [newTable('t0', { seats: SEATS.map(() => ({})) })];
    const classroom = new Classroom({ game: 'bids', pack: {}, settings: {}, tables });
    const phones = [];
    for (const seat of SEATS) phones.push(await classroom.join(`phone ${seat}`, seat));
    const ninth = await classroom.join('ninth', 8);
    expect([ninth.snapshot.game, ninth.setbacks]).to.eql(['bids', ['placeTaken']]);

    for (const move of [{ type: 'bid', by: 7, gold: 1 }, { type: 'continue' }]) {
      phones[0].play([move]);
      await classroom.deliver();
    }
    phones.forEach((phone, by) => phone.play([{ type: 'bid', by, gold: by * 10 }]));
    await classroom.deliver();
    expect(phones.flatMap(({ setbacks }) => setbacks)).to.eql(['refused', 'refused']);
    expect(phones.map(({ view }) => view.own)).to.eql(SEATS.map((seat) => seat * 10));
  });
});
