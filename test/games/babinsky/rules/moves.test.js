import { expect } from 'chai';
import { cardsSpent, diceSpent } from '../../../../src/games/babinsky/rules/outcome.ts';
import { boardOf, movesIn, moveTo, position, results, team, TEE } from '../tiny.js';

const RING = boardOf(`
  # # Cv #
  # o o  o
  # o #  o
  # o o  o`);

const LONG_BAR = boardOf(`
  # Cv # # # # # E # #
  E o  o o o o o o o E`);

// prettier-ignore
const MOVES = [
  ['a pawn keeps its heading', { own: ['10>'], dice: [2] }, ['12>']],
  ['a pawn at a door goes either way', { own: ['17'], dice: [2] }, ['19>', '15<']],
  ['a pawn that only stopped at a door does not', { own: ['17>'], dice: [2] }, ['19>']],
  ['a bend to the right is followed', { board: TEE, own: ['3,2v'], dice: [2] }, ['2,3<']],
  ['a bend to the left is followed', { board: TEE, own: ['2,3>'], dice: [1] }, ['3,3^']],
  ['a bend is no junction', { board: TEE, own: ['3,3^'], dice: [1] }, ['3,2^']],
  ['along the bar from the left, straight on', { board: TEE, own: ['2>'], dice: [2] }, ['4>']],
  ['along the bar from the right, straight on', { board: TEE, own: ['4<'], dice: [2] }, ['2<']],
  ['up the stem, to the right', { board: TEE, own: ['3,2^'], dice: [2] }, ['4>']],
  ['from the centre, any arm', { board: TEE, own: ['3>'], dice: [1] }, ['4>', '2<', '3,2v']],
  ['one pawn takes 6 and 3 as 9', { own: ['10>'], dice: [6, 3] }, ['19>']],
  ['two pawns may split them', { own: ['10>', '14>'], dice: [6, 3] },
    ['19> 14>', '16> 14>', '13> 14>', '10> 23>', '10> 20>', '10> 17>']],
  ['sixes chain', { own: ['10>'], dice: [6, 6, 1] }, ['23>']],
  ['no guard at the sixth space', { own: ['1>'], dice: [6, 3] }, ['10>']],
  ['no turn at the sixth space', { board: LONG_BAR, own: ['1>'], dice: [6, 1] }, ['8>']],
  ['a guard cannot be dodged', { own: ['4>'], dice: [3] }, ['cell 5']],
  ['nor can one’s own pawn', { own: ['24>', '27>'], dice: [3] }, ['27> cell 17']],
  ['a pawn that comes full circle is not its own victim', { board: RING, own: ['2>'], rivals: [['cell 2']], dice: [6, 2] }, ['2>']],
  ['the exact count leaves', { own: ['25>', 'cell 1'], dice: [3] }, ['out cell 1']],
  ['a lower one walks up', { own: ['25>'], dice: [2] }, ['27>']],
  ['a higher one cannot move', { own: ['25>'], dice: [4] }, []],
  ['one die is used when both would overshoot', { own: ['21>'], dice: [6, 3] }, ['27>', '24>']],
  ['dice go so that all are used', { own: ['25>', '21>'], dice: [6, 2] }, ['27> 21>', '25> 27>']],
  ['a six must free a pawn that then walks', { own: ['cell 5'], dice: [6, 1] }, ['6>', '4<']],
  ['a freed pawn may wait if another takes the die', { own: ['cell 5', '26>'], dice: [6, 1] },
    ['6> 26>', '4< 26>', '5 26>', 'cell 5 27>']],
  ['a key does not excuse the die', { own: ['cell 5'], hand: ['key'], dice: [1] }, ['6>', '4<']],
  ['a three spent on a file does not move', { own: ['cell 5'], hand: ['file'], dice: [3] }, ['5']],
  ['a rope exit takes the distance plus one', { own: ['6>'], hand: ['rope'], dice: [4] }, ['10>', 'out']],
  ['a pickaxe exit too, from either side', { own: ['16<'], hand: ['pickaxe'], dice: [2] }, ['14<', 'out']],
  ['a one leaves from the arrow', { own: ['9>'], hand: ['rope'], dice: [1] }, ['10>', 'out']],
  ['a side exit straight from a cell', { own: ['cell 5'], hand: ['rope'], dice: [6, 5] }, ['10>', 'out', 'out']],
  ['not with one step more', { own: ['8>'], hand: ['rope'], dice: [3] }, ['11>']],
  ['not with one step less', { own: ['8>'], hand: ['rope'], dice: [1] }, ['9>']],
  ['not with the other tool', { own: ['8>'], hand: ['pickaxe'], dice: [2] }, ['10>']],
  ['not without a card', { own: ['8>'], dice: [2] }, ['10>']],
  ['not by wasting a die', { own: ['8>'], hand: ['rope'], dice: [6, 2] }, ['16>']],
  ['a spring may triple a die', { own: ['10>'], hand: ['spring'], dice: [2] }, ['12>', '16>']],
  ['one spring, one die', { own: ['2>'], hand: ['spring'], dice: [6, 1] }, ['9>', '11>', '21>']],
  ['two springs, two dice', { own: ['2>'], hand: ['spring', 'spring'], dice: [6, 1] }, ['9>', '11>', '21>', '23>']],
  ['never two springs on one die', { own: ['10>'], hand: ['spring', 'spring'], dice: [1] }, ['11>', '13>']],
  ['no spring on a chosen number', { own: ['10>'], hand: ['spring'], chosen: 2 }, ['12>']],
  ['but on the real die after a chosen six', { own: ['2>'], hand: ['spring'], chosen: 6, dice: [1] }, ['9>', '11>']],
  ['a sprung two opens no cell', { own: ['cell 5'], hand: ['spring'], dice: [2] }, []],
  ['a mouse does nothing', { own: ['10>', 'cell 5'], hand: ['mouse'], dice: [2] }, ['12> cell 5']],
];

