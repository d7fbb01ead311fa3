import { expect } from 'chai';
import fc from 'fast-check';
import { LANGUAGES } from '../../../../src/common/language.ts';
import { randomStream } from '../../../../src/common/random.ts';
import { unwrap } from '../../../../src/common/result.ts';
import { decide } from '../../../../src/games/inundo/bots/decide.ts';
import { playOut } from '../../../../src/games/inundo/bots/play-out.ts';
import { describeReason, mayorSpeech } from '../../../../src/games/inundo/bots/wording.ts';
import { replay } from '../../../../src/games/inundo/rules/apply.ts';
import { createSetup, MAYOR_IDS } from '../../../../src/games/inundo/rules/setup.ts';
import { viewFor } from '../../../../src/games/inundo/rules/view.ts';
import { anyPack } from '../support/any-pack.js';
import { orderedSetup, ScriptedGame } from '../support/scripted-game.js';
import {
  advantage,
  card,
  effect,
  houses,
  measure,
  tinyPack,
  VILLAGE_IDS,
} from '../support/tiny-pack.js';

const ask = (state, mayor = 'planner', seat = 0) =>
  decide(viewFor(state, seat), mayor, randomStream('test', 'mayor'));
const say = (state, language, mayor) =>
  describeReason(ask(state, mayor).reason, state.pack, language);

function pickOf(measures, mayor) {
  const { state } = new ScriptedGame({ measures });
  return measures[state.draft[ask(state, mayor).move.slot].measure].id;
}

function playedBy(mayors, tables) {
  const pack = tinyPack(tables);
  const ordered = orderedSetup(pack, { villages: mayors.length, dice: [3, 3, 3, 3, 3, 3] });
  const seats = ordered.seats.map((seat, index) => ({ ...seat, mayor: mayors[index] }));
  return playOut(pack, { ...ordered, seats });
}

describe('computer mayors', () => {
  it('finish any pack with legal moves, and can word each of them', () => {
    const anyChoices = fc.record({
      code: fc.string(),
      short: fc.boolean(),
      playOn: fc.boolean(),
      brisk: fc.boolean(),
      seats: fc
        .array(fc.constantFrom(...MAYOR_IDS), { minLength: 1, maxLength: 4 })
        .map((mayors) =>
          mayors.map((mayor, seat) => ({ village: VILLAGE_IDS[seat], name: '', mayor })),
        ),
    });
    const seen = new Set();
    const playsWell = (pack, choices) => {
      const setup = createSetup(pack, choices);
      const { moves } = playOut(pack, setup);
      const states = unwrap(replay(pack, setup, moves));
      for (const [index, { type, seat }] of moves.entries()) {
        if (seat === undefined) continue;
        seen.add(type);
        const { reason } = ask(states[index], setup.seats[seat].mayor, seat);
        for (const language of LANGUAGES) {
          expect(describeReason(reason, pack, language)).to.match(/^(?!.*(undefined|NaN)).+\.$/);
        }
      }
    };
    fc.assert(fc.property(anyPack, anyChoices, playsWell), { seed: 1, numRuns: 80 });
    expect([...seen]).to.have.members([
      'upkeep',
      'advantage',
      'pick',
      'offer',
      'accept',
      'build',
      'protect',
      'ballot',
    ]);
  });

  it('refuse to move out of turn', () => {
    const { state } = new ScriptedGame({ measures: [measure('wall')] }, { villages: 2 });
    expect(() => ask(state, 'planner', 1)).to.throw('not waiting');
  });

  it('pick by their tastes', () => {
    const measures = [
      measure('wall', { capacity: [4] }),
      measure('marsh', { capacity: [4], kind: 'ecological' }),
      measure('brigade', { capacity: [5], kind: 'organisational' }),
    ];
    const picks = ['engineer', 'naturalist', 'planner'].map((mayor) => pickOf(measures, mayor));
    expect(picks).to.deep.equal(['wall', 'marsh', 'brigade']);
  });

  it('build nothing when idle, and what they can afford as novices', () => {
    const measures = [measure('cheap', { price: 1 }), measure('dear', { price: 11 })];
    const game = new ScriptedGame({ measures }).until('build');
    expect(ask(game.state, 'idle').move.measures).to.deep.equal([]);
    expect(ask(game.state, 'novice').move.measures).to.deep.equal(game.cards('cheap'));
  });

  it('vote for the better record', () => {
    const measures = [measure('wall', { capacity: [5], sets: [1, 1, 1] })];
    const { moves } = playedBy(['novice', 'idle', 'planner'], { measures });
    const move = moves.find(({ type, seat }) => type === 'ballot' && seat === 0);
    expect(move.ranking).to.deep.equal([2, 1]);
  });

  it('speak from their record', () => {
    const measures = [measure('wall', { capacity: [5], sets: [1, 1] })];
    const { state } = playedBy(['engineer', 'idle'], { measures });
    expect(mayorSpeech(viewFor(state, 0), 'en')).to.include(
      'We built 1 measure. Our strongest defence is “wall”. We kept the water out of 30 houses. No village had fewer houses flooded than our 60.',
    );
    expect(mayorSpeech(viewFor(state, 1), 'cs'))
      .to.include('Nic jsme nepostavili')
      .and.include('Voda přesto zaplavila 90 domů.');
  });
});

