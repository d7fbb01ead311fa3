import { expect } from 'chai';
import { converter, DEGREES, KROVAK } from '../../src/town/survey/projection.ts';

it('puts degrees within two metres of their place in S-JTSK, at both ends of Czechia', () => {
  const places = [
    [
      [14.4213, 50.0874],
      [-742_807.35, -1_043_020.52],
    ],
    [
      [17.7038, 50.0897],
      [-509_443.96, -1_069_699.18],
    ],
  ];
  for (const [degrees, [x, y]] of places) {
    const [east, north] = converter(DEGREES, KROVAK)(degrees);
    expect(Math.hypot(east - x, north - y)).to.be.below(2);
  }
});
