import { expect } from 'chai';
import { encode } from 'uqr';
import { range } from '../../../src/common/lists.ts';
import { unwrap } from '../../../src/common/result.ts';
import { recordKind } from '../../../src/lesson/lesson.record.ts';
import { stateOf, withTable } from '../../../src/lesson/lesson.ts';
import { withNames } from '../../../src/lesson/names.ts';
import { printRecordFile } from '../../../src/storage/record-file.ts';
import { planUndo } from '../../lesson/support/undo.js';
import {
  handInOf,
  printHandInDigits,
  printHandInLink,
} from '../../../src/classroom/tables/hand-in/hand-in.ts';
import { mergeHandIn } from '../../../src/classroom/tables/hand-in/merge.ts';
import firstDigits from '../../fixtures/formats/hand-in-1.txt?raw';
import {
  classLesson,
  firstState,
  join,
  parseHandIn,
  play,
  playOn,
} from '../../lesson/support/class-lesson.js';
import { parcelOf } from '../../../src/classroom/tables/invite/parcel.ts';

const resultOf = (device) => handInOf(device, device.joined);
const WAYS = {
  qr: (device) => printHandInDigits(resultOf(device)),
  link: (device) =>
    `Here you are: ${printHandInLink('https://school.example/', resultOf(device))}.`,
  file: (device) => printRecordFile(recordKind, device),
};
const deliver = (lesson, device, way = 'qr') =>
  mergeHandIn(lesson, unwrap(parseHandIn(WAYS[way](device))));
const handIn = (...delivery) => unwrap(deliver(...delivery));

const REFLECTION = { type: 'reflect', seat: 0, prediction: 12, reason: 'Hráz je levná' };
const NOTE = { type: 'note', text: 'A lively quarrel' };

describe('a table’s result', () => {
  for (const way of Object.keys(WAYS)) {
    it(`replays to the same game after travelling by ${way}`, () => {
      const lesson = classLesson();
      const seats = lesson.tables[0].setup.seats
        .slice(1)
        .map((seat) => ({ ...seat, name: 'Žďár 🌊' }));
      const device = playOn(join(lesson, 2, seats));
      const merged = handIn(lesson, device, way).lesson;
      expect(stateOf(merged, merged.tables[1])).to.eql(firstState(device));
    });
  }

  it('keeps every kind of move in a QR code', () => {
    const moves = [
      { type: 'adjust', seat: 3, gold: -999, tokens: 2 },
      { type: 'control', seat: 1, mayor: 'naturalist' },
      { type: 'control', seat: 1, mayor: null },
      { type: 'reflect', seat: 0, prediction: null, reason: '' },
      { type: 'callElection', isCalled: true },
      { type: 'offer', seat: 2, measure: 199 },
      { type: 'accept', seat: 2, from: [3, 0] },
      { type: 'protect', seat: 0, houses: [0, 1, 2, 3, 4, 6, 79] },
      { type: 'roll', die: 6 },
      { type: 'audienceBallot', ranking: [2, 1, 0], voter: 'v1' },
      { type: 'showOfHands', ranking: [0, 2, 1] },
      { type: 'count', dice: [1, 6, 3] },
      { type: 'skipElection' },
    ];
    const result = {
      ...resultOf(join(classLesson(), 1)),
      moves,
      takebacks: [{ round: 9, revealed: 'card' }],
    };
    expect(unwrap(parseHandIn(printHandInDigits(result)))).to.eql(result);
  });

  it('reads a QR code of the first format', () => {
    const { table, code, seats, moves } = unwrap(parseHandIn(firstDigits));
    expect([table, code, seats.length, moves.length, moves[0]]).to.eql([
      2,
      'K7M2P',
      4,
      156,
      { type: 'advantage', seat: 0, advantage: 15 },
    ]);
  });

  it('fits a QR code of version 20 in 40 full games with long village names', () => {
    const versions = range(40).map((game) => {
      const lesson = classLesson([4], { code: `GAME${game}`, playOn: true });
      const seats = lesson.tables[0].setup.seats.map((seat) => ({
        ...seat,
        name: 'Žďár nad Příšernou Řekou',
      }));
      const digits = WAYS.qr(playOn(join(lesson, 1, seats)));
      return encode(digits).version;
    });
    expect(Math.max(...versions)).to.be.at.most(20);
  });

  it('is called newer in a file with later rules and an unknown move', () => {
    const file = JSON.parse(WAYS.file(join(classLesson(), 1)));
    const [table] = file.data.tables;
    table.moves.push({ type: 'evacuate' });
    expect(parseHandIn(JSON.stringify(file)).error).to.equal('damaged');
    table.setup.rulesVersion++;
    expect(parseHandIn(JSON.stringify(file)).error).to.equal('newer');
  });

  it('is refused when it is not one, or not whole', () => {
    const device = playOn(join(classLesson(), 1), 1);
    const errorOf = (text) => parseHandIn(text).error;
    expect(errorOf('https://example.org/')).to.equal('foreign');
    expect(errorOf(WAYS.qr(device).slice(0, -1))).to.equal('damaged');
    expect(errorOf(WAYS.link(device).slice(0, -20))).to.equal('damaged');
    expect(errorOf(WAYS.file(device).slice(0, -20))).to.equal('damaged');
    expect(errorOf(WAYS.file(classLesson()))).to.equal('notATable');
    expect(errorOf(printHandInLink(null, { ...resultOf(device), version: 2 }))).to.equal('newer');
  });
});

