import { expect } from 'chai';
import { range, sum, sumBy } from '../../../../src/common/lists.ts';
import { formatPercent, housesCs } from '../../../../src/games/inundo/pack/amounts.ts';
import { differencesBetween } from '../../../../src/games/inundo/analysis/differences.ts';
import { byYear, figuresOf, floodCounts } from '../../../../src/games/inundo/analysis/figures.ts';
import { forecastsOf } from '../../../../src/games/inundo/analysis/predictions.ts';
import { reviewOf, reviewsOf } from '../../../../src/games/inundo/analysis/review.ts';
import { housesBySource } from '../../../../src/games/inundo/analysis/tallies.ts';
import { investmentsOf, worthOfMeasures } from '../../../../src/games/inundo/analysis/worth.ts';
import { housesOfFlood } from '../../../../src/games/inundo/pack/floods.ts';
import { standardPack } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { stateOf, statesOf } from '../../../../src/lesson/lesson.ts';
import { randomGame } from '../support/random-game.js';
import { ScriptedGame } from '../support/scripted-game.js';
import { card, effect, houses, measure, text } from '../support/tiny-pack.js';
import { TYPED, workedLesson } from '../support/worked-lesson.js';

const lesson = workedLesson();
const worked = stateOf(lesson, lesson.tables[0]);

describe('a game’s figures', () => {
  it('match a game that was worked out by hand', () => {
    const [dam, meadow] = figuresOf(worked, 'en').villages;
    expect(byYear(dam, 2, 'damage')).to.eql([25, 5]);
    expect(byYear(dam, 2, 'unprotected')).to.eql([35, 10]);
    expect(dam.rounds[1].bySource).to.include({ river: 10, stream: 5, forest: 0 });
    expect(meadow.rounds[0].protectedBy).to.include({ ecological: 5, technical: 0 });
    expect(dam.gold).to.include({ technical: 4, upkeep: 3, lost: 2, left: 16 });
    const counts = floodCounts(figuresOf(worked, 'en').villages[1]);
    expect(houses('A1 B1 P1').map((house) => counts[house])).to.eql([3, 2, 0]);
  });

  it('share a house between the sources that reach it', () => {
    const flood = standardPack().floods.find(({ year, die }) => year === 3 && die === 5);
    expect(housesBySource(flood, houses('O4 O5'))).to.include({ stream: 1, forest: 1 });
    expect(sum(Object.values(housesBySource(flood, housesOfFlood(flood))))).to.equal(40);
  });

  it('account for every mark, house and coin in random games', () => {
    for (const { state } of range(15).map((n) => randomGame(standardPack(), `figures ${n}`))) {
      const { villages } = figuresOf(state, 'cs');
      for (const { seat, village, rounds } of reviewsOf(state)) {
        const received = sumBy(village.ledger, ({ amount }) => Math.max(0, amount));
        expect(sum(Object.values(villages[seat].gold))).to.equal(received);
        for (const [index, { protectedBy, bySource }] of villages[seat].rounds.entries()) {
          expect(sum(Object.values(protectedBy))).to.equal(rounds[index].village.marks.length);
          expect(sum(Object.values(bySource))).to.be.closeTo(
            rounds[index].damage.flooded.length,
            1e-9,
          );
        }
      }
    }
  });

  it('set a prediction beside its year, finished or not', () => {
    const forecast = { year: 1, prediction: 12, reason: TYPED.reason };
    const early = statesOf(lesson, lesson.tables[0]).find(({ history }) => history.length === 1);
    expect(forecastsOf(reviewOf(worked, 1))).to.eql([
      { ...forecast, flooded: 30, rounds: 2, isYearOver: true },
    ]);
    expect(forecastsOf(reviewOf(early, 1))).to.eql([
      { ...forecast, flooded: 15, rounds: 1, isYearOver: false },
    ]);
  });

  it('are worded as they are printed', () => {
    expect([1.96, 1.5, 5].map(housesCs)).to.eql(['2 domy', '1,5 domu', '5 domů']);
    const percents = [0, 0.2, 99.8, 100].map((percent) => formatPercent('en', percent));
    expect(percents).to.eql(['0%', '<\u00a01%', '>\u00a099%', '100%']);
  });
});

