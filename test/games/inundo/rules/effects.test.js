import { expect } from 'chai';
import { EFFECT_SPECS } from '../../../../src/games/inundo/pack/effects.ts';
import { buildLimit, priceOf } from '../../../../src/games/inundo/rules/building.ts';
import { coversOf } from '../../../../src/games/inundo/rules/covers.ts';
import { pointsOf } from '../../../../src/games/inundo/rules/points.ts';
import { upkeepDue } from '../../../../src/games/inundo/rules/upkeep.ts';
import { ScriptedGame } from '../support/scripted-game.js';
import { advantage, card, effect, houses, measure } from '../support/tiny-pack.js';

const wall = measure('wall', {
  price: 4,
  capacity: [9],
  reach: { sources: ['river'], houses: [] },
});
const pond = measure('pond', {
  kind: 'ecological',
  capacity: [4],
  reach: { sources: ['stream'], houses: [] },
});

const withEvent = (...effects) =>
  new ScriptedGame(
    {
      measures: [wall, pond],
      events: [card('event', effects)],
      advantages: [advantage('a', []), advantage('b', [])],
      hardTimes: [card('drought', [effect('tokens', 2), effect('price', 1)])],
    },
    { villages: 1 },
  );
const withMeasure = (effects, rest) =>
  new ScriptedGame({ measures: [measure('own', { effects, ...rest })] }).build('own');
const capacities = (game) => coversOf(game.state, game.village()).map(({ capacity }) => capacity);
const prices = (game) => [0, 1].map((index) => priceOf(game.state, game.village(), index));
const points = (game) => pointsOf(game.state.pack, game.village());

const CASES = {
  gold() {
    expect(withEvent(effect('gold', 3)).village().gold).to.equal(13);
    expect(withEvent(effect('gold', -30)).village().gold).to.equal(0);
  },
  tokens() {
    expect(points(withEvent(effect('tokens', 2)))).to.include({ tokens: -2, total: -2 });
    expect(withEvent(effect('tokens', -1)).village().tokens).to.equal(0);
  },
  points() {
    expect(points(withEvent(effect('points', 3)))).to.include({ otherCards: 3, total: 3 });
  },
  income() {
    const game = withMeasure([effect('income', 2)]);
    expect(game.village().gold).to.equal(8);
    expect(game.until('build', 2).village().gold).to.equal(8 + 5 + 2);
    const neglected = withMeasure([effect('income', 2)], { upkeep: 1 }).until('build', 3);
    expect(neglected.village().gold).to.equal(8 + 5 + 2 + 5);
  },
  upkeep() {
    const bills = (change) => {
      const game = withMeasure([change], { upkeep: 2 }).until('damage').pass();
      return upkeepDue(game.state, game.village()).map(({ cost }) => cost);
    };
    expect(bills(effect('upkeep', -1, { kind: 'technical' }))).to.eql([1]);
    expect(bills(effect('upkeep', -1, { kind: 'ecological' }))).to.eql([2]);
    expect(bills(effect('upkeep', -5))).to.eql([]);
  },
  price() {
    expect(prices(withEvent(effect('price', -1, { kind: 'technical' })))).to.eql([3, 2]);
    expect(prices(withEvent(effect('price', -3)))).to.eql([1, 0]);
  },
  capacity() {
    const after = (change) => capacities(withEvent(change).build('wall', 'pond'));
    expect(after(effect('capacity', 2, { kind: 'ecological' }))).to.eql([9, 6]);
    expect(after(effect('capacity', -2, { source: 'river' }))).to.eql([7, 4]);
    expect(after(effect('capacity', -5))).to.eql([4, 0]);
  },
  effectiveness() {
    const game = withEvent(effect('effectiveness', 50, { kind: 'technical' })).build(
      'wall',
      'pond',
    );
    expect(capacities(game)).to.eql([4, 4]);
    expect(capacities(game.until('build', 2))).to.eql([9, 4]);
  },
  protect() {
    const game = withEvent(effect('protect', 2, { source: 'stream' })).build();
    const marking = (names) => game.refusal({ type: 'protect', seat: 0, houses: houses(names) });
    expect(marking('P1 P2')).to.equal(undefined);
    expect(marking('P1 P2 P3')).to.eql({ code: 'noCapacity', house: 77 });
    expect(marking('A1')).to.eql({ code: 'outOfReach', house: 0 });
  },
  relief() {
    expect(withMeasure([effect('relief', 4)]).flood(2)).to.include({ relief: 4, total: 6 });
    expect(withMeasure([effect('relief', 4)]).flood(6)).to.include({ relief: 1, total: 0 });
    const nearLimit = new ScriptedGame({
      villageEffects: [effect('relief', 4)],
      rules: { limit: 10 },
    });
    nearLimit.flood(2);
    expect(nearLimit.village().thrownOut).to.equal(null);
  },
  exposure() {
    const estate = () => withMeasure([effect('exposure', 3, { source: 'river' })]);
    expect([estate().flood(1).total, estate().flood(5).total]).to.eql([8, 5]);
  },
  overflow() {
    const blocked = () =>
      withEvent(effect('overflow', 1, { source: 'stream', houses: houses('N1 P1') }));
    expect(blocked().flood(5).flooded).to.eql(houses('N1 P'));
    expect(blocked().flood(1).flooded).to.eql(houses('A'));
  },
  insurance() {
    const game = withMeasure([effect('insurance', 4)]);
    expect(game.flood(3).total).to.equal(15);
    expect(game.village().gold).to.equal(8 + 3);
  },
  builds() {
    const limit = (game) => buildLimit(game.state, game.village());
    expect([1, -1, -3].map((change) => limit(withEvent(effect('builds', change))))).to.eql([
      3, 1, 0,
    ]);
  },
  swap() {
    const tables = { measures: [wall, pond], events: [card('fair', [effect('swap')])] };
    expect(new ScriptedGame(tables, { villages: 2 }).pass().pass().state.phase).to.equal('swap');
  },
  advantages() {
    expect(withEvent(effect('advantages', 2)).village().advantages).to.eql([0, 1]);
  },
  hardTimes() {
    const game = withEvent(effect('hardTimes'));
    expect(game.village().tokens).to.equal(2);
    expect(prices(game)).to.eql([5, 3]);
    expect(prices(game.until('build', 2))).to.eql([4, 2]);
  },
};

