import { expect } from 'chai';
import fc from 'fast-check';
import { range, sum } from '../../../../src/common/lists.ts';
import { SOURCES } from '../../../../src/games/inundo/pack/vocabulary.ts';
import { coversOf } from '../../../../src/games/inundo/rules/covers.ts';
import { damageOf } from '../../../../src/games/inundo/rules/damage.ts';
import {
  bestMarks,
  checkMarks,
  keptMarks,
  markableHouses,
  markLimit,
} from '../../../../src/games/inundo/rules/protection.ts';
import { ScriptedGame } from '../support/scripted-game.js';
import { houses, measure, tinyPack } from '../support/tiny-pack.js';

const SMALL = range(7);
const ALL_SETS = range(2 ** SMALL.length).map((bits) =>
  SMALL.filter((house) => (bits >> house) & 1),
);
const smallCovers = fc.array(
  fc.record({
    capacity: fc.integer({ min: 1, max: 3 }),
    houses: fc.subarray(SMALL, { minLength: 1 }),
  }),
  { minLength: 1, maxLength: 4 },
);

/** Tries every way of giving the marks to the covers. */
function isLegalByBruteForce(covers, [house, ...rest]) {
  if (house === undefined) return true;
  return covers.some(
    (cover, index) =>
      cover.capacity > 0 &&
      cover.houses.includes(house) &&
      isLegalByBruteForce(covers.with(index, { ...cover, capacity: cover.capacity - 1 }), rest),
  );
}

describe('marks', () => {
  it('are legal exactly when some assignment to measures exists', () => {
    const property = fc.property(smallCovers, (covers) => {
      const legal = ALL_SETS.filter((marks) => isLegalByBruteForce(covers, marks));
      expect(ALL_SETS.filter((marks) => checkMarks(covers, marks).ok)).to.eql(legal);
      expect(markLimit(covers)).to.equal(Math.max(...legal.map(({ length }) => length)));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('placed by the app equal the best of all legal sets', () => {
    const dry = Object.fromEntries(SOURCES.map((source) => [source, []]));
    const sixFloods = fc.array(fc.subarray(SMALL), { minLength: 6, maxLength: 6 });
    const property = fc.property(smallCovers, sixFloods, (covers, reached) => {
      const floods = tinyPack().floods.map((flood) => ({
        ...flood,
        houses: { ...dry, river: reached[flood.die - 1] },
      }));
      const measures = covers.map(({ capacity, houses }, index) =>
        measure(`m${index}`, { price: 0, capacity: [capacity], reach: { sources: [], houses } }),
      );
      const game = new ScriptedGame({ floods, measures, rules: { picks: 4, builds: 4 } });
      const { state } = game.build(...measures.map(({ id }) => id));
      const harm = (marks) =>
        sum(range(6).map((index) => damageOf(state, game.village(), index + 1, marks).total));
      const best = bestMarks(state, game.village());
      const legal = ALL_SETS.filter((marks) => isLegalByBruteForce(covers, marks));
      expect(isLegalByBruteForce(covers, best)).to.equal(true);
      expect(harm(best)).to.equal(Math.min(...legal.map(harm)));
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });

  it('move between measures to make room for a new one', () => {
    const covers = [
      { capacity: 1, houses: houses('A1 B1') },
      { capacity: 1, houses: houses('A1') },
    ];
    expect(markableHouses(covers, houses('A1'))).to.eql(houses('B1'));
  });

  it('refuse the same house twice', () => {
    expect(checkMarks([{ capacity: 2, houses: [0] }], [0, 0]).error).to.eql({ code: 'badValue' });
  });

  it('are kept where still legal, giving up the safest houses', () => {
    const game = new ScriptedGame({ measures: [measure('bags', { capacity: [3, 2] })] });
    const { state } = game.build('bags').protect(houses('A5 B1 O1')).until('build', 2);
    expect(coversOf(state, game.village())[0].capacity).to.equal(2);
    expect(keptMarks(state, game.village())).to.eql(houses('A5 B1'));
  });
});
