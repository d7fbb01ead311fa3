import { expect } from 'chai';
import fc from 'fast-check';
import { range } from '../../../../../src/common/lists.ts';
import {
  COURSES,
  housePoint,
  letterPoint,
  nextInDirection,
  PLOT,
} from '../../../../../src/games/inundo/screens/board/layout.ts';
import { waterFlows } from '../../../../../src/games/inundo/screens/board/water-flow.ts';
import { ALL_HOUSES } from '../../../../../src/games/inundo/pack/houses.ts';
import { SOURCES } from '../../../../../src/games/inundo/pack/vocabulary.ts';

const PLOTS = [...ALL_HOUSES.map(housePoint), ...range(16).map(letterPoint)];

describe('the village’s layout', () => {
  it('gives each house and letter a plot that no other overlaps', () => {
    const overlaps = PLOTS.flatMap(([x, y], index) =>
      PLOTS.slice(index + 1).filter(([u, v]) => Math.abs(x - u) < PLOT && Math.abs(y - v) < PLOT),
    );
    expect(overlaps).to.eql([]);
  });

  it('lets the arrow keys lead from every plot to every other', () => {
    const arrows = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ];
    const moves = PLOTS.map((_, from) =>
      arrows.map((arrow) => nextInDirection(PLOTS, from, arrow)),
    );
    for (const start of PLOTS.keys()) {
      const visited = new Set([start]);
      for (const plot of visited) for (const next of moves[plot]) visited.add(next);
      expect(visited.size).to.equal(PLOTS.length);
    }
  });

  it('leads water to any list of houses, always from its source or a house already reached', () => {
    const floods = fc.tuple(fc.constantFrom(...SOURCES), fc.subarray([...ALL_HOUSES]));
    const property = fc.property(floods, ([source, houses]) => {
      const flows = waterFlows(
        Object.fromEntries(SOURCES.map((each) => [each, each === source ? houses : []])),
      );
      expect(flows.map(({ house }) => house)).to.have.members(houses);
      for (const { from, start, end } of flows) {
        const feeder = flows.find(({ house }) => housePoint(house) === from);
        if (!feeder) expect(COURSES[source]).to.include(from);
        expect(start).to.equal(feeder?.end ?? 0);
        expect(end).to.be.within(start, 1);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});
