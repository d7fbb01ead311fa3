import { expect } from 'chai';
import * as v from 'valibot';
import { dataSheet } from '../../src/games/inundo/screens/debrief/export/data-sheets.ts';
import { fullyRendered } from '../../src/classroom/debrief/export/snapshot.ts';
import '../support/debrief.js';
import { scopeOf } from '../../src/games/inundo/screens/debrief/scope.ts';
import '../../src/games/inundo/screens/play/ending/game-footnotes.ts';
import { diceRemarks } from '../../src/lesson/dice-remarks.ts';
import { tableSchemaOf } from '../../src/lesson/read-lesson.ts';
import { newTable } from '../../src/lesson/lesson.ts';
import { DEFAULT_SETTINGS } from '../../src/games/inundo/rules/settings.ts';
import { makeMoves } from '../../src/lesson/table-moves.ts';
import { planUndo } from './support/undo.js';
import { setLanguage } from '../../src/ui/localize.ts';
import { mount } from '../games/inundo/screens/board/mount.js';
import { textOf } from '../games/inundo/support/page-text.js';
import { orderedSetup } from '../games/inundo/support/scripted-game.js';
import { tinyPack } from '../games/inundo/support/tiny-pack.js';
import { lessonGame } from '../../src/games/inundo/lesson-game.ts';
import { classLesson, join, playOn } from './support/class-lesson.js';
import { handInOf } from '../../src/classroom/tables/hand-in/hand-in.ts';
import { mergeHandIn } from '../../src/classroom/tables/hand-in/merge.ts';
import { withStagedDice } from '../../src/lesson/lesson-edits.ts';

const pack = tinyPack({ rules: { years: 1, shortYears: 1, roundsPerYear: 1 } });
const UNDO = Symbol('undo');
const roll = (die) => ({ type: 'roll', die });
const count = (...dice) => ({ type: 'count', dice });

/** A lesson whose teacher's die is 3, with a table for each list of steps. */
function lessonOf(settings, ...scripts) {
  const context = { pack, settings: { ...DEFAULT_SETTINGS, ...settings } };
  const step = (table, move) =>
    move === UNDO ? planUndo(context, table).table : makeMoves(context, table, [move]).value;
  const setup = orderedSetup(pack, { villages: 3, dice: [3] });
  const tables = scripts.map((steps, index) =>
    steps.reduce(step, makeMoves(context, newTable(`t${index}`, setup), []).value),
  );
  const kept = { id: 'l', name: 'L', createdAt: 1, updatedAt: 1, code: 'test', stagedDice: [3] };
  return { ...kept, ...context, tables };
}

async function footnotes(lesson, table = lesson.tables[0]) {
  return textOf(await mount('game-footnotes', { lesson, table }));
}

describe('remarks on dice', () => {
  const real = { realDice: true };

  before(() => setLanguage('en'));

  it('say which real die changed after an undo, also once the lesson is stored', async () => {
    const lesson = lessonOf(real, [roll(3), UNDO, roll(5)]);
    expect(await footnotes(lesson, v.parse(tableSchemaOf(lessonGame), lesson.tables[0])))
      .to.include('the die of round 1 changed from 3 to 5')
      .and.not.include('re-rolled');
  });

  it('say so of the election’s dice', async () => {
    const votes = [roll(3), { type: 'continue' }, { type: 'showOfHands', ranking: [0, 1, 2] }];
    expect(await footnotes(lessonOf(real, [...votes, count(1, 2, 3), UNDO, count(1, 6, 3)])))
      .to.include('dice changed from 1, 2, 3 to 1, 6, 3')
      .and.not.include('re-rolled');
  });

  it('claim that nothing was re-rolled only where that is known', async () => {
    const lesson = lessonOf(real, [roll(3), UNDO, roll(3)]);
    expect(await footnotes(lesson)).to.include('Nothing was re-rolled');
    const older = { ...lesson.tables[0], takebacks: [{ round: 1, revealed: 'flood' }] };
    expect(await footnotes(lesson, older))
      .to.include('the flood of round 1')
      .and.not.match(/re-rolled|changed/);
  });

  it('name a die that was not the teacher’s in the results, debrief and exports', async () => {
    const remark = 'In round 1 the table played die 5, but the teacher’s die was 3.';
    const lesson = { ...lessonOf({ waitForDie: true }, [roll(3)], [roll(5)]), diceShown: 1 };
    expect(await footnotes(lesson)).not.to.include('teacher’s die');
    expect(await footnotes(lesson, lesson.tables[1])).to.include(remark);
    for (const [tableId, view, words] of [
      ['t1', 'overview', remark],
      ['all', 'notes', remark],
      ['all', 'overview', 'they differ in floods'],
    ]) {
      const debrief = await mount('lesson-debrief', { lesson, tableId, view });
      await fullyRendered(debrief);
      expect(textOf(debrief)).to.include(words);
    }
    expect(dataSheet('notes', scopeOf(lesson), { notes: false })[1]).to.include(remark);
  });

  it('do not give away a die that the teacher has not shown yet', () => {
    const lesson = lessonOf({ waitForDie: true }, [roll(5)]);
    expect(diceRemarks(lesson, lesson.tables[0], 'en')).to.eql([]);
  });

  it('name a die that was staged after the table had joined', () => {
    const planned = classLesson([2], { stagedDice: [2, 4] });
    const device = playOn(join(planned, 1), 2);
    const remarksIn = (lesson) => {
      const merged = mergeHandIn(lesson, handInOf(device, device.joined)).value.lesson;
      return diceRemarks(merged, merged.tables[0], 'en').map(({ text }) => text);
    };
    expect(remarksIn(planned)).to.eql([]);
    expect(remarksIn(withStagedDice(planned, [2, 6, 1]))).to.eql([
      'In round 2 the table played die 4, but the teacher’s die was 6.',
    ]);
  });

  it('blame no table that rolls its own dice, or cannot know the teacher’s', () => {
    const led = { ...lessonOf({ waitForDie: true }, [roll(5)]), diceShown: 1 };
    const joined = { ...led, joined: { tag: 1, table: 1 } };
    for (const lesson of [lessonOf(real, [roll(5)]), joined])
      expect(diceRemarks(lesson, lesson.tables[0], 'en')).to.eql([]);
  });
});
