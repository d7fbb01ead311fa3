import { expect } from 'chai';
import { sum } from '../../../../src/common/lists.ts';
import { DIE_FACES } from '../../../../src/games/inundo/pack/floods.ts';
import { standardPack } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { ScriptedGame } from '../support/scripted-game.js';

function unprotectedDamage(round) {
  const tables = { floods: standardPack().floods, rules: { limit: 1000 } };
  return DIE_FACES.map((die) => new ScriptedGame(tables).until('build', round).flood(die).total);
}

/** The total of every sequence of dice over the first rounds. */
function totalsAfter(rounds) {
  if (rounds === 0) return [0];
  const damage = unprotectedDamage(rounds);
  return totalsAfter(rounds - 1).flatMap((total) => damage.map((houses) => total + houses));
}

describe('the standard floods, with no protection', () => {
  const YEARS = [
    [10, 14, 12, 10, 14, 14],
    [26, 29, 26, 36, 26, 27],
    [43, 50, 65, 35, 40, 60],
  ];
  for (const [index, totals] of YEARS.entries()) {
    it(`reach ${totals.join(', ')} houses in both rounds of year ${index + 1}`, () => {
      expect(unprotectedDamage(2 * index + 1)).to.eql(totals);
      expect(unprotectedDamage(2 * index + 2)).to.eql(totals);
    });
  }

  it('flood 179 houses on average, from 142 to 230', () => {
    const totals = totalsAfter(6).sort((a, b) => a - b);
    expect([sum(totals) / totals.length, totals[0], totals.at(-1)]).to.eql([179, 142, 230]);
  });

  it('reach 100 by round 4 in 9 of 1,296 sequences, and by round 5 in all', () => {
    expect(totalsAfter(4).filter((total) => total >= 100)).to.have.length(9);
    expect(totalsAfter(5).filter((total) => total < 100)).to.have.length(0);
  });
});
