import { expect } from 'chai';
import fc from 'fast-check';
import * as v from 'valibot';
import { range, sumBy } from '../../../../src/common/lists.ts';
import { randomStream } from '../../../../src/common/random.ts';
import { standardPack } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { apply, replay } from '../../../../src/games/inundo/rules/apply.ts';
import { moveSchema, setupSchema } from '../../../../src/games/inundo/rules/move-schema.ts';
import { viewFor } from '../../../../src/games/inundo/rules/view.ts';
import { randomGame } from '../support/random-game.js';

const pack = standardPack();
const choices = fc.record({
  villages: fc.integer({ min: 1, max: 4 }),
  short: fc.boolean(),
  playOn: fc.boolean(),
  brisk: fc.boolean(),
});
const sorted = (cards) => cards.toSorted((a, b) => a - b);
const snapshot = (state) => JSON.stringify({ ...state, pack: null });

function inRandomGames(check, numRuns = 100) {
  const property = fc.property(fc.nat(), choices, (code, variant) => {
    check(randomGame(pack, `game ${code}`, variant));
  });
  fc.assert(property, { seed: 3, numRuns });
}

describe('random legal games', () => {
  it('end, with gold never negative and always equal to the ledger', () => {
    inRandomGames(({ states, state }) => {
      expect(state.phase).to.equal('over');
      const isSound = ({ gold, ledger }) =>
        gold >= 0 && gold === sumBy(ledger, ({ amount }) => amount);
      expect(states.flatMap(({ villages }) => villages).every(isSound)).to.equal(true);
    });
  });

  it('conserve measures: what was picked is in a hand or built', () => {
    inRandomGames(({ states, moves, state }) => {
      const picked = moves.flatMap((move, index) =>
        move.type === 'pick' ? [states[index].draft[move.slot].measure] : [],
      );
      const owned = state.villages.flatMap(({ hand, built }) => [
        ...hand,
        ...built.map(({ measure }) => measure),
      ]);
      expect(sorted(owned)).to.eql(sorted(picked));
    });
  });

  it('conserve advantages: each is in the deck, the discards, a hand or in play', () => {
    const isLasting = (card) => pack.advantages[card].duration === 'lasting';
    inRandomGames(({ states }) => {
      for (const { secrets, villages } of states) {
        const owned = villages.flatMap(({ advantages, played }) => [
          ...advantages,
          ...played.map(({ advantage }) => advantage).filter(isLasting),
        ]);
        const all = sorted([...secrets.advantageDeck, ...secrets.advantageDiscards, ...owned]);
        expect(all.join()).to.equal(range(pack.advantages.length).join());
      }
    });
  });

  it('replay to the same state from their stored form', () => {
    inRandomGames(({ setup, moves, state }) => {
      const stored = JSON.parse(JSON.stringify({ setup, moves }));
      const states = replay(
        pack,
        v.parse(setupSchema, stored.setup),
        v.parse(v.array(moveSchema), stored.moves),
      );
      expect(snapshot(states.value.at(-1))).to.equal(snapshot(state));
    });
  });

  it('are never changed by a move, legal or not', () => {
    let refusals = 0;
    inRandomGames(({ states, moves }) => {
      const random = randomStream('strays', String(moves.length));
      for (const state of states) {
        const before = snapshot(state);
        const stray = { ...random.pick(moves), seat: random.int(0, 3) };
        if (!apply(state, stray).ok) refusals++;
        expect(snapshot(state) === before).to.equal(true);
      }
    }, 20);
    expect(refusals).to.be.above(500);
  });

  it('show a seat its own hand and no secret', () => {
    inRandomGames(({ states }) => {
      for (const state of states) {
        const view = viewFor(state, 0);
        expect(view.villages[0]).to.equal(state.villages[0]);
        const others = snapshot({ ...view, villages: view.villages.slice(1) });
        expect(/"(secrets|deal|ballots)"|"hand":\[\d|"advantages":\[\d/.test(others)).to.equal(
          false,
        );
      }
    }, 20);
  });

  it('meet the same floods and events with the same code, whatever is chosen', () => {
    const met = (variant) =>
      randomGame(pack, 'same code', { playOn: true, ...variant })
        .state.history.slice(0, 4)
        .map(({ die, event, hardTime }) => [die, event, hardTime]);
    expect(met({ villages: 1, short: true })).to.eql(met({ villages: 4, brisk: true }));
  });
});
