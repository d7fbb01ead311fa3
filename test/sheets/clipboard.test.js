import { expect } from 'chai';
import fc from 'fast-check';
import { parseBlock, printBlock } from '../../src/sheets/clipboard.ts';

describe('pasted cells', () => {
  it('keep their straight quotes', () => {
    expect(parseBlock('"Big"\t5" pipe\r\n')).to.eql([['"Big"', '5" pipe']]);
    expect(parseBlock('"Big" flood\t"two\n""whole"" lines"\r\n')).to.eql([
      ['"Big" flood', 'two\n"whole" lines'],
    ]);
    expect(printBlock([['The "big" one']])).to.equal('The "big" one');
  });

  it('come back as they were copied, empty ones and quotes included', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'"\t\n a'), maxLength: 4 });
    const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 2 }), { minLength: 1 });
    fc.assert(
      fc.property(rows, (block) => void expect(parseBlock(printBlock(block))).to.eql(block)),
      { seed: 1, numRuns: 1000, examples: [[[['a'], ['']]], [[['']]]] },
    );
  });
});
