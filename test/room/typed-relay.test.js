import { expect } from 'chai';
import { relayCandidates } from '../../src/room/link/typed-relay.ts';

const FILE = 'file:///D:/inundo.html';
const HOSTED = 'https://pages.example/inundo/';

describe('a relay’s typed address', () => {
  for (const [typed, page, expected] of [
    [' Relay.Example ', FILE, ['https://relay.example/', 'http://relay.example/']],
    ['10.0.0.5:4173', HOSTED, ['https://10.0.0.5:4173/']],
    ['HTTP://10.0.0.5:4173/#/room/ABC234', FILE, ['http://10.0.0.5:4173/']],
    ['https://relay.example/inundo/index.html?x', HOSTED, ['https://relay.example/inundo/']],
    ['https://relay.example/inundo', HOSTED, ['https://relay.example/inundo/']],
    ['http://localhost:4173', HOSTED, ['http://localhost:4173/']],
    ['http://10.0.0.5:4173', HOSTED, 'needsHttps'],
    ...['', 'our school', 'ftp://relay.example', 'me@school.example', 'http://'].map((typed) => [
      typed,
      FILE,
      'notAnAddress',
    ]),
  ]) {
    it(`"${typed}" gives ${expected}`, () => {
      const { value, error } = relayCandidates(typed, page);
      expect(value ?? error).to.eql(expected);
    });
  }
});
