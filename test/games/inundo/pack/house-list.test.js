import { expect } from 'chai';
import fc from 'fast-check';
import { parseHouses } from '../../../../src/games/inundo/pack/tables/house-list.ts';
import { printHouses } from '../../../../src/games/inundo/pack/houses.ts';
import { houses } from './arbitraries.js';

const SPELLINGS = {
  'A 1-3, B 5': [
    ...[
      'a1–3;b5',
      'A1-A3, B5',
      'A1,2,3 B5',
      'A 1, 2, 3; B 5.',
      'A1 A2 A3 B5',
      'A1A2A3B5',
      'B5 + A 1 − 3',
    ],
    ...[
      'A 1 až 3 a B 5',
      'A 1 to 3 and B 5',
      'A: 1-3 / B: 5',
      'A(1-3), B(5)',
      'A1:A3, B-5',
      'A1..3\nB5',
    ],
    ...['řada A domy 1-3, řada B dům 5', 'Ａ１-３, B\u00a05', 'A 1-2, A 2-3, B 5, B 5,'],
  ],
  'A, B, C': [
    'A-C',
    'a, b, c',
    'A B C',
    'A1-C5',
    'celé řady A až C',
    'rows A, B and C',
    'A (celá), B 1-5, C',
  ],
  'B 1, B 3': ['B 1 a 3', 'B 1 i 3', 'b 1, 3'],
  'A 3, B 1': ['b1 a3', 'b 1, a 3'],
  'I 5': ['I.5', 'i5'],
  '': ['', ' ', '-', '–', '—', 'nic', 'žádné', 'none', '0'],
};

const REFUSALS = {
  'no row Q; rows are A–P': ['Q 1-5', 'A-Q'],
  'no house A6': ['A 6', 'A 1-6'],
  'turned into a date': [
    '01.V',
    'V.01',
    '1-May',
    'Jan-05',
    '1.5.',
    '1. 5. 2026',
    '2026-5-1',
    '1/5/2026',
    '46143',
    '01.kvě',
  ],
  'names no row': ['1-5', '3', 'A, 3'],
  'runs backwards': ['A 3-1', 'C-A'],
  'crosses rows': ['A2-B3'],
  'could be a row': ['b 1 a 3'],
  'not a list of houses': ['pole', 'ABC', 'A 1-', 'A 1/3', 'A 1.3', '?', 'A 1-3-5', 'A-C3'],
};

describe('house lists', () => {
  for (const [clean, spellings] of Object.entries(SPELLINGS)) {
    it(`reads every spelling of "${clean}"`, () => {
      for (const typed of spellings)
        expect(parseHouses(typed).value && printHouses(parseHouses(typed).value), typed).to.equal(
          clean,
        );
    });
  }

  for (const [cause, texts] of Object.entries(REFUSALS)) {
    it(`says "${cause}"`, () => {
      for (const typed of texts)
        expect(parseHouses(typed).error?.en ?? 'accepted', typed).to.include(cause);
    });
  }

  it('numbers houses from A1', () =>
    expect(parseHouses('P 5, A 1-2, B 1').value).to.eql([0, 1, 5, 79]));

  it('reads back any list', () => {
    fc.assert(
      fc.property(houses, (list) => void expect(parseHouses(printHouses(list)).value).to.eql(list)),
      { seed: 1, numRuns: 300 },
    );
  });

  it('answers any text with real houses or a message', () => {
    const text = fc.oneof(
      fc.string({ unit: fc.constantFrom(...'AaBPQi01356 ,;-–.:/()\n'), maxLength: 10 }),
      fc.string({ unit: 'binary' }),
    );
    const answers = (typed) => {
      const { ok, value, error } = parseHouses(typed);
      return ok
        ? value.every((house, index) => house > (value[index - 1] ?? -1) && house < 80)
        : Boolean(error.cs && error.en);
    };
    fc.assert(fc.property(text, answers), { seed: 2, numRuns: 5000 });
  });
});