describe('the worth of a measure', () => {
  const yieldsOf = (state) =>
    investmentsOf(reviewOf(state, 0)).map(({ measure, saved, gold }) => [
      measure.id,
      saved * 6,
      gold,
    ]);

  it('is what it saves when best placed, for its price and upkeep', () => {
    const worths = worthOfMeasures(reviewsOf(worked));
    expect(worths.map(({ measure, saved, gold }) => [measure.id, saved * 6, gold])).to.eql([
      ['meadow', 80, 2],
      ['levee', 80, 7],
    ]);
  });

  it('is only what the other measures would not have saved', () => {
    const measures = [measure('one', { capacity: [5] }), measure('two', { capacity: [5] })];
    const game = new ScriptedGame({ measures });
    game.build('one', 'two').flood();
    // Either alone would take row A, so each adds only row B, which floods three times in six.
    expect(yieldsOf(game.state)).to.eql([
      ['one', 15, 2],
      ['two', 15, 2],
    ]);
  });

  it('goes on for four rounds after the last flood, past the end of the game too', () => {
    const measures = [
      measure('dug', { capacity: [5], lifetime: 2, upkeep: 1, black: 2 }),
      measure('slow', { capacity: [0, 0, 0, 0, 0, 0, 0, 5], green: 2, beautiful: true }),
    ];
    const laterOf = (game) =>
      investmentsOf(reviewOf(game.state, 0)).map(({ later, points }) => [
        later.saved * 6,
        later.gold,
        points,
      ]);
    const game = new ScriptedGame({ measures });
    game.build('dug', 'slow').flood();
    // Five marks take row A, which floods four times in six.
    expect(laterOf(game)).to.eql([
      [20, 1, -2],
      [0, 0, 3],
    ]);
    expect(laterOf(game.until('over'))).to.eql([
      [0, 0, -2],
      [60, 0, 3],
    ]);
    expect(worthOfMeasures(reviewsOf(game.state))[0].measure.id).to.equal('slow');
  });

  it('counts the gold that insurance and yields paid', () => {
    const measures = [
      measure('policy', { effects: [effect('insurance', 4)] }),
      measure('homes', { effects: [effect('gold', 5), effect('income', 1)] }),
    ];
    const game = new ScriptedGame({ measures });
    game.build('policy', 'homes').flood(3);
    game.until('build', 2).flood(2);
    const paid = investmentsOf(reviewOf(game.state, 0)).map((one) => [one.payout, one.income]);
    expect(paid).to.eql([
      [3 + 2, 0],
      [0, 5 + 1],
    ]);
  });

  it('is negative for one that adds damage, and unknown before its first flood', () => {
    const game = new ScriptedGame({
      measures: [measure('homes', { effects: [effect('exposure', 3)] })],
    });
    expect(yieldsOf(game.build('homes').state)).to.eql([]);
    game.flood();
    expect(yieldsOf(game.state)).to.eql([['homes', -18, 2]]);
  });
});

describe('differences between games', () => {
  const play = (tables, choices) => new ScriptedGame(tables, choices).until('over').state;
  const plain = play();

  it('are none for the same floods and rules, whatever the words', () => {
    const floods = plain.pack.floods.map((flood) => ({ ...flood, name: text('Renamed') }));
    expect(differencesBetween([plain, play({ floods }, { villages: 2 })])).to.eql([]);
  });

  it('name floods, events, rules and length', () => {
    const differences = (other) => differencesBetween([plain, other]);
    expect(differences(play({}, { dice: [6, 6, 6, 6, 6, 1] }))).to.eql(['floods']);
    expect(differences(play({ rules: { subsidy: 6 } }))).to.eql(['rules']);
    expect(differences(play({ events: [card('fair')] }))).to.eql(['events', 'rules']);
    expect(differences(new ScriptedGame().until('damage', 2).state)).to.eql(['length']);
  });
});
