import { expect } from 'chai';
import { FIRST_TIME, LAST_TIME } from '../../../../../src/games/inundo/screens/board/water-flow.ts';
import fc from 'fast-check';
import { ALL_HOUSES } from '../../../../../src/games/inundo/pack/houses.ts';
import { standardPack } from '../../../../../src/games/inundo/pack/shipped-packs.ts';
import { SOURCES } from '../../../../../src/games/inundo/pack/vocabulary.ts';
import { housePoint } from '../../../../../src/games/inundo/screens/board/layout.ts';
import { WaterSheet } from '../../../../../src/games/inundo/screens/board/water-sheet.ts';

const context = document.createElement('canvas').getContext('2d');

function wetAt(sheet, time) {
  const shore = new Path2D(sheet.bandsAt(time)[0]);
  return ALL_HOUSES.filter((house) =>
    context.isPointInPath(shore, ...housePoint(house), 'evenodd'),
  );
}

describe('the sheet of flood water', () => {
  it('rises from no house to every house of any list', () => {
    const floods = fc.tuple(fc.constantFrom(...SOURCES), fc.subarray([...ALL_HOUSES]));
    const property = fc.property(floods, ([source, houses]) => {
      const water = Object.fromEntries(
        SOURCES.map((each) => [each, each === source ? houses : []]),
      );
      const sheet = new WaterSheet(water);
      expect(wetAt(sheet, FIRST_TIME)).to.eql([]);
      expect(wetAt(sheet, LAST_TIME)).to.include.members(houses);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('leaves dry every house that a shipped flood does not list', () => {
    for (const { houses, year, die } of standardPack().floods) {
      const listed = [...new Set(Object.values(houses).flat())];
      expect(wetAt(new WaterSheet(houses), LAST_TIME), `${year}.${die}`).to.have.members(listed);
    }
  });
});