describe('Babinský: moves', () => {
  for (const [rule, given, expected] of MOVES) {
    it(rule, () => expect(results(position(given))).to.have.members(expected));
  }

  it('a pawn moves once in a turn', () => {
    const state = moveTo(position({ own: ['10>', '20>'], dice: [6, 3] }), '16> 20>');
    expect(results(state)).to.eql(['16> 23>']);
  });
});

const [KEY, FILE] = ['key', 'file'];

const RELEASES = {
  'cell 1': 'ordinary',
  'cell 5': 'ordinary',
  'cell 17': 'bones',
};

// prettier-ignore
const MEANS = {
  ordinary: {
    opens: [
      [{ dice: [6, 1] }, '6'],
      [{ dice: [1], hand: [KEY] }, 'key'],
      [{ dice: [1], hand: [FILE, FILE] }, 'file file'],
      [{ dice: [3], hand: [FILE] }, '3 file'],
      [{ chosen: 6, dice: [1] }, '6'],
      [{ chosen: 3, hand: [FILE] }, '3 file'],
    ],
    staysShut: [
      { dice: [5] },
      { dice: [3] },
      { dice: [2], hand: [FILE] },
      { dice: [4], hand: [FILE] },
      { chosen: 3 },
      { chosen: 5, hand: [FILE] },
      { dice: [1], hand: [FILE, 'spring'] },
      { dice: [3], hand: ['rope', 'pickaxe', 'mouse', 'banana', 'choice'] },
    ],
  },
  bones: {
    opens: [
      [{ dice: [6, 6, 1] }, '6 6'],
      [{ dice: [1], hand: [KEY, KEY] }, 'key key'],
      [{ dice: [6, 1], hand: [KEY] }, '6 key'],
      [{ chosen: 6, dice: [1], hand: [KEY] }, '6 key'],
      [{ chosen: 6, dice: [6, 1] }, '6 6'],
      [{ dice: [1], hand: [FILE, FILE, FILE, FILE] }, 'file file file file'],
      [{ dice: [3], hand: [FILE, FILE, FILE] }, '3 file file file'],
      [{ chosen: 3, hand: [FILE, FILE, FILE] }, '3 file file file'],
      [{ dice: [1], hand: [FILE, FILE, KEY] }, 'key file file'],
      [{ dice: [6, 1], hand: [FILE, FILE] }, '6 file file'],
      [{ chosen: 6, dice: [1], hand: [FILE, FILE] }, '6 file file'],
      [{ dice: [6, 3], hand: [FILE] }, '6 3 file'],
      [{ dice: [3], hand: [KEY, FILE] }, '3 key file'],
    ],
    staysShut: [
      { dice: [6, 5] },
      { dice: [6, 3] },
      { chosen: 6, dice: [5] },
      { dice: [5], hand: [KEY] },
      { dice: [2], hand: [KEY, FILE] },
      { dice: [6, 2], hand: [FILE] },
      { dice: [2], hand: [FILE, FILE, FILE] },
      { dice: [3], hand: [FILE, FILE] },
      { dice: [3], hand: [KEY] },
    ],
  },
};

