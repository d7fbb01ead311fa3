import { expect } from 'chai';
import fc from 'fast-check';
import { parsePayload, printPayload } from '../../src/platform/link-payload.ts';
import { shareAddress } from '../../src/platform/share-address.ts';

describe('a link’s payload', () => {
  it('carries any text in characters that a link keeps', () => {
    const property = fc.property(fc.array(fc.string({ unit: 'binary' })), (value) => {
      const payload = printPayload(value);
      expect(payload).to.match(/^[\w-]+$/);
      expect(parsePayload(payload)).to.eql({ ok: true, value });
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('is refused when cut short, or when it unpacks into too much', () => {
    const payload = printPayload({ name: 'A lesson with a long enough name' });
    for (const bad of ['', '%%%', payload.slice(0, -8)]) {
      expect(parsePayload(bad).error).to.equal('damaged');
    }
    expect(parsePayload(printPayload('a'.repeat(3_000_000))).error).to.equal('tooLarge');
  });
});

describe('the address to share', () => {
  const cases = [
    ['https://school.example/inundo/?x=1#/lesson/a', 'https://school.example/inundo/'],
    ['http://192.168.1.20:4173/#/plan', 'http://192.168.1.20:4173/'],
    ['http://localhost:4173/', null],
    ['http://app.localhost/', null],
    ['http://127.0.0.2:4173/', null],
    ['http://[::1]:4173/', null],
    ['http://0.0.0.0:4173/', null],
    ['file:///E:/inundo.html', null],
  ];
  for (const [page, address] of cases) {
    it(`is ${address} for ${page}`, () => expect(shareAddress(page)).to.equal(address));
  }
});
