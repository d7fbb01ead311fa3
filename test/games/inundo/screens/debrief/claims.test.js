import { expect } from 'chai';
import { figuresOf } from '../../../../../src/games/inundo/analysis/figures.ts';
import { resultsOf } from '../../../../../src/games/inundo/analysis/results.ts';
import { reviewOf } from '../../../../../src/games/inundo/analysis/review.ts';
import { describeMayors } from '../../../../../src/games/inundo/analysis/stewardship.ts';
import { cohortYearChart } from '../../../../../src/games/inundo/screens/debrief/charts/cohort-charts.ts';
import { yearlyDamageChart } from '../../../../../src/games/inundo/screens/debrief/charts/damage-charts.ts';
import { dataSheet } from '../../../../../src/games/inundo/screens/debrief/export/data-sheets.ts';
import { fullyRendered } from '../../../../../src/classroom/debrief/export/snapshot.ts';
import '../../../../support/debrief.js';
import { scopeOf } from '../../../../../src/games/inundo/screens/debrief/scope.ts';
import { simplificationsOf } from '../../../../../src/games/inundo/screens/help/glossary-messages.ts';
import { standardPack } from '../../../../../src/games/inundo/pack/shipped-packs.ts';
import { isComparable } from '../../../../../src/lesson/comparable.ts';
import { newTable } from '../../../../../src/lesson/lesson.ts';
import { blankSheet } from '../../../../../src/games/inundo/sheet/sheet.ts';
import { setLanguage } from '../../../../../src/ui/localize.ts';
import { mount } from '../board/mount.js';
import { randomGame } from '../../support/random-game.js';
import { ScriptedGame } from '../../support/scripted-game.js';
import { workedLesson } from '../../support/worked-lesson.js';

const village = (name, ...damages) => ({
  name,
  mark: 0,
  rounds: damages.map((damage) => ({ damage, unprotected: 2 * damage })),
});
const valuesOf = ({ series }) => series.map(({ values }) => values);

describe('what the debrief claims', () => {
  const lesson = workedLesson();
  const [table] = lesson.tables;

  before(() => setLanguage('en'));

  it('keeps a part of a year apart from whole years', () => {
    const villages = [village('Stayed', 1, 2, 10, 20), village('Left', 3, 4, 15)];
    const figures = { roundsPerYear: 2, limit: 100, villages };
    const chart = yearlyDamageChart(figures);
    expect(chart.categories).to.eql(['Year 1', 'Year 2', 'Year 2\n(only 1 round)']);
    expect(valuesOf(chart)).to.eql([
      [3, 30, null],
      [7, null, 15],
    ]);
    const means = cohortYearChart({ label: '', cohorts: [{ name: '', games: [{ figures }] }] });
    expect(means.series.at(-1)).to.deep.include({ label: 'Year 2 (only 1 round)', behind: [30] });
    expect(valuesOf(means)).to.eql([[5], [30], [15]]);
    const { state } = new ScriptedGame().until('damage', 3);
    expect(resultsOf(state, 'en')[0]).to.deep.include({ roundsByYear: [2, 1] });
  });

  it('gives places only to a finished table, and no rows to a blank score sheet', async () => {
    const tables = [
      table,
      { ...table, id: 'unfinished', moves: table.moves.slice(0, -1) },
      newTable('unplayed', table.setup),
      { ...newTable('paper', table.setup), sheet: blankSheet(lesson.pack, table.setup) },
    ];
    const [head, ...rows] = dataSheet('villages', scopeOf({ ...lesson, tables }), {});
    expect(rows.map((row) => row[head.indexOf('Place')])).to.eql([1, 2, null, null, null, null]);
    const debrief = await mount('lesson-debrief', {
      lesson: { ...lesson, tables },
      tableId: 'unfinished',
    });
    await fullyRendered(debrief);
    const medals = [...debrief.shadowRoot.querySelectorAll('.medal')];
    expect(medals.map(({ ariaLabel }) => ariaLabel)).to.eql(['No place', 'No place']);
  });

  it('gives no place when every mayor was thrown out', () => {
    const { state } = new ScriptedGame({ rules: { limit: 1 } }, { villages: 3 }).until('over');
    expect(resultsOf(state, 'en').map(({ place }) => place)).to.eql([null, null, null]);
  });

  it('credits a computer mayor with the rounds that it played', () => {
    const game = new ScriptedGame({}, { villages: 2, short: true });
    const handOver = (seat) => game.play({ type: 'control', seat, mayor: 'planner' });
    game.until('flood', 4);
    handOver(0).until('damage');
    const { state } = handOver(1).until('over');
    expect([0, 1].map((seat) => describeMayors(reviewOf(state, seat), 'en'))).to.eql([
      'Planner (round 4)',
      '',
    ]);
    expect(resultsOf(state, 'en')[0]).to.deep.include({
      mayor: null,
      mayorByRound: [null, null, null, 'planner'],
    });
  });

  it('says that floods grow only of a pack in which they do', () => {
    const claims = (state) => [
      /grow/.test(yearlyDamageChart(figuresOf(state, 'en')).note),
      /grow/.test(simplificationsOf(state.pack, 'en').join()),
    ];
    expect(claims(randomGame(standardPack(), 'growing').state)).to.eql([true, true]);
    expect(claims(new ScriptedGame().until('over').state)).to.eql([false, false]);
  });

  it('offers every lesson with results for a comparison', () => {
    const links = ['#/debrief/a', '#/sheet/a?view=results', undefined];
    expect(links.map((reviewLink) => isComparable({ type: 'lesson', reviewLink }))).to.eql([
      true,
      true,
      false,
    ]);
  });
});
