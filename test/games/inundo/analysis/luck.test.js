import { expect } from 'chai';
import { range, sum, sumBy } from '../../../../src/common/lists.ts';
import { roundBreakdown } from '../../../../src/games/inundo/analysis/breakdown.ts';
import { chanceOfAtLeast, extremesOf } from '../../../../src/games/inundo/analysis/distribution.ts';
import { figuresOf, totalOf } from '../../../../src/games/inundo/analysis/figures.ts';
import { oddsOf, reviewOf, reviewsOf } from '../../../../src/games/inundo/analysis/review.ts';
import { extremeDice, realDice, withDice } from '../../../../src/games/inundo/analysis/what-if.ts';
import { standardPack } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { damageOf } from '../../../../src/games/inundo/rules/damage.ts';
import { stateOf } from '../../../../src/lesson/lesson.ts';
import { randomGame } from '../support/random-game.js';
import { ScriptedGame } from '../support/scripted-game.js';
import { advantage, card, effect, houses, measure } from '../support/tiny-pack.js';
import { DICE, workedLesson } from '../support/worked-lesson.js';

const pack = standardPack();
const lesson = workedLesson();
const worked = stateOf(lesson, lesson.tables[0]);
const inSixths = (breakdown) => Object.values(breakdown).map((part) => Math.round(part * 6));

describe('planning or luck', () => {
  const games = range(120).map(
    (n) => randomGame(pack, `luck ${n}`, { short: n % 5 === 0, playOn: n % 2 === 0 }).state,
  );

  it('splits a game that was worked out by hand', () => {
    expect(inSixths(reviewOf(worked, 0).breakdown)).to.eql([224, -80, 0, 36]);
    expect(inSixths(reviewOf(worked, 1).breakdown)).to.eql([224, -80, 40, 26]);
  });

  it('has four parts that add up in random games, also when rounded', () => {
    for (const { breakdown, village } of games.flatMap(reviewsOf)) {
      expect(sum(Object.values(breakdown))).to.be.closeTo(village.flooded, 1e-9);
      expect(sum(Object.values(roundBreakdown(breakdown)))).to.be.closeTo(village.flooded, 1e-9);
      const whole = Object.values(roundBreakdown(breakdown, 0));
      expect(whole.every(Number.isInteger)).to.equal(true);
      expect(sum(whole)).to.equal(village.flooded);
      expect(breakdown.placement).to.be.at.least(0);
    }
  });

  it('has luck that averages zero when the app rolls', () => {
    // Villages of one game share their dice, so a game is one sample.
    const samples = games.map((state) => sumBy(reviewsOf(state), (one) => one.breakdown.luck) / 4);
    const mean = sum(samples) / samples.length;
    const variance = sumBy(samples, (luck) => (luck - mean) ** 2) / (samples.length - 1);
    expect(variance).to.be.above(1);
    expect(Math.abs(mean)).to.be.below(3.5 * Math.sqrt(variance / samples.length));
  });

  it('counts events with the baseline, and warnings and advantages with the measures', () => {
    const game = new ScriptedGame({
      measures: [measure('siren', { effects: [effect('relief', 4)] })],
      events: [card('storm', [effect('exposure', 2), effect('advantages')])],
      advantages: [advantage('boats', [effect('relief', 1)])],
    });
    game.until('build').play({ type: 'advantage', seat: 0, advantage: 0 }).build('siren').flood(6);
    // Harm is 7, 12, 17, 22, 7 and 3, and relief of 5 cannot take the last below zero.
    expect(inSixths(reviewOf(game.state, 0).breakdown)).to.eql([68, -28, 0, -40]);
  });

  it('finds nothing lost by marks that are as good as the best', () => {
    const game = new ScriptedGame({
      measures: [measure('wall', { capacity: [15], effects: [effect('relief', 4)] })],
    });
    // Rows C and P are equally likely to flood, but the warning's floor treats them differently.
    game.build('wall').protect(houses('A B P')).flood(1);
    expect(reviewOf(game.state, 0).breakdown.placement).to.equal(0);
  });

  it('covers only the rounds that a village played', () => {
    const game = new ScriptedGame({ rules: { limit: 30 } }, { dice: [4, 4] }).until('over');
    expect(inSixths(reviewOf(game.state, 0).breakdown)).to.eql([112, 0, 0, 128]);
  });
});

describe('the distribution of a village’s total', () => {
  it('equals brute force over all 46,656 sequences of dice', () => {
    const { state } = randomGame(pack, 'brute force', { playOn: true });
    for (const review of reviewsOf(state)) {
      const damages = state.history.map((record) =>
        range(6).map(
          (face) =>
            damageOf({ pack, ...record }, record.villages[review.seat].village, face + 1).total,
        ),
      );
      const totals = range(6 ** 6).map((sequence) =>
        sum(damages.map((faces, round) => faces[Math.floor(sequence / 6 ** round) % 6])),
      );
      const counts = new Array(totals.reduce((a, b) => Math.max(a, b)) + 1).fill(0);
      for (const total of totals) counts[total]++;
      const shareOf = (test) => totals.filter(test).length / 46_656;
      expect(oddsOf(review)).to.eql({
        distribution: counts,
        ofLess: shareOf((total) => total < review.village.flooded),
        ofMore: shareOf((total) => total > review.village.flooded),
        ofLimit: shareOf((total) => total >= pack.rules.limit),
      });
    }
  });

  it('gives the known figures for the standard floods with no protection', () => {
    const game = new ScriptedGame({ floods: pack.floods }, { playOn: true }).until('over');
    const review = reviewOf(game.state, 0);
    const after = (rounds) => oddsOf({ ...review, rounds: review.rounds.slice(0, rounds) });
    expect(review.breakdown.unprotected).to.equal(179);
    expect(extremesOf(after(6).distribution)).to.eql([142, 230]);
    expect(chanceOfAtLeast(after(4).distribution, 100)).to.equal(9 / 1296);
    expect(after(5).ofLimit).to.equal(1);
  });
});

describe('what if', () => {
  const totalsWith = (dice) =>
    withDice(worked, figuresOf(worked, 'en'), dice).villages.map((one) => totalOf(one, 'damage'));

  it('recounts the damage with the same marks', () => {
    expect(realDice(worked)).to.eql(DICE);
    expect(totalsWith(DICE)).to.eql([30, 35]);
    expect(totalsWith([1, 4, 1, 5])).to.eql([20, 25]);
  });

  it('finds the kindest and the harshest dice for the table', () => {
    expect(totalsWith(extremeDice(worked, 'best'))).to.eql([4, 4]);
    expect(totalsWith(extremeDice(worked, 'worst'))).to.eql([60, 60]);
  });
});
