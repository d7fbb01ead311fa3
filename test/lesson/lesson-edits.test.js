import { expect } from 'chai';
import { recordKind } from '../../src/lesson/lesson.record.ts';
import { cleanCode } from '../../src/lesson/choices.ts';
import {
  copyLesson,
  diceOf,
  isUntouched,
  withSeats,
  withStagedDice,
} from '../../src/lesson/lesson-edits.ts';
import { withNames } from '../../src/lesson/names.ts';
import { classLesson, firstState, playOn } from './support/class-lesson.js';

const NAMES = Array.from({ length: 30 }, (_, index) => `Student ${index + 1}`);

describe('names', () => {
  it('are each dealt once, into groups of nearly equal size', () => {
    const groups = withNames(classLesson(), NAMES, 'seed').tables.flatMap((table) => table.groups);
    expect(groups.flat()).to.have.members(NAMES);
    expect(groups).to.have.length(11);
    for (const group of groups) expect(group.length).to.be.within(2, 3);
  });

  it('stay at the table when a village leaves it', () => {
    const lesson = withNames(classLesson([4]), NAMES, 'seed');
    const [table] = lesson.tables;
    const { groups } = withSeats(lesson, table, table.setup.seats.slice(1)).tables[0];
    expect(groups.flat()).to.have.members(NAMES);
    expect(groups[0]).to.include.members(table.groups[1]);
  });

  it('join the other groups when a computer takes their village', () => {
    const lesson = withNames(classLesson([4]), NAMES, 'seed');
    const [table] = lesson.tables;
    const groupsWith = (computers) => {
      const seats = table.setup.seats.map((seat, index) => ({
        ...seat,
        mayor: index < computers ? 'novice' : null,
      }));
      return withSeats(lesson, table, seats).tables[0].groups;
    };
    expect(groupsWith(1)[0]).to.eql([]);
    expect(groupsWith(1).flat()).to.have.members(NAMES);
    expect(groupsWith(4)).to.eql(table.groups);
  });
});

describe('a lesson', () => {
  it('has a code that any keyboard can type', () => {
    expect(cleanCode(' povodeň 2.b ')).to.equal('POVODEN2B');
  });

  it('takes staged dice only for rounds that no table has rolled', () => {
    const lesson = playOn(classLesson([2, 2], { playOn: true }), 1);
    const [first] = diceOf(lesson);
    const staged = withStagedDice(lesson, [(first % 6) + 1, 6, 1]);
    const rolled = firstState(playOn(staged, 3)).history.map(({ die }) => die);
    expect(rolled).to.eql([first, 6, 1]);
    expect(staged.tables[1].setup.deal.dice.slice(0, 3)).to.eql(rolled);
    expect(diceOf(withStagedDice(staged, []))).to.eql(diceOf(lesson));
  });

  it('is copied with its floods, and without its moves and names', () => {
    const lesson = playOn(withNames(classLesson([4, 3], { stagedDice: [null, 5] }), NAMES, 'x'), 1);
    const copy = copyLesson(lesson, '2C', lesson.code);
    expect(copy.id).to.not.equal(lesson.id);
    expect(copy.tables.map(({ setup }) => setup)).to.eql(lesson.tables.map(({ setup }) => setup));
    expect(isUntouched(lesson, lesson.tables[0])).to.equal(false);
    expect(isUntouched(copy, copy.tables[0])).to.equal(true);
    expect(JSON.stringify(copy)).to.not.include('Student ');
    expect(recordKind.read(JSON.parse(JSON.stringify(copy)), 1).ok).to.equal(true);
  });
});