describe('the planner', () => {
  const wall = measure('wall', { capacity: [2] });
  const BETTER_THAN_WALL = {
    'a measure that grows': { capacity: [1, 3] },
    'green points': { capacity: [2], green: 1 },
    'a lower price': { capacity: [2], price: 1 },
    relief: { effects: [effect('relief', 3)] },
    'extra marks': { effects: [effect('protect', 3)] },
  };
  const WORSE_THAN_WALL = {
    'a reach that seldom floods': { capacity: [5], reach: { sources: [], houses: houses('O') } },
    'a short life': { capacity: [5], lifetime: 1 },
    'added exposure': { capacity: [3], effects: [effect('exposure', 2)] },
    'black points': { capacity: [2], black: 1 },
  };
  const later = measure('later', { price: 9, capacity: [3], sets: [2] });

  for (const [name, details] of Object.entries(BETTER_THAN_WALL)) {
    it(`values ${name}`, () => {
      expect(pickOf([wall, measure('other', details), later])).to.equal('other');
    });
  }

  for (const [name, details] of Object.entries(WORSE_THAN_WALL)) {
    it(`shuns ${name}`, () => {
      expect(pickOf([measure('other', details), wall, later])).to.equal('wall');
    });
  }

  it('gives the houses that it really expects to save as its reason', () => {
    // Three marks on row A, which four floods in six reach, for six rounds.
    const { state } = new ScriptedGame({ measures: [measure('wall', { capacity: [3] })] });
    expect(say(state, 'en')).to.equal('I’ll take “wall”. That should save about 12 houses in all.');
    expect(say(state, 'cs')).to.equal('Beru kartu „wall“. Celkem tím zachráním asi 12 domů.');
  });

  it('builds a useless measure when it completes the four kinds', () => {
    const measures = ['agricultural', 'ecological', 'organisational'].map((kind, index) =>
      measure(kind, { kind, capacity: [2], sets: [index + 1] }),
    );
    const folly = measure('folly', { sets: [6], black: 2 });
    const builds = (offered) =>
      playedBy(['planner'], { measures: offered }).state.villages[0].built.length;
    expect(builds([...measures, folly])).to.equal(4);
    expect(builds([...measures.slice(1), folly])).to.equal(2);
  });

  it('builds a discount before what it makes affordable', () => {
    const measures = [
      measure('dam', { price: 12, capacity: [8] }),
      measure('quarry', { price: 1, effects: [effect('price', -3)] }),
    ];
    const game = new ScriptedGame({ measures }).until('build');
    expect(ask(game.state).move.measures).to.deep.equal(game.cards('quarry', 'dam'));
  });

  it('pays only the upkeep that protects something', () => {
    const measures = [
      measure('folly', { upkeep: 1 }),
      measure('dam', { upkeep: 1, capacity: [5] }),
    ];
    const game = new ScriptedGame({ measures }).build('folly', 'dam').until('upkeep', 2);
    expect(ask(game.state).move.pay).to.deep.equal(game.cards('dam'));
    expect(say(game.state, 'en')).to.include('No upkeep for “folly”');
  });

  it('plays a lasting advantage at once, and keeps one that counts measures to the end', () => {
    const { state } = playedBy(['planner'], {
      measures: [wall],
      events: [card('luck', [effect('advantages', 2)]), ...[...'bcdef'].map((id) => card(id))],
      advantages: [
        advantage('praise', [
          effect('points', 1, { condition: { type: 'per', kind: 'technical' } }),
        ]),
        advantage('beavers', [effect('protect', 2)], 'lasting'),
      ],
    });
    expect(state.villages[0].played).to.deep.equal([
      { advantage: 1, round: 1 },
      { advantage: 0, round: 6 },
    ]);
  });

  it('offers its weakest card, and accepts only a better one', () => {
    const measures = [4, 3, 2, 1].map((size) => measure(`wall-${size}`, { capacity: [size] }));
    const events = [card('market', [effect('swap')])];
    const game = new ScriptedGame({ measures, events }, { villages: 2 }).until('swap');
    const offers = [0, 1].map((seat) => ask(game.state, 'planner', seat).move);
    expect(offers.map((offer) => offer.measure)).to.deep.equal(game.cards('wall-2', 'wall-1'));
    for (const offer of offers) game.play(offer);
    expect([0, 1].map((seat) => ask(game.state, 'planner', seat).move.from)).to.deep.equal([
      [],
      [0],
    ]);
  });
});
