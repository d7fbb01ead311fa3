import { expect } from 'chai';
import { recordKind as clubKind } from '../../../src/games/babinsky/club.record.ts';
import { recordKind as raceKind } from '../../../src/games/babinsky/race.record.ts';
import { tableByMoney, tableByPlace } from '../../../src/games/babinsky/rules/club.ts';
import { stateOf } from '../../../src/games/babinsky/game.ts';
import { standings } from '../../../src/games/babinsky/rules/standings.ts';
import { unwrap } from '../../../src/common/result.ts';
import { parseFile } from '../../../src/storage/record-file.ts';
import { openEnvelope } from '../../../src/storage/record.ts';
import clubFile from '../../fixtures/formats/v1/club.inundo.json?raw';
import raceFile from '../../fixtures/formats/v1/race.inundo.json?raw';

function open(kind, text, damage) {
  const file = unwrap(parseFile(text));
  damage?.(file.data);
  return openEnvelope(kind, file);
}

describe('Babinský: files of format 1', () => {
  it('a race in which every kind of card turns up keeps its result', () => {
    const race = unwrap(open(raceKind, raceFile));
    const state = stateOf(race);
    expect(state).to.deep.include({ status: 'over', escaped: [1, 0, 2], bank: -500 });
    expect(state.turn.number).to.equal(153);
    expect(state.hands).to.eql([['rope', 'mouse'], [], ['mouse'], ['rope', 'key']]);
    expect(standings(state).map(({ money }) => money)).to.eql([50, 200, 250, 0]);
    expect(raceKind.overview(race).detail.cs).to.equal('Sovy, Lišky, Vydry, Žlutý · vítěz: Lišky');
  });

  it('a club keeps its tables', () => {
    const club = unwrap(open(clubKind, clubFile));
    expect(tableByPlace(club).map(({ name }) => name)).to.eql(['Lišky', 'Sovy', 'Vydry', '']);
    expect(tableByMoney(club).map(({ money }) => money)).to.eql([800, 450, 200, -100]);
  });

  const DAMAGE = {
    'an illegal action': (race) => race.actions.splice(0, 0, { type: 'pass' }),
    'an unknown action': (race) => race.actions.push({ type: 'bribe' }),
    'an unknown card': (race) => race.setup.deck.push('dynamite'),
    'an unreadable map': (race) => race.setup.map.push('?'),
    'a map with a row missing': (race) => race.setup.map.pop(),
    'a player who never rolled to start': (race) => race.setup.players.pop(),
    'no set-up': (race) => delete race.setup,
  };
  for (const [fault, damage] of Object.entries(DAMAGE)) {
    it(`a race with ${fault} is refused`, () => {
      expect(open(raceKind, raceFile, damage).error).to.equal('damaged');
    });
  }

  it('a race under later rules asks for an update', () => {
    const later = (race) => (race.setup.rulesVersion = 999);
    expect(open(raceKind, raceFile, later).error).to.equal('newer');
  });

  it('a club with an impossible place is refused', () => {
    const damage = (club) => (club.results[0].finishers[0].place = 9);
    expect(open(clubKind, clubFile, damage).error).to.equal('damaged');
  });
});
