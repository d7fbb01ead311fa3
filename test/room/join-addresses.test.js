import { expect } from 'chai';
import { joinAddresses, shortAddress } from '../../src/room/link/join-addresses.ts';

const LAPTOP = 'http://127.0.0.1:4173/';
const WIFI = 'http://192.168.1.20:4173/';
const SITE = 'https://school.example/inundo/';
const RELAY = 'https://relay.example/';

describe('the address in the QR code', () => {
  const cases = [
    ['the network’s, when the teacher is on loopback', [LAPTOP, LAPTOP, [WIFI]], [WIFI]],
    ['the teacher’s own, when phones can open it', [`${SITE}?a=b#/host/x`, RELAY, [WIFI]], [SITE]],
    ['the relay’s, when the app is a file', ['file:///E:/inundo.html', RELAY, []], [RELAY]],
    ['never one on loopback', ['http://localhost:4173/', LAPTOP, ['http://127.0.0.2:4173/']], []],
  ];
  for (const [name, given, expected] of cases) {
    it(`is ${name}`, () => expect(joinAddresses(...given)).to.eql(expected));
  }

  it('is shortened for typing', () => {
    const shown = [WIFI, `${SITE}index.html`].map(shortAddress);
    expect(shown).to.eql(['192.168.1.20:4173', 'school.example/inundo']);
  });
});
