import { expect } from 'chai';
import fc from 'fast-check';
import { gameOf, historyOf, rules, stateOf } from '../../../../src/games/babinsky/game.ts';
import { recordKind } from '../../../../src/games/babinsky/race.record.ts';
import * as options from '../../../../src/games/babinsky/rules/options.ts';
import { nextRoll, starter } from '../../../../src/games/babinsky/rules/setup.ts';
import { STANDARD_DECK } from '../../../../src/games/babinsky/rules/standard.ts';
import { runners, viewOf } from '../../../../src/games/babinsky/rules/state.ts';
import { sum } from '../../../../src/common/lists.ts';
import { randomStream } from '../../../../src/common/random.ts';
import { unwrap } from '../../../../src/common/result.ts';
import { finishedRace, newRace } from '../races.js';
import { planUndo } from '../../../../src/engine/play.ts';

const MOST_ACTIONS = 900;

function everyAction(seed, state) {
  if (state.status === 'won') return [{ type: 'playOn' }];
  const view = viewOf(state);
  return [
    ...(view.turn.phase === 'roll' ? [nextRoll(seed, state)] : options.legalMoves(view)),
    ...(options.canChooseDie(view) ? [3, 6].map((die) => ({ type: 'choose', die })) : []),
    ...options.bananaTargets(view).map((target) => ({ type: 'banana', target })),
    ...(options.canPass(view) ? [{ type: 'pass' }] : []),
  ];
}

/** Any legal action at all, which reaches corners that the computer avoids. */
function playAtRandom([seed, players, pawnsEach]) {
  const stream = randomStream(seed, 'whims');
  const race = newRace(seed, { names: Array(players).fill(''), pawnsEach });
  const actions = [];
  for (let state = stateOf(race); !rules.isOver(state) && actions.length < MOST_ACTIONS;) {
    actions.push(stream.pick(everyAction(seed, state)));
    state = unwrap(rules.apply(state, actions.at(-1)));
  }
  return { ...race, actions };
}

function forAllRaces(check) {
  const tables = fc.tuple(
    fc.string(),
    fc.integer({ min: 2, max: 4 }),
    fc.integer({ min: 1, max: 4 }),
  );
  const property = fc.property(tables, (table) => void check(playAtRandom(table)));
  fc.assert(property, { numRuns: 20, seed: 7 });
}

describe('Babinský: any race', () => {
  it('keeps its 32 cards, and never a guard in a hand', () => {
    const cards = STANDARD_DECK.toSorted().join();
    forAllRaces((race) => {
      for (const { deck, hands } of historyOf(race)) {
        expect([...deck, ...hands.flat()].sort().join()).to.equal(cards);
        expect(hands.flat()).not.to.include('guard');
      }
    });
  });

  it('keeps all pawns, one to a space and none on a guard', () => {
    forAllRaces((race) => {
      const { players, pawnsEach } = race.setup;
      for (const { board, pawns } of historyOf(race)) {
        const spaces = runners(pawns).map(({ runner }) => runner.space);
        const free = new Set(spaces.filter((one) => /plain|card/.test(board.spaces[one].kind)));
        const others = pawns
          .flat()
          .filter((pawn) => pawn.where === 'out' || board.cells[pawn.cell]);
        expect(free.size + others.length).to.equal(players.length * pawnsEach);
      }
    });
  });

  it('keeps the players’ and the bank’s money at zero', () => {
    forAllRaces((race) => {
      for (const { balances, bank } of historyOf(race)) expect(sum(balances) + bank).to.equal(0);
    });
  });

  it('replays from its file without the seed', () => {
    forAllRaces((race) => {
      const copy = unwrap(recordKind.read(JSON.parse(JSON.stringify({ ...race, seed: '?' })), 1));
      expect(stateOf(copy)).to.eql(stateOf(race));
    });
  });

  it('rolls the same dice after an undo', () => {
    forAllRaces((race) => {
      const index = race.actions.findLastIndex(({ type }) => type === 'roll');
      expect(
        nextRoll(race.seed, stateOf({ ...race, actions: race.actions.slice(0, index) })),
      ).to.eql(race.actions[index]);
    });
  });

  it('is started by the highest roll, with ties rolled again', () => {
    const property = fc.property(fc.string(), (seed) => {
      const race = newRace(seed, { names: ['', '', '', ''] });
      const leaders = race.setup.opening.map((dice) =>
        dice.map((die) => die === Math.max(...dice)),
      );
      const rollers = race.setup.opening.map((dice) => dice.map(Boolean));
      expect(rollers).to.eql([[true, true, true, true], ...leaders.slice(0, -1)]);
      expect(leaders.at(-1)).to.eql([0, 1, 2, 3].map((seat) => seat === starter(race.setup)));
      expect(stateOf(race).turn.seat).to.equal(starter(race.setup));
    });
    fc.assert(property, { numRuns: 50, seed: 7 });
  });
});

describe('Babinský: undo', () => {
  const undoPoint = (race) => planUndo(gameOf(race))?.played.moves.length ?? -1;

  it('goes back to the last thing that a person did', () => {
    const start = newRace('undo');
    const actions = [{ type: 'roll', die: 1 }, { type: 'pass' }, { type: 'roll', die: 2 }];
    expect([undoPoint(start), undoPoint({ ...start, actions })]).to.eql([-1, 0]);
  });

  it('has nothing to take back from the computer', () => {
    expect(undoPoint(finishedRace('undo', { isComputer: true }))).to.equal(-1);
  });
});
