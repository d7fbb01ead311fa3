import { expect } from 'chai';
import { unwrap } from '../../src/common/result.ts';
import { recordKind } from '../../src/lesson/lesson.record.ts';
import { copyLesson, isUntouched, withSeats } from '../../src/lesson/lesson-edits.ts';
import { withNames } from '../../src/lesson/names.ts';
import {
  canRemove,
  moveGame,
  undoEdit,
  withoutGame,
  withoutTable,
} from '../../src/lesson/table-edits.ts';
import { handInOf } from '../../src/classroom/tables/hand-in/hand-in.ts';
import { mergeHandIn } from '../../src/classroom/tables/hand-in/merge.ts';
import { openInvitation } from '../../src/classroom/tables/invite/invitation.ts';
import { classLesson, join, playOn } from './support/class-lesson.js';
import { parcelOf } from '../../src/classroom/tables/invite/parcel.ts';

const NAMES = Array.from({ length: 22 }, (_, index) => `Student ${index + 1}`);
const lesson = withNames(classLesson([4, 4, 3], { playOn: true }), NAMES, 'seed');

const merge = (into, device) => unwrap(mergeHandIn(into, handInOf(device, device.joined)));
const handIn = (into, ...devices) =>
  devices.reduce((next, device) => merge(next, device).lesson, into);
const move = (within, from, to) => moveGame(within, within.tables[from - 1], within.tables[to - 1]);
const gameOf = (device) => device.tables[0].id;
const sources = ({ tables }) => tables.map(({ source }) => source);
const seatsOf = ({ tables }) => tables.map(({ setup }) => setup.seats);
const byVillage = ({ tables }) =>
  tables.map(({ setup, groups }) =>
    Object.fromEntries(setup.seats.map(({ village }, seat) => [village, groups[seat]])),
  );

// Table 3 chose number 2 and played its own villages, in another order.
const third = playOn(join(lesson, 2, seatsOf(lesson)[2].toReversed()), 1);
const second = playOn(join(lesson, 2), 1);
const muddled = handIn(lesson, third, second);

describe('a game at the wrong table', () => {
  it('moves, and leaves that table as the teacher seated it', () => {
    const moved = move(handIn(lesson, third), 2, 3);
    expect(sources(moved)).to.eql([undefined, undefined, gameOf(third)]);
    expect(isUntouched(moved, moved.tables[1])).to.equal(true);
    expect(seatsOf(moved)[1]).to.eql(seatsOf(lesson)[1]);
    expect(byVillage(moved)).to.eql(byVillage(lesson));
  });

  const orders = {
    'moving first': () => move(move(muddled, 2, 3), 4, 2),
    'swapping first': () => move(move(muddled, 4, 2), 4, 3),
  };
  for (const [order, mend] of Object.entries(orders)) {
    it(`takes its stray table away, ${order}, and later hand-ins find it`, () => {
      const mended = unwrap(recordKind.read(JSON.parse(JSON.stringify(mend())), 1));
      expect(sources(mended)).to.eql([undefined, gameOf(second), gameOf(third)]);
      expect(byVillage(mended)).to.eql(byVillage(lesson));
      expect(merge(mended, playOn(third, 2))).to.include({ outcome: 'updated', table: 3 });
      expect(merge(mended, playOn(second, 2))).to.include({ outcome: 'updated', table: 2 });
    });
  }

  it('keeps its table’s number free for the game that is meant, once it is removed', () => {
    const wrong = handIn(lesson, third);
    expect(merge(withoutGame(wrong, wrong.tables[1]), second)).to.include({
      outcome: 'added',
      table: 2,
    });
  });
});

describe('a table', () => {
  it('can be removed only if no later one is still to hand in', () => {
    const removable = (from) => from.tables.map((table) => canRemove(from, table));
    expect(removable(lesson)).to.eql([false, false, true]);
    expect(removable(muddled)).to.eql([false, false, true, true]);
    expect(removable({ ...lesson, plan: { equipment: 'box' } })).to.eql([true, true, true]);
  });

  it('comes back to its place, beside what was handed in meanwhile', () => {
    const removed = withoutTable(muddled, muddled.tables[2]);
    const first = playOn(join(lesson, 1), 1);
    const { tables } = undoEdit(handIn(removed, first), muddled, removed);
    expect(tables[0].source).to.equal(gameOf(first));
    expect(tables.slice(1)).to.eql(muddled.tables.slice(1));
  });

  it('is not brought back over a newer hand-in of its game', () => {
    const removed = withoutTable(muddled, muddled.tables[3]);
    expect(undoEdit(handIn(removed, second), muddled, removed)).to.equal(null);
    const moved = move(muddled, 2, 3);
    expect(undoEdit(moved, muddled, moved).tables).to.eql(muddled.tables);
    expect(undoEdit(handIn(moved, playOn(third, 2)), muddled, moved)).to.equal(null);
  });
});

describe('a copy for the next class', () => {
  const [table] = muddled.tables;
  const taught = withSeats(
    muddled,
    table,
    table.setup.seats.with(0, { ...table.setup.seats[0], mayor: 'novice' }),
  );

  it('has the planned tables, with no strays and no stand-ins', () => {
    expect(seatsOf(copyLesson(taught, '2C', lesson.code))).to.eql(seatsOf(lesson));
  });

  it('is seated by its new code, as the typed code seats it', () => {
    const copy = copyLesson(taught, '2C', 'W3E8T');
    expect(seatsOf(copy)).to.eql(seatsOf(classLesson([4, 4, 3], { code: 'W3E8T' })));
    expect(unwrap(openInvitation({ code: parcelOf(copy).code }, [copy.pack])).tables).to.eql(
      seatsOf(copy),
    );
  });

  it('of a quick game keeps its computer opponents', () => {
    const quick = { ...taught, tables: taught.tables.slice(0, 1) };
    expect(seatsOf(copyLesson(quick, '', 'W3E8T'))[0].map(({ mayor }) => mayor)).to.eql([
      'novice',
      null,
      null,
      null,
    ]);
  });
});
