import { expect } from 'chai';
import { findingsOf } from '../../../../../src/games/inundo/analysis/findings.ts';
import { reviewsOf } from '../../../../../src/games/inundo/analysis/review.ts';
import { branchLesson } from '../../../../../src/games/inundo/screens/debrief/branch.ts';
import { gameCharts } from '../../../../../src/games/inundo/screens/debrief/charts/game-charts.ts';
import { exampleLesson } from '../../../../../src/games/inundo/screens/debrief/example.ts';
import { fullyRendered } from '../../../../../src/classroom/debrief/export/snapshot.ts';
import '../../../../support/debrief.js';
import { TABLE_TABS } from '../../../../../src/games/inundo/screens/debrief/views/names.ts';
import { standingsOf } from '../../../../../src/games/inundo/rules/rankings.ts';
import { viewFor } from '../../../../../src/games/inundo/rules/view.ts';
import { recordKind } from '../../../../../src/lesson/lesson.record.ts';
import { newTable, stateOf, statesOf } from '../../../../../src/lesson/lesson.ts';
import { DEFAULT_SETTINGS } from '../../../../../src/games/inundo/rules/settings.ts';
import { blankSheet } from '../../../../../src/games/inundo/sheet/sheet.ts';
import { setLanguage } from '../../../../../src/ui/localize.ts';
import { textOf } from '../../support/page-text.js';
import { randomGame } from '../../support/random-game.js';
import { tinyPack } from '../../support/tiny-pack.js';
import { DICE, workedLesson } from '../../support/worked-lesson.js';

async function show(tag, properties) {
  const element = Object.assign(document.createElement(tag), properties);
  document.body.replaceChildren(element);
  await fullyRendered(element);
  return element;
}

describe('the debrief', () => {
  const lesson = workedLesson();
  const [table] = lesson.tables;

  before(() => setLanguage('en'));
  afterEach(() => document.body.replaceChildren());

  it('shows the election beside the scores, or else the exit', async () => {
    const example = exampleLesson('en');
    const [first] = example.tables;
    const { shadowRoot } = await show('lesson-debrief', { lesson: example, tableId: first.id });
    const shown = [...shadowRoot.querySelectorAll('.result > small')].map(textOf);
    const wanted = standingsOf(stateOf(example, first)).map(({ thrownOut, places }) =>
      thrownOut
        ? `Thrown out in round ${thrownOut.round}`
        : `Place ${places.election} in the election`,
    );
    expect(shown.map((text) => text.trim())).to.eql(wanted);
  });

  it('draws as many charts as plain figures allow', () => {
    const village = {
      name: 'Lhota',
      mark: 0,
      rounds: [{ damage: 4, unprotected: 10 }],
    };
    const chartsOf = (one) => gameCharts({ roundsPerYear: 2, limit: 100, villages: [one] });
    expect(chartsOf(village).map(({ type }) => type)).to.eql(['bars', 'bars', 'lines']);
    const scatter = chartsOf({ ...village, points: 7 }).at(-1);
    expect(scatter.series[0].points).to.eql([{ label: 'Lhota', x: 7, y: 60 }]);
  });

  it('shows a village from what its own seat may see', async () => {
    const state = viewFor(stateOf(lesson, table), 1);
    const text = textOf(await show('village-debrief', { state, seat: 1 }));
    expect(text).to.match(
      /no protection 37\.3 .* −13\.3 .* \+6\.7 The dice \+4\.3 Flooded houses 35/,
    );
    expect(text).to.include('predicted 12 · flooded 30');
    expect(text).to.include('13.3 houses for 2 gold');
  });

  it('shows every part for a bare pack, an early exit and an unfinished game', async () => {
    const pack = tinyPack({ rules: { limit: 15 } });
    const { setup, moves } = randomGame(pack, 'bare', { villages: 1, stagedDice: [4] });
    const firstFlood = table.moves.findIndex(({ type }) => type === 'roll') + 1;
    const lessons = [
      { ...lesson, pack, tables: [newTable('bare', setup, moves)] },
      { ...lesson, tables: [{ ...table, moves: table.moves.slice(0, firstFlood) }] },
      { ...lesson, tables: [table, newTable('unplayed', table.setup)] },
    ];
    for (const one of lessons) {
      for (const view of TABLE_TABS) {
        const debrief = await show('lesson-debrief', { lesson: one, view });
        expect(textOf(debrief), view)
          .to.include('Present')
          .and.not.match(/undefined|NaN|∞/);
      }
    }
  });

  it('says so when no flood has come', async () => {
    const unplayed = { ...lesson, tables: [newTable('unplayed', table.setup)] };
    const text = textOf(await show('lesson-debrief', { lesson: unplayed }));
    expect(text).to.include('No flood has come yet').and.not.include('Present');
  });

  it('points to a score sheet that is still blank', async () => {
    const sheet = blankSheet(lesson.pack, table.setup);
    const onPaper = { ...lesson, tables: [{ ...newTable('paper', table.setup), sheet }] };
    const { shadowRoot } = await show('lesson-debrief', { lesson: onPaper });
    expect(shadowRoot.querySelector('a').hash).to.equal('#/sheet/worked/paper');
  });

  it('offers no copy of a running game on a students’ device', async () => {
    const running = { ...table, moves: table.moves.slice(0, -1) };
    const settings = { ...DEFAULT_SETTINGS, studentDevice: true };
    const offersCopy = async (tables) => {
      const properties = { lesson: { ...lesson, settings, tables }, view: 'whatIf' };
      return textOf(await show('lesson-debrief', properties)).includes('Play on in a copy');
    };
    expect([await offersCopy([running]), await offersCopy([table])]).to.eql([false, true]);
  });

  it('branches with the same past and the chosen dice to come', () => {
    const before = JSON.stringify(lesson);
    const copy = branchLesson(lesson, table, {
      name: 'Copy',
      round: 3,
      dice: [6, 6, 6, 2],
      takeOver: [],
    });
    const original = statesOf(lesson, table).find(({ round }) => round === 3);
    expect(stateOf(copy, copy.tables[0]).villages).to.eql(original.villages);
    expect(copy.tables[0].setup.deal.dice).to.eql([...DICE.slice(0, 2), 6, 2]);
    expect(recordKind.read(copy, 1).ok).to.equal(true);
    expect(copy.id).not.to.equal(lesson.id);
    expect(JSON.stringify(lesson)).to.equal(before);
  });

  it('has an example that is a legal, finished lesson with something to show', () => {
    const example = exampleLesson('cs');
    expect(recordKind.read(example, 1).ok).to.equal(true);
    for (const state of example.tables.map((one) => stateOf(example, one))) {
      const reviews = reviewsOf(state);
      expect(state.phase).to.equal('over');
      expect(findingsOf(reviews)).to.have.length(5);
      for (const part of ['measures', 'placement', 'luck']) {
        expect(
          reviews.some(({ breakdown }) => Math.abs(breakdown[part]) >= 1),
          part,
        ).to.equal(true);
      }
    }
  });
});
