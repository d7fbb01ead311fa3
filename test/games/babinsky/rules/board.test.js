import { expect } from 'chai';
import { CARDS } from '../../../../src/games/babinsky/rules/cards.ts';
import { checkBoard } from '../../../../src/games/babinsky/rules/check-board.ts';
import { mapRows, parseBoard } from '../../../../src/games/babinsky/rules/parse-board.ts';
import { STANDARD_DECK, STANDARD_MAP } from '../../../../src/games/babinsky/rules/standard.ts';
import { boardOf } from '../tiny.js';

const MAP = STANDARD_MAP.join('\n');
const fortress = boardOf(MAP);
const faults = (map) => checkBoard(boardOf(map)).map(({ code }) => code);

describe('Babinský: the fortress', () => {
  it('has only T-junctions, a way out from every space and heading, and no favoured colour', () => {
    expect(checkBoard(fortress)).to.eql([]);
  });

  it('has two gates, two exits for each tool and five bone cells', () => {
    const { spaces, cells } = fortress;
    const tools = spaces.flatMap(({ sideExit }) => sideExit?.tool ?? []);
    expect(tools).to.have.members(['rope', 'rope', 'pickaxe', 'pickaxe']);
    expect(spaces.filter(({ kind }) => kind === 'freedom')).to.have.length(2);
    expect(spaces.map(({ kind }) => kind)).to.include.members(['guard', 'card']);
    expect(cells.filter(({ kind }) => kind === 'bones')).to.have.length(5);
  });

  it('starts every colour once in each corner', () => {
    const starts = fortress.cells.filter(({ owner }) => owner);
    const corners = starts.map(
      ({ x, y, owner }) => `${owner.seat} ${x < fortress.width / 2} ${y < fortress.height / 2}`,
    );
    expect([starts.length, new Set(corners).size]).to.eql([16, 16]);
  });

  it('comes with 32 cards of nine kinds', () => {
    expect(STANDARD_DECK).to.have.length(32).and.include.members(CARDS);
  });
});

describe('Babinský: checking a board', () => {
  const FAULTY = [
    ['crossing', '# E #\nE o E\n# E #'],
    ['deadEnd', 'E o o'],
    ['noWayOut', 'o o o\no # o\no o o'],
    ['badDoor', '# Cv #\nE G E'],
    ['badDoor', '# Cv #\nE o E\n# E #'],
    ['noPrison', '# r1v #\nE o E'],
    ['noStartingCell', MAP.replace('r1v', '#')],
    ['colourFavoured', MAP.replace('r1v', 'r2v').replace('r2^', 'r1^')],
  ];
  for (const [code, map] of FAULTY) it(`finds ${code}`, () => expect(faults(map)).to.include(code));

  it('names the tile that it cannot read', () => {
    expect(parseBoard(mapRows('E o\no ?')).error).to.eql({ code: 'unknownTile', x: 1, y: 1 });
    expect(parseBoard(mapRows('C^ o')).error).to.eql({ code: 'pointsAtNoSpace', x: 0, y: 0 });
  });
});
