import { expect } from 'chai';
import { rules } from '../../../../src/games/babinsky/game.ts';
import { decide } from '../../../../src/games/babinsky/bots/computer.ts';
import { apply } from '../../../../src/games/babinsky/rules/apply.ts';
import { initialState, nextRoll } from '../../../../src/games/babinsky/rules/setup.ts';
import { viewOf } from '../../../../src/games/babinsky/rules/state.ts';
import { range } from '../../../../src/common/lists.ts';
import { randomStream } from '../../../../src/common/random.ts';
import { newRace } from '../races.js';
import { movesIn, PASS, play, position, team } from '../tiny.js';

describe('Babinský: the computer', () => {
  // prettier-ignore
  const CHOICES = [
    ['leaves when it can', { own: ['25>', '10>'], dice: [3] }, 'out 10>'],
    ['keeps off a guard', { own: ['9<', '20>'], dice: [2] }, '9< 22>'],
    ['spares its own pawn', { own: ['10>', '12>'], dice: [2] }, '10> 14>'],
    ['captures a rival', { own: ['10>', '20>'], rivals: [['22>']], dice: [2] }, '10> 22>'],
    ['takes a side exit', { own: ['8>', '20>'], hand: ['rope'], dice: [2] }, 'out 20>'],
    ['uses a key and heads for the near gate', { own: ['cell 5'], hand: ['key'], dice: [1] }, '4<'],
  ];
  for (const [habit, given, expected] of CHOICES) {
    it(habit, () => {
      const state = position(given);
      expect(team(play(state, decide(viewOf(state))))).to.equal(expected);
    });
  }

  it('wins with the 1–6 card', () => {
    const view = viewOf(position({ own: ['24>'], hand: ['choice'] }));
    expect(decide(view)).to.eql({ type: 'choose', die: 4 });
  });

  it('trips a pawn on its heels', () => {
    const state = position({ own: ['27>'], rivals: [['24>']], hand: ['banana'], dice: [2] });
    expect(decide(viewOf(state))).to.eql({ type: 'banana', target: { seat: 1, pawn: 0 } });
  });

  it('is shown neither the deck nor other hands', () => {
    const state = position({ own: ['2>'], dice: [1], deck: ['guard'] });
    const other = { ...state, deck: ['key'], hands: [[], ['rope']] };
    expect(viewOf(other)).to.eql(viewOf(state));
  });

  it('beats a player who moves at random in three games out of four', () => {
    const { board } = initialState(newRace('').setup);
    const winners = range(100).map((game) => {
      const seed = `duel ${game}`;
      const stream = randomStream(seed, 'whims');
      const atRandom = (state) => {
        if (state.turn.phase === 'roll') return nextRoll(seed, state);
        return movesIn(state).length > 0 ? stream.pick(movesIn(state)) : PASS;
      };
      let state = initialState(newRace(seed, { pawnsEach: 4 }).setup, board);
      while (state.status === 'playing') {
        const action =
          state.turn.seat === 0
            ? rules.bot(rules.view(state, 0), stream, { seed }).move
            : atRandom(state);
        state = apply(state, action).value;
      }
      return state.escaped[0];
    });
    expect(winners.filter((seat) => seat === 0).length).to.be.at.least(75);
  });
});

describe('Babinský: what happens without asking a person', () => {
  // prettier-ignore
  const STEPS = [
    ['not the first roll', { own: ['10>'] }, undefined],
    ['the roll after a six', { own: ['10>'], dice: [6] }, 'roll'],
    ['the only move', { own: ['10>'], dice: [2] }, 'move'],
    ['a turn with nothing to do', { own: ['27>'], dice: [2] }, 'pass'],
    ['not a choice of pawn', { own: ['10>', '20>'], dice: [2] }, undefined],
    ['never a card', { own: ['cell 5'], hand: ['file'], dice: [3] }, undefined],
  ];
  for (const [step, given, type] of STEPS) {
    it(step, () => expect(rules.automatic(position(given), { seed: '' })?.type).to.equal(type));
  }
});
