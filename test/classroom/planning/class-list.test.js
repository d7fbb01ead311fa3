import { expect } from 'chai';
import { readClassList, readGroup } from '../../../src/classroom/planning/class-list.ts';

const PAIR = ['Holá Irma', 'Bém Kryštof'];
const FOUR = ['Irma', 'Kryštof', 'Lída', 'Max'];

describe('a pasted class list', () => {
  const cases = [
    ['Anna\r\n\r\n Petr \n', ['Anna', 'Petr']],
    ['Anna, Petr; Eva', ['Anna', 'Petr', 'Eva']],
    [' \n', []],
    ['Holá, Irma\nBém, Kryštof', PAIR],
    ['Holá, Irma; Bém, Kryštof', PAIR],
    ['"Holá, Irma"\n"Bém, Kryštof"', PAIR],
    ['Holá;Irma;\nBém;Kryštof;', PAIR],
    ['1.\tHolá\tIrma\n2\tBém\tKryštof', PAIR],
    ['1.Holá Irma\n2) Bém Kryštof', PAIR],
    ['• Holá Irma\n- Bém Kryštof', PAIR],
    ['Holá\tIrma\t2.B\t3. 4. 2010\nBém\tKryštof\t2.B\tbem@example.org', PAIR],
    ['Holá Irma <hola@example.org>; Bém Kryštof <bem@example.org>', PAIR],
    ['Poř.\tPříjmení\tJméno\tBydliště\n1\tHolá\tIrma\tPísek\n2\tBém\tKryštof\tTábor', PAIR, 1],
    ['No.,Name,Town\n1,"Holá, Irma",Písek\n2,"Bém, Kryštof",Tábor', PAIR, 1],
    ['Gymnázium Písek\nPříjmení;Jméno\nHolá;Irma\nBém;Kryštof\nCelkem: 2', PAIR, 3],
    ['Seznam žáků\nHolá Irma\nBém Kryštof', PAIR, 1],
    ['2.B\nHolá Irma\nBém Kryštof', PAIR, 1],
    ['Žák\nHolá Irma\nBém Kryštof', PAIR, 1],
    ['Zeměpisný seminář\n1. Holá Irma\n2. Bém Kryštof', PAIR, 1],
    ['Žák, Petr\nŽáková, Eva', ['Žák Petr', 'Žáková Eva']],
    ['Irma, Kryštof,\nLída, Max', FOUR],
    ['Irma, Kryštof, Lída\nMax', FOUR],
    ['Irma\tKryštof\tLída\tMax', FOUR],
    ['Dívky: Irma, Kryštof, Lída\nMax', FOUR, 1],
    ['Holá Irma, Bém Kryštof\nSuk Max, Rys Lída', [...PAIR, 'Suk Max', 'Rys Lída']],
    ['Max Suk\nMax Suk', ['Max Suk', 'Max Suk']],
    ['\u202eIrma\n\u200b\nMax', ['Irma', 'Max']],
  ];
  for (const [pasted, names, titles = 0] of cases) {
    it(`is read from ${JSON.stringify(pasted)}`, () => {
      const list = readClassList(pasted);
      expect(list.names).to.eql(names);
      expect(list.skipped).to.have.length(titles);
    });
  }

  it('tells which names are past the limit', () => {
    const pasted = Array.from({ length: 202 }, (_, index) => `Student ${index + 1}`).join('\n');
    expect(readClassList(pasted).surplus).to.eql(['Student 201', 'Student 202']);
  });

  it('is taken as typed at a village', () => {
    expect(readGroup('Žák, \u202eIrma\nMax;')).to.eql(['Žák', 'Irma', 'Max']);
  });
});
