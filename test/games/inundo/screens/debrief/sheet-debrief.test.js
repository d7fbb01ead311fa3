import { expect } from 'chai';
import { fullyRendered } from '../../../../../src/classroom/debrief/export/snapshot.ts';
import { sheetFigures } from '../../../../../src/games/inundo/analysis/sheet-figures.ts';
import { debriefPart } from '../../../../../src/games/inundo/debrief-part.ts';
import { standardPack } from '../../../../../src/games/inundo/pack/shipped-packs.ts';
import { cohortTable } from '../../../../../src/games/inundo/screens/debrief/charts/cohort-charts.ts';
import { scopeOf } from '../../../../../src/games/inundo/screens/debrief/scope.ts';
import { blankSheet, sheetGameOf, withRound } from '../../../../../src/games/inundo/sheet/sheet.ts';
import { recordKind } from '../../../../../src/lesson/lesson.record.ts';
import { newTable, stateOf } from '../../../../../src/lesson/lesson.ts';
import { setLanguage } from '../../../../../src/ui/localize.ts';
import '../../../../support/debrief.js';
import { mount } from '../board/mount.js';
import { textOf } from '../../support/page-text.js';
import { randomGame } from '../../support/random-game.js';
import { workedLesson } from '../../support/worked-lesson.js';
import { writtenResults } from '../../../../../src/games/inundo/analysis/results.ts';

const played = workedLesson();
const { setup } = played.tables[0];
const { history } = stateOf(played, played.tables[0]);

/** The worked game as its table would have written it down. */
function written(id, entryOf, points = [-3, 4]) {
  const sheet = history.reduce(
    (filled, { round, die, villages }) =>
      withRound(filled, round, {
        die,
        entries: villages.map((one, seat) => entryOf(one, seat, round)),
      }),
    blankSheet(played.pack, setup),
  );
  return { ...newTable(id, setup), sheet: { ...sheet, points } };
}

const asNumber = ({ damage }) => ({ damage: damage.total });
const asMarks = ({ village, damage }) => ({
  marks: village.marks,
  correction: damage.exposure - damage.relief,
});
const lessonOf = (...tables) => ({ ...played, tables });
const subjectOf = (lesson) => ({ lesson, tables: lesson.tables });
const titlesOf = (lesson) => debriefPart.charts(subjectOf(lesson)).map(({ title }) => title);

function recordsOf(lesson, index) {
  const [head, ...rows] = debriefPart.dataSheets(subjectOf(lesson))[index].rows({});
  return rows.map((row) => Object.fromEntries(head.map((name, column) => [name, row[column]])));
}

async function debriefOf(lesson, view = '') {
  const debrief = await mount('lesson-debrief', { lesson, view });
  await fullyRendered(debrief);
  return debrief;
}

const medalsOf = ({ shadowRoot }) =>
  [...shadowRoot.querySelectorAll('.medal')].map(({ ariaLabel }) => ariaLabel);

const LUCK = 'Planning or luck? The average village';

