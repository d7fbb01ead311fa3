import { expect } from 'chai';
import { LANGUAGES } from '../../../../src/common/language.ts';
import { range, sumBy } from '../../../../src/common/lists.ts';
import { expectedDamage } from '../../../../src/games/inundo/analysis/breakdown.ts';
import { wordFinding } from '../../../../src/games/inundo/analysis/finding-messages.ts';
import { findingsOf } from '../../../../src/games/inundo/analysis/findings.ts';
import { reviewsOf } from '../../../../src/games/inundo/analysis/review.ts';
import { standardPack } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { stateOf } from '../../../../src/lesson/lesson.ts';
import { randomGame } from '../support/random-game.js';
import { ScriptedGame } from '../support/scripted-game.js';
import { houses, measure } from '../support/tiny-pack.js';
import { workedLesson } from '../support/worked-lesson.js';

const typesIn = (state) => findingsOf(reviewsOf(state)).map(({ type }) => type);
const planOf = ({ breakdown }) => expectedDamage(breakdown) / breakdown.unprotected;
const beats = (village, others, valueOf) =>
  others.every((other) => other === village || valueOf(village) > valueOf(other));

/** What must hold for each finding to be true. */
const PROOFS = {
  unluckyPlanner: ({ village }, all) =>
    beats(village, all, (one) => -planOf(one)) && beats(village, all, (one) => one.breakdown.luck),
  luckyWinner: ({ village, other }, all) =>
    beats(village, all, (one) => -one.village.flooded) &&
    expectedDamage(other.breakdown) < expectedDamage(village.breakdown),
  planningDecided: ({ village, other, gap, planned }) =>
    gap === other.village.flooded - village.village.flooded &&
    planned > Math.abs(gap - planned) / 2 &&
    village.rounds.length === other.rounds.length,
  thrownOut: ({ village, round, percent }) =>
    village.village.thrownOut.round === round && percent > 0,
  tradeOff: ({ village, nature, otherNature }, all) =>
    beats(village, all, (one) => -planOf(one)) && otherNature > nature,
  bothWays: ({ village, nature }, all) => beats(village, all, (one) => -planOf(one)) && nature > 0,
  misplaced: ({ village, houses }) => houses > 0 && houses === village.breakdown.placement,
  bestBuy: ({ saved, gold }) => saved > 0 && gold > 0,
  closeCall: ({ village, percent }) => !village.village.thrownOut && percent >= 10,
  unspent: ({ village, gold }) => village.village.gold === gold && village.state.phase === 'over',
  saved: ({ unprotected, flooded }) => flooded < unprotected,
  nothingSaved: ({ flooded }, all) => flooded === sumBy(all, (one) => one.village.flooded),
  dice: ({ expected, flooded }, all) =>
    Math.abs(flooded - expected - sumBy(all, (one) => one.breakdown.luck)) < 1e-9,
  mainSource: ({ percent }) => percent > 20 && percent <= 100,
  manySources: ({ count }) => count > 1,
  dry: (_, all) => all.every(({ rounds }) => rounds.every(({ damage }) => !damage.flooded.length)),
};

describe('findings', () => {
  it('say that the best planner had the worst dice, when it had', () => {
    const lesson = workedLesson();
    const findings = findingsOf(reviewsOf(stateOf(lesson, lesson.tables[0])));
    const types = ['unluckyPlanner', 'tradeOff', 'misplaced', 'bestBuy', 'surprised'];
    expect(findings.map(({ type }) => type)).to.eql(types);
    expect(wordFinding(findings[0], 'en', ({ village }) => village.name).slice(0, 2)).to.eql([
      'Dam planned best but had the worst dice.',
      'Its choices took 36% off the damage to expect. The dice put 6 houses back.',
    ]);
  });

  it('say when the dice, not the plan, made the winner', () => {
    const measures = [measure('one', { capacity: [5] }), measure('two', { capacity: [5] })];
    const game = new ScriptedGame({ measures }, { villages: 3 });
    game.build('one').protect(houses('P'));
    game.play({ type: 'build', seat: 1, measures: [1] });
    game.play({ type: 'protect', seat: 1, houses: houses('A') }).flood(5);
    const [first] = findingsOf(reviewsOf(game.state));
    expect([first.type, first.village.seat, first.other.seat]).to.eql(['luckyWinner', 0, 1]);
  });

  it('name no best or worst among equals, and nothing before a flood', () => {
    const game = new ScriptedGame({}, { villages: 2 });
    expect(typesIn(game.state)).to.eql([]);
    game.flood(3);
    expect(typesIn(game.state)).to.eql(['nothingSaved', 'dice', 'mainSource']);
  });

  it('are three to five, true, and whole in both languages in random games', () => {
    for (const n of range(60)) {
      const variant = { villages: 1 + (n % 4), short: n % 3 === 0, playOn: n % 5 === 0 };
      const { states, state } = randomGame(standardPack(), `findings ${n}`, variant);
      const early = states.find(({ history }) => history.length === 1 + (n % 3));
      for (const reviews of [early, state].map(reviewsOf)) {
        const findings = findingsOf(reviews);
        expect(findings.length).to.be.within(3, 5);
        for (const finding of findings) {
          expect(PROOFS[finding.type](finding, reviews), `${finding.type} in game ${n}`).to.equal(
            true,
          );
          const words = LANGUAGES.flatMap((language) => wordFinding(finding, language, () => 'X'));
          expect(words.join()).not.to.match(/undefined|NaN|object|false/);
          expect(words.at(-1)).to.match(/\?$/);
        }
      }
    }
  });
});
