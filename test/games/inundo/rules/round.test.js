import { expect } from 'chai';
import { coversOf } from '../../../../src/games/inundo/rules/covers.ts';
import { pointsOf } from '../../../../src/games/inundo/rules/points.ts';
import { decisionFor, forcedMove } from '../../../../src/games/inundo/rules/turns.ts';
import { ScriptedGame } from '../support/scripted-game.js';
import { advantage, card, effect, houses, measure } from '../support/tiny-pack.js';

const eight = [...'abcdefgh'].map((id) => measure(id));
const capacities = (game) => coversOf(game.state, game.village()).map(({ capacity }) => capacity);

describe('the subsidy', () => {
  it('is 10 gold in round 1 and 5 in each later round', () => {
    const game = new ScriptedGame();
    expect(game.village().gold).to.equal(10);
    expect(game.until('build', 3).village().gold).to.equal(20);
  });
});

describe('the draft', () => {
  it('goes clockwise from the leader twice, is free, and discards leftovers', () => {
    const game = new ScriptedGame({ measures: eight }, { villages: 3 });
    expect(game.state.pickOrder).to.eql([0, 1, 2, 0, 1, 2]);
    game.until('build');
    expect(game.state.villages.map(({ hand }) => hand)).to.eql([
      [0, 3],
      [1, 4],
      [2, 5],
    ]);
    expect(game.village().gold).to.equal(10);
    expect(game.state.draft).to.eql([]);
  });

  it('refuses a pick out of turn, and a card that is taken', () => {
    const game = new ScriptedGame({ measures: eight }, { villages: 2 }).pass();
    expect(game.refusal({ type: 'pick', seat: 0, slot: 1 })).to.eql({ code: 'notNow' });
    expect(game.refusal({ type: 'pick', seat: 1, slot: 0 })).to.eql({ code: 'noSuchCard' });
  });

  it('leaves no choice of the last card', () => {
    const game = new ScriptedGame({ measures: eight.slice(0, 2) });
    expect(forcedMove(game.state, 0)).to.equal(null);
    expect(forcedMove(game.pass().state, 0)).to.eql({ type: 'pick', seat: 0, slot: 1 });
  });

  it('lets a brisk village build once it has picked, unless the round has swaps', () => {
    const afterThreePicks = (events) =>
      new ScriptedGame({ measures: eight, events }, { villages: 2, brisk: true })
        .pass()
        .pass()
        .pass().state;
    expect(decisionFor(afterThreePicks([]), 0)).to.equal('build');
    expect(decisionFor(afterThreePicks([card('fair', [effect('swap')])]), 0)).to.equal(null);
  });
});

describe('the leader', () => {
  const wall = measure('wall', { capacity: [5] });

  it('has the most flooded houses, and among equals sits first from the first leader', () => {
    const game = new ScriptedGame({ measures: [wall] }, { villages: 3 });
    game.build('wall').protect(houses('A')).flood(1);
    expect(game.pass().state.leader).to.equal(1);
  });

  it('is never a mayor who was thrown out', () => {
    const game = new ScriptedGame(
      { measures: [wall], rules: { limit: 10 } },
      { villages: 2, playOn: true },
    );
    game.build('wall').protect(houses('A')).flood(2);
    expect(game.pass().state.leader).to.equal(0);
  });
});

describe('building', () => {
  const measures = [
    measure('a', { price: 6, sets: [1, 2] }),
    measure('b', { price: 5 }),
    measure('c', { price: 0, sets: [2] }),
  ];
  const build = (game, ...ids) => ({ type: 'build', seat: 0, measures: game.cards(...ids) });

  it('pays for the measure and keeps the rest in hand', () => {
    const village = new ScriptedGame({ measures }).build('a').village();
    expect(village).to.deep.include({ gold: 4, hand: [1] });
  });

  it('says what is too expensive, too many, not held or already in play', () => {
    const game = new ScriptedGame({ measures }).until('build');
    expect(game.refusal(build(game, 'a', 'b'))).to.eql({ code: 'tooExpensive', price: 5, gold: 4 });
    expect(game.refusal(build(game, 'c'))).to.eql({ code: 'noSuchCard' });
    game.build('a').until('build', 2);
    expect(game.refusal(build(game, 'a'))).to.eql({ code: 'alreadyInPlay' });
    expect(game.refusal(build(game, 'a', 'b', 'c'))).to.eql({ code: 'tooManyBuilds', limit: 2 });
  });

  it('happens in any seat order', () => {
    const game = new ScriptedGame({ measures: eight }, { villages: 2 }).until('build');
    expect(game.pass(1).pass(1).pass(0).pass(0).state.phase).to.equal('flood');
  });
});