describe('the debrief of a score sheet', () => {
  const numbers = lessonOf(written('numbers', asNumber));
  const marked = lessonOf(written('marked', asMarks));

  before(() => setLanguage('en'));

  it('is where the library leads, with results, questions and only the tabs that it can fill', async () => {
    expect(recordKind.overview({ ...numbers, plan: { equipment: 'box' } }).reviewLink).to.equal(
      '#/debrief/worked',
    );
    const debrief = await debriefOf(numbers);
    const tabs = [...debrief.shadowRoot.querySelectorAll('nav button')].map((tab) =>
      textOf(tab).trim(),
    );
    expect(tabs).to.eql(['In brief', 'What happened', 'Questions']);
    expect(medalsOf(debrief)).to.eql(['Winner', 'Place 2']);
  });

  it('says what it cannot show, and shows it once the marks are there', async () => {
    expect(titlesOf(numbers)).not.to.include(LUCK);
    expect(textOf(await debriefOf(numbers, 'happened')))
      .to.include('no cards or gold')
      .and.include('need the protected houses');
    expect(titlesOf(marked)).to.include.members([LUCK, 'Which water did the damage?']);
    expect(textOf(await debriefOf(marked, 'happened'))).not.to.include('need the protected houses');
    const some = lessonOf(
      written('some', (one, seat, round) => (seat + round > 1 ? asMarks : asNumber)(one)),
    );
    expect(textOf(await debriefOf(some, 'happened'))).to.include('for every round: 1 of 2');
  });

  it('finds the same rounds and the same luck as the game on screen, but no placement', () => {
    expect(recordsOf(marked, 0)).to.eql(
      recordsOf(played, 0).map((row) => ({ ...row, Event: null })),
    );
    const [onSheet, onScreen] = [marked, played].map((lesson) => recordsOf(lesson, 1)[1]);
    expect(onSheet).to.include({
      Flooded: 35,
      Dice: onScreen.Dice,
      Measures: null,
      Placement: null,
    });
    const luck = debriefPart.charts(subjectOf(marked)).find(({ title }) => title === LUCK);
    expect(luck.categories.slice(1, -1)).to.eql(['Saved by protection and cards', 'Unlucky dice']);
  });

  it('leaves empty in the data what was not written down', () => {
    expect(recordsOf(numbers, 0)[0]).to.include({
      'Protected houses': null,
      'Warnings and cards': null,
    });
    expect(recordsOf(numbers, 1)[0]).to.include({ Place: 1, Flooded: 30, Dice: null });
  });

  it('ranks nobody while a field is missing, and stops before a round that lacks one', async () => {
    const noPoints = lessonOf(written('a', asNumber, [1, null]));
    const noDamage = lessonOf(
      written('b', (one, seat, round) => (seat === 1 && round === 2 ? null : asNumber(one))),
    );
    for (const lesson of [noPoints, noDamage]) {
      const debrief = await debriefOf(lesson);
      expect(medalsOf(debrief)).to.eql(['No place', 'No place']);
      expect(debrief.shadowRoot.querySelector('.notice a').hash).to.match(
        /^#.sheet.*view=results$/,
      );
      expect(recordsOf(lesson, 1).map(({ Place }) => Place)).to.eql([null, null]);
    }
    expect(recordsOf(noPoints, 1)[1].Points).to.equal(null);
    expect(recordsOf(noDamage, 0).map(({ Round }) => Round)).to.eql([1, 1]);
    expect(textOf(await debriefOf(noDamage))).to.include('Round 2 is not complete');
  });

  it('stands beside other sheets, blank ones and games on screen', async () => {
    const blank = { ...newTable('blank', setup), sheet: blankSheet(played.pack, setup) };
    const lesson = lessonOf(...numbers.tables, ...marked.tables, blank, ...played.tables);
    for (const view of ['happened', 'why', 'questions', 'notes', 'export', 'overview']) {
      expect(textOf(await debriefOf(lesson, view)), view).not.to.match(/undefined|NaN|∞/);
    }
    expect(textOf(await debriefOf(lesson))).to.include('does not record events');
    const cohorts = [numbers, marked, played].map((one) => ({
      name: '',
      games: scopeOf(one).games,
    }));
    const { head, rows } = cohortTable({ label: '', cohorts });
    const column = (name) => rows.map((row) => row[head.indexOf(name)]);
    expect(column('Flooded')).to.eql([32.5, 32.5, 32.5]);
    expect(column('Protection and cards')).to.eql([null, -10, -10]);
  });

  it('has slides and a report with a page for each village', () => {
    const essential = (lesson) =>
      debriefPart
        .slides(subjectOf(lesson))
        .filter(({ isEssential }) => isEssential)
        .map(({ layout }) => layout);
    expect([numbers, marked].map(essential)).to.eql([
      ['board', 'board', 'words', 'words'],
      ['board', 'board', 'board', 'chart', 'words'],
    ]);
    expect(debriefPart.report(subjectOf(numbers), {}).pages).to.have.length(2);
  });

  it('gives the command line its figures, and none for a blank sheet', () => {
    const resultsAt = (table) => writtenResults(sheetGameOf(played.pack, table), 'en');
    const { dice, villages } = resultsAt(numbers.tables[0]);
    expect(dice).to.eql(history.map(({ die }) => die));
    expect(villages[0]).to.include({ flooded: 30, points: -3, place: 1, thrownOut: false });
    expect(resultsAt({ setup })).to.eql({ dice: [], villages: [] });
  });

  it('says that floods grow only of a pack in which they do', () => {
    const grows = (pack, table) => {
      const { sheet } = sheetGameOf(pack, table);
      const rounds = sheet.rounds.map(({ entries }) => ({
        die: 1,
        entries: entries.map(() => ({ damage: 1 })),
      }));
      return sheetFigures({ pack, setup: table.setup, sheet: { ...sheet, rounds } }, 'en')
        .floodsGrow;
    };
    expect(grows(standardPack(), randomGame(standardPack(), 'growing'))).to.equal(true);
    expect(grows(played.pack, { setup })).to.equal(false);
  });
});