describe('handing in', () => {
  const lesson = withNames(classLesson(), ['Anna', 'Petr'], 'seed');
  const early = playOn(join(lesson, 1), 1);
  const late = playOn(early, 2);

  it('twice updates the table, and keeps its students', () => {
    const first = handIn(lesson, early);
    const second = handIn(first.lesson, late, 'file');
    const third = handIn(second.lesson, late);
    expect([first, second, third].map(({ outcome }) => outcome)).to.eql([
      'added',
      'updated',
      'same',
    ]);
    expect(third.lesson.tables).to.have.length(3);
    expect(third.lesson.tables[0]).to.deep.include({
      moves: late.tables[0].moves,
      groups: lesson.tables[0].groups,
    });
  });

  it('forgets which of the replaced moves were confirmed together', () => {
    const first = handIn(lesson, early).lesson;
    const marked = withTable(first, { ...first.tables[0], together: [1] });
    expect(handIn(marked, late).lesson.tables[0]).to.not.have.property('together');
  });

  it('leaves the invitation as it was, whatever seats and number the table took', () => {
    const seats = [{ village: 'crafts', name: 'Suchdol', mayor: null }];
    const twice = range(2).reduce((sofar) => handIn(sofar, join(lesson, 1, seats)).lesson, lesson);
    expect(twice.tables).to.have.length(4);
    expect(parcelOf(twice)).to.eql(parcelOf(lesson));
  });

  it('never lets an older copy replace a newer one, even one with fewer moves', () => {
    const moved = play(early, { type: 'continue' }, NOTE);
    const undone = withTable(moved, planUndo(moved, moved.tables[0]).table);
    const kept = handIn(lesson, undone, 'link').lesson;
    expect(handIn(kept, moved, 'link')).to.include({ outcome: 'older', lesson: kept });
  });

  it('adds the words that a QR code left out, and a later QR code keeps them', () => {
    const wordy = playOn(play(join(lesson, 1), REFLECTION, NOTE), 1);
    const remarks = (merge) => [...firstState(merge.lesson).remarks];
    const written = [...firstState(wordy).remarks];
    const scanned = handIn(lesson, wordy);
    expect(remarks(scanned)).to.eql([{ ...REFLECTION, reason: '', round: 1 }]);
    const linked = handIn(scanned.lesson, wordy, 'link');
    expect(remarks(linked)).to.eql(written);
    expect(handIn(linked.lesson, wordy, 'link').outcome).to.equal('same');
    const rescanned = handIn(linked.lesson, playOn(wordy, 2));
    expect(remarks(rescanned)).to.eql(written);
    expect(firstState(rescanned.lesson).history).to.have.length(2);
  });

  it('keeps both games when two tables took the same number', () => {
    const twin = playOn(join(lesson, 1), 1);
    const both = handIn(handIn(lesson, early).lesson, twin);
    expect(both).to.include({ outcome: 'moved', table: 4 });
    expect(handIn(both.lesson, playOn(twin, 2))).to.include({ outcome: 'updated', table: 4 });
  });

  it('stops at twelve tables', () => {
    const full = range(12).reduce((filled) => handIn(filled, join(lesson, 1)).lesson, lesson);
    expect(full.tables.filter(({ source }) => source)).to.have.length(12);
    expect(deliver(full, early).error).to.equal('full');
  });

  it('refuses another lesson, another pack and an impossible game', () => {
    const pack = { ...lesson.pack, rules: { ...lesson.pack.rules, subsidy: 9 } };
    const errorOf = (changes) => mergeHandIn(lesson, { ...resultOf(early), ...changes }).error;
    expect(deliver({ ...lesson, id: 'next-class' }, early).error).to.equal('otherLesson');
    expect(deliver({ ...lesson, pack }, early).error).to.equal('otherPack');
    expect(errorOf({ moves: [{ type: 'continue' }] })).to.equal('damaged');
    expect(errorOf({ seats: [{ village: 4, name: '', mayor: null }] })).to.equal('damaged');
    expect(errorOf({ dice: [7] })).to.equal('damaged');
    expect(errorOf({ rulesVersion: 99 })).to.equal('newer');
  });
});