describe('ageing', () => {
  it('protects 4 houses in the round of building, and 8 from then on', () => {
    const game = new ScriptedGame({
      measures: [measure('river', { capacity: [4, 8], sets: [3] })],
    });
    game.until('build', 3).build('river');
    expect([3, 4, 5].flatMap((round) => capacities(game.until('build', round)))).to.eql([4, 8, 8]);
  });

  it('ends a measure after its lifetime; it still scores, and may be built again', () => {
    const crop = measure('crop', { capacity: [3], lifetime: 2, green: 2, sets: [1, 3] });
    const game = new ScriptedGame({ measures: [crop] }).build('crop');
    expect(capacities(game.until('build', 2))).to.eql([3]);
    expect(capacities(game.until('build', 3))).to.eql([]);
    expect(capacities(game.build('crop'))).to.eql([3]);
    expect(pointsOf(game.state.pack, game.village()).green).to.equal(4);
  });
});

describe('upkeep', () => {
  const atUpkeep = (rest) =>
    new ScriptedGame({ measures: [measure('wall', { capacity: [7], upkeep: 2, ...rest })] })
      .build('wall')
      .until('upkeep', 2);
  const pay = { type: 'upkeep', seat: 0, pay: [0] };

  it('is paid after the subsidy, from the round after building', () => {
    const game = atUpkeep().play(pay);
    expect(game.village().gold).to.equal(10 - 2 + 5 - 2);
    expect(capacities(game)).to.eql([7]);
  });

  for (const [neglect, unpaid, paidAgain] of [
    ['idle', [0], [7]],
    ['half', [3], [7]],
    ['ends', [], []],
  ]) {
    it(`left unpaid, does what "${neglect}" says`, () => {
      const game = atUpkeep({ neglect }).pass();
      expect(capacities(game)).to.eql(unpaid);
      game.until('damage').pass();
      if (game.state.phase === 'upkeep') game.play(pay);
      expect(capacities(game)).to.eql(paidAgain);
    });
  }

  it('allows no debt', () => {
    const game = atUpkeep({ upkeep: 20 });
    expect(game.refusal(pay)).to.eql({ code: 'tooExpensive', price: 20, gold: 13 });
    expect(forcedMove(game.state, 0)).to.eql({ ...pay, pay: [] });
  });
});

describe('swapping', () => {
  const events = [card('fair', [effect('swap')])];
  const offered = () =>
    [0, 1, 2].reduce(
      (game, seat) => game.play({ type: 'offer', seat, measure: seat }),
      new ScriptedGame({ measures: eight, events }, { villages: 3 }).until('swap'),
    );
  const handsAfter = (acceptances) =>
    acceptances
      .reduce((game, from, seat) => game.play({ type: 'accept', seat, from }), offered())
      .state.villages.map(({ hand }) => hand);

  it('happens only when the event allows it', () => {
    const game = new ScriptedGame({ measures: eight }, { villages: 2 }).until('build');
    expect(game.refusal({ type: 'offer', seat: 0, measure: 0 })).to.eql({ code: 'notNow' });
  });

  it('is one for one between two villages that accept each other', () => {
    expect(handsAfter([[2, 1], [0], [0]])).to.eql([
      [3, 2],
      [1, 4],
      [5, 0],
    ]);
  });

  it('changes nothing when acceptance is one-sided', () => {
    expect(handsAfter([[1], [2], [0]])).to.eql([
      [0, 3],
      [1, 4],
      [2, 5],
    ]);
  });
});