describe('card effects', () => {
  for (const type of Object.keys(EFFECT_SPECS)) it(type, () => CASES[type]());

  it('last one round on a one-off advantage, and for good on a lasting one', () => {
    const after = (duration) => {
      const bargain = advantage('bargain', [effect('price', -1), effect('points', 2)], duration);
      const tables = {
        measures: [wall, pond],
        advantages: [bargain],
        events: [card('gift', [effect('advantages')])],
      };
      const game = new ScriptedGame(tables).play({ type: 'advantage', seat: 0, advantage: 0 });
      return [prices(game)[0], prices(game.until('build', 2))[0], points(game).advantages];
    };
    expect(after('once')).to.eql([3, 4, 2]);
    expect(after('lasting')).to.eql([3, 3, 2]);
  });
});

describe('conditions', () => {
  function tokensInRoundTwo(condition) {
    const events = [card('quiet'), card('inspection', [effect('tokens', 2, { condition })])];
    const measures = [wall, pond, measure('dam')];
    const game = new ScriptedGame({ measures, events }, { villages: 2 });
    game.build('wall', 'dam').protect(houses('A')).flood(1);
    return game.pass().state.villages.map(({ tokens }) => tokens);
  }

  it('count once for each measure of a kind', () => {
    expect(tokensInRoundTwo({ type: 'per', kind: 'technical' })).to.eql([4, 0]);
  });

  it('bind only villages without a kind', () => {
    expect(tokensInRoundTwo({ type: 'without', kind: 'technical' })).to.eql([0, 2]);
  });

  it('bind only the worst hit', () => {
    expect(tokensInRoundTwo({ type: 'worstHit' })).to.eql([0, 2]);
  });
});
