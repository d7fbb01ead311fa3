import { expect } from 'chai';
import {
  tableByMoney,
  tableByPlace,
  withRace as enter,
} from '../../../../src/games/babinsky/rules/club.ts';
import { stateOf } from '../../../../src/games/babinsky/game.ts';
import { finishedRace } from '../races.js';

const withRace = (club, race) => enter(club, race, stateOf(race));
const EMPTY = { id: 'club', name: 'Club', updatedAt: 0, results: [] };

/** Each race is a list of [name, money], in order of escape. */
function clubOf(...races) {
  const results = races.map((finishers, index) => ({
    race: String(index),
    playedAt: index,
    finishers: finishers.map(([name, money], seat) => {
      const moneyPlace = 1 + finishers.filter((other) => other[1] > money).length;
      return { name, isComputer: false, seat, place: seat + 1, money, moneyPlace };
    }),
  }));
  return { ...EMPTY, results };
}

describe('Babinský: the club’s tables', () => {
  // prettier-ignore
  const club = clubOf(
    [['A', 0], ['B', 150], ['C', -50]],
    [['b', 50], ['C', 50], ['A', -50]],
    [['D', 100], ['B', -50]],
  );

  it('ranks by first places, then by second, whatever a name’s capitals', () => {
    const rows = tableByPlace(club).map(({ rank, name, places }) => `${rank} ${name} ${places}`);
    expect(rows).to.eql(['1 B 1,2,0,0', '2 A 1,0,1,0', '3 D 1,0,0,0', '4 C 0,1,1,0']);
  });

  it('ranks by money, which may be negative', () => {
    const rows = tableByMoney(club).map((row) => `${row.name} ${row.money} ${row.moneyWins}`);
    expect(rows).to.eql(['B 150 2', 'D 100 1', 'C 0 1', 'A -50 0']);
  });

  it('gives equals the same rank', () => {
    // prettier-ignore
    const even = clubOf([['A', 50], ['B', 50], ['C', 0]]);
    expect(tableByMoney(even).map(({ rank }) => rank)).to.eql([1, 1, 3]);
  });

  it('counts a race once, and not after its end is undone', () => {
    const race = finishedRace('club', { names: ['A', 'B'] });
    const entered = withRace(withRace(EMPTY, race), { ...race, id: 'copy' });
    expect(entered.results).to.have.length(1);
    expect(withRace(entered, { ...race, actions: race.actions.slice(0, -1) }).results).to.eql([]);
  });
});
