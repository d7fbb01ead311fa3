import { expect } from 'chai';
import { recordKind as clubKind } from '../../src/games/babinsky/club.record.ts';
import { recordKind } from '../../src/lesson/lesson.record.ts';
import { isBackupDue } from '../../src/storage/safekeeping.ts';
import { dated, leadOf } from '../../src/storage/recency.ts';
import { classLesson, playOn } from '../lesson/support/class-lesson.js';

const half = { ...playOn(classLesson([2]), 1), updatedAt: 1000 };
const finished = { ...playOn(half), updatedAt: 2000 };
const [table] = half.tables;
const withFirst = (change) => ({ tables: [{ ...table, ...change }] });
const dateAfter = (change) => dated(recordKind, half, { ...half, ...change }, 3000).updatedAt;

describe('a record’s date', () => {
  for (const [what, change] of Object.entries({
    'a new name': { name: 'Renamed' },
    'a setting': { settings: { ...half.settings, guided: true } },
    'pupils’ names': withFirst({ groups: [['Eva'], ['Jan']] }),
    'a note': withFirst({ moves: [...table.moves, { type: 'note', text: 'Noisy' }] }),
    'a new table': { tables: [table, { ...table, id: 'new', moves: [] }] },
  })) {
    it(`stays after ${what}`, () => expect(dateAfter(change)).to.equal(1000));
  }

  for (const [what, change] of Object.entries({
    'a move': { tables: finished.tables },
    'an undo': withFirst({ moves: table.moves.slice(0, -1) }),
    'a figure on a score sheet': withFirst({ sheet: { rounds: [] } }),
  })) {
    it(`moves with ${what}`, () => expect(dateAfter(change)).to.equal(3000));
  }

  it('follows the content of a record that is no game, but not its name', () => {
    const club = { id: 'c', name: 'Club', updatedAt: 1000, results: [] };
    expect(dated(clubKind, club, { ...club, name: 'New' }, 3000).updatedAt).to.equal(1000);
    expect(dated(clubKind, club, { ...club, results: [{}] }, 3000).updatedAt).to.equal(3000);
  });

  it('hides no edit from the backup reminder', () => {
    localStorage.setItem('inundo:backedUpAt', '2000');
    expect(isBackupDue([half])).to.equal(false);
    expect(isBackupDue([dated(recordKind, half, { ...half, name: 'New' }, 3000)])).to.equal(true);
  });
});

describe('the newer of two copies', () => {
  const leads = (a, b) => [leadOf(recordKind, a, b), leadOf(recordKind, b, a)];

  it('is the one played further, whatever their dates say', () => {
    expect(leads(finished, { ...half, updatedAt: 9000 })).to.eql(['further', undefined]);
  });

  it('is the one played later, when they went different ways', () => {
    const other = { ...half, ...withFirst({ moves: [{ type: 'continue' }] }), updatedAt: 9000 };
    expect(leads(finished, other)).to.eql([undefined, 'played']);
  });

  it('is the one edited later, when they were played alike', () => {
    expect(leads({ ...half, name: 'New', editedAt: 3000 }, half)).to.eql(['edited', undefined]);
  });
});