describe('students’ names, when a table hands in', () => {
  const planned = classLesson([4, 3]);
  const named = (table) => ({
    ...table,
    groups: table.setup.seats.map(({ village }) => [village]),
  });
  // Each student is called after the village that the teacher gave them.
  const lesson = { ...planned, tables: planned.tables.map(named) };
  const [a, b, c, d] = lesson.tables[0].setup.seats;
  const after = (seats, number = 1) => {
    const { lesson: merged, hasMovedNames } = handIn(lesson, join(lesson, number, seats));
    return [merged.tables[number - 1].groups, hasMovedNames];
  };
  const names = (...groups) => groups.map((seats) => seats.map(({ village }) => village));

  it('follow their villages into another order', () => {
    expect(after([b, c, d, a])).to.eql([names([b], [c], [d], [a]), false]);
  });

  it('join the others when their village was left out or went to a computer, with a remark', () => {
    expect(after([a, c, d])).to.eql([names([a, b], [c], [d]), true]);
    expect(after([{ ...a, mayor: 'idle' }, b, c, d])).to.eql([names([], [b, a], [c], [d]), true]);
  });

  it('take the village that came in place of theirs, with a remark', () => {
    const [x, y, z] = lesson.tables[1].setup.seats;
    const spare = [a, b, c, d].find(({ village }) => !names([x, y, z])[0].includes(village));
    expect(after([z, spare, x], 2)).to.eql([names([z], [y], [x]), true]);
    expect(after([spare, x, y, z], 2)).to.eql([names([], [x], [y], [z]), true]);
  });

  it('are all kept when computers played every village', () => {
    expect(after([{ ...b, mayor: 'idle' }])[0]).to.eql(names([b, a, c, d]));
  });
});

describe('a handed-in game that the teacher has played on', () => {
  const planned = classLesson();
  const early = playOn(join(planned, 1), 1);
  const late = playOn(early, 2);
  const received = handIn(planned, early).lesson;
  const GIFT = { type: 'adjust', seat: 0, gold: 1, tokens: 0 };
  const undo = (lesson) => withTable(lesson, planUndo(lesson, lesson.tables[0]).table);

  it('is neither replaced nor kept without asking, whichever revision is higher', () => {
    for (const here of [play(received, GIFT), playOn(play(received, GIFT), 4)]) {
      for (const device of [early, late]) {
        expect(handIn(here, device)).to.include({ outcome: 'differs', lesson: here });
        const chosen = unwrap(mergeHandIn(here, resultOf(device), { replaces: true })).lesson;
        expect(firstState(chosen)).to.eql(firstState(device));
        expect(handIn(chosen, playOn(device, 3)).outcome).to.equal('updated');
      }
    }
  });

  it('takes a result that holds all of its moves, though its own revision is higher', () => {
    const toyedWith = range(50).reduce((lesson) => undo(play(lesson, GIFT)), received);
    expect(toyedWith.tables[0].revision).to.be.above(late.tables[0].revision);
    expect(handIn(toyedWith, early).outcome).to.equal('same');
    expect(handIn(toyedWith, late).outcome).to.equal('updated');
  });

  it('is not confused with the table’s own undo', () => {
    const first = handIn(planned, play(early, GIFT)).lesson;
    expect(handIn(first, playOn(undo(play(early, GIFT)), 2)).outcome).to.equal('updated');
  });

  it('is asked about too if an earlier release stored it', () => {
    const stored = withTable(received, { ...received.tables[0], sourceRevision: undefined });
    expect(handIn(stored, early).outcome).to.equal('same');
    expect(handIn(stored, late).outcome).to.equal('updated');
    expect(handIn(playOn(play(stored, GIFT), 4), late).outcome).to.equal('differs');
  });
});