describe('advantages', () => {
  const draw = card('draw', [effect('advantages')]);
  const play = { type: 'advantage', seat: 0, advantage: 0 };
  const tables = (duration) => ({
    events: [draw, draw],
    advantages: [advantage('gift', [], duration)],
  });

  it('can be played until the marks are confirmed', () => {
    const game = new ScriptedGame(tables()).build();
    expect(game.refusal(play)).to.equal(undefined);
    expect(game.protect([]).refusal(play)).to.eql({ code: 'notNow' });
    expect(game.until('damage').refusal(play)).to.eql({ code: 'notNow' });
  });

  it('are reshuffled from the discards, which lasting ones never join', () => {
    const redrawn = (duration) =>
      new ScriptedGame(tables(duration)).play(play).until('build', 2).village().advantages;
    expect(redrawn('once')).to.eql([0]);
    expect(redrawn('lasting')).to.eql([]);
  });
});

describe('damage', () => {
  it('counts each unmarked house anew in every round', () => {
    const game = new ScriptedGame({ measures: [measure('wall', { capacity: [3] })] });
    expect(game.build('wall').protect(houses('A1 A2 P1')).flood(2).total).to.equal(8);
    expect(game.pass().flood(2).total).to.equal(10);
    expect(game.village().flooded).to.equal(18);
  });

  for (const [limit, thrownOut] of [
    [10, { round: 1, flooded: 10 }],
    [11, null],
  ]) {
    it(`of 10 ${thrownOut ? 'throws the mayor out' : 'is survived'} with a limit of ${limit}`, () => {
      const game = new ScriptedGame({ rules: { limit } });
      game.flood(2);
      expect(game.village().thrownOut).to.eql(thrownOut);
      expect(game.pass().state.phase).to.equal(thrownOut ? 'over' : 'build');
    });
  }

  it('goes on for a thrown-out village only with the play-on switch', () => {
    const floodedAfter = (playOn) => {
      const tables = { measures: [measure('wall', { capacity: [5] })], rules: { limit: 10 } };
      const game = new ScriptedGame(tables, { villages: 2, playOn });
      game.build('wall').protect(houses('A')).flood(2);
      game.pass().flood(6);
      return game.village(1).flooded;
    };
    expect([floodedAfter(false), floodedAfter(true)]).to.eql([10, 11]);
  });
});

describe('the length of a game', () => {
  it('is six rounds, or four with its own limit in the short game', () => {
    expect(new ScriptedGame().until('over').state.history).to.have.length(6);
    expect(new ScriptedGame({}, { short: true }).until('over').state.history).to.have.length(4);
    const strict = new ScriptedGame({ rules: { shortLimit: 2 } }, { short: true }).until('over');
    expect(strict.village().thrownOut).to.eql({ round: 2, flooded: 2 });
  });

  it('can be cut short by the teacher, who may take that back', () => {
    const called = () =>
      new ScriptedGame().until('build', 2).play({ type: 'callElection', isCalled: true });
    expect(called().until('over').state.history).to.have.length(2);
    const takenBack = called().play({ type: 'callElection', isCalled: false });
    expect(takenBack.until('over').state.history).to.have.length(6);
  });
});

describe('remarks', () => {
  it('correct gold and tokens, but not below zero', () => {
    const game = new ScriptedGame().play({ type: 'adjust', seat: 0, gold: -3, tokens: 2 });
    expect(game.village()).to.include({ gold: 7, tokens: 2 });
    expect(game.refusal({ type: 'adjust', seat: 0, gold: -8, tokens: 0 })).to.eql({
      code: 'badValue',
    });
  });

  it('allow one prediction a year, and keep its round', () => {
    const reflect = { type: 'reflect', seat: 0, prediction: 7, reason: 'cheap' };
    const game = new ScriptedGame().play(reflect).until('build', 2);
    expect(game.refusal(reflect)).to.eql({ code: 'notNow' });
    game.until('build', 3).play(reflect);
    expect([...game.state.remarks].map(({ round }) => round)).to.eql([1, 3]);
  });
});