describe('Babinský: opening a cell', () => {
  for (const [cell, kind] of Object.entries(RELEASES)) {
    for (const [means, payment] of MEANS[kind].opens) {
      it(`${cell} (${kind}) opens for ${JSON.stringify(means)}`, () => {
        const paid = movesIn(position({ own: [cell], ...means })).map(({ release }) =>
          [...release.dice, ...release.cards].join(' '),
        );
        expect([...new Set(paid)]).to.eql([payment]);
      });
    }
    for (const means of MEANS[kind].staysShut) {
      it(`${cell} (${kind}) stays shut for ${JSON.stringify(means)}`, () => {
        expect(movesIn(position({ own: [cell], ...means }))).to.eql([]);
      });
    }
  }

  it('offers every way at hand', () => {
    const state = position({ own: ['cell 5'], dice: [6, 3], hand: [KEY, FILE, FILE] });
    const ways = movesIn(state).map((move) => `${diceSpent(move).length} ${cardsSpent(move)}`);
    expect([...new Set(ways)]).to.have.members(['2 ', '2 key', '2 file', '2 file,file']);
  });
});

/** Cells whose doors are 2 and 8, and a starting cell between them. */
const TWO_CELLS = boardOf(`
  # # Cv # # r1v # # Bv # #
  E o o  o o o   o o o  o E`);

// prettier-ignore
const CAPTURES = [
  ['landing on a rival locks it up', { own: ['10>'], rivals: [['12>']], dice: [2] }, '12>', 'cell 17'],
  ['passing it does not', { own: ['10>'], rivals: [['11>']], dice: [2] }, '12>', '11>'],
  ['nor does the sixth space of nine', { own: ['10>'], rivals: [['16>']], dice: [6, 3] }, '19>', '16>'],
  ['nor leaving a cell and walking on', { own: ['cell 5'], rivals: [['5>']], dice: [6, 3] }, '8>', '5>'],
  ['stopping at the door does', { own: ['cell 5'], rivals: [['5>']], hand: [FILE], dice: [3] }, '5', 'cell 5'],
  ['a gate lane is no refuge', { own: ['25>'], rivals: [['27>']], dice: [2] }, '27>', 'cell 17'],
  ['a cell holds any number', { own: ['2>'], rivals: [['4>', 'cell 5']], dice: [2] }, '4>', 'cell 5 cell 5'],
  ['the nearest cell may be behind', { board: TWO_CELLS, own: ['3>'], rivals: [['4>']], dice: [1] }, '4>', 'cell 2'],
  ['of equals, the one ahead', { board: TWO_CELLS, own: ['6<'], rivals: [['5>']], dice: [1] }, '5<', 'cell 8'],
  ['ahead of the victim, not the captor', { board: TWO_CELLS, own: ['4>'], rivals: [['5<']], dice: [1] }, '5>', 'cell 2'],
  ['with no heading, the first listed', { board: TWO_CELLS, own: ['4>'], rivals: [['5']], dice: [1] }, '5>', 'cell 2'],
  ['beyond a junction, the one on its course', { board: TEE, own: ['3,3^'], rivals: [['3,2^']], dice: [1] }, '3,2^', 'cell 5'],
  ['with both behind, the first listed', { board: TEE, own: ['3,3^'], rivals: [['3,2v']], dice: [1] }, '3,2^', 'cell 1'],
];

describe('Babinský: captures and the nearest cell', () => {
  for (const [rule, given, own, rival] of CAPTURES) {
    it(rule, () => expect(team(moveTo(position(given), own), 1)).to.equal(rival));
  }
});
