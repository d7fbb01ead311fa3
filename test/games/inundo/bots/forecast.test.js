import { expect } from 'chai';
import fc from 'fast-check';
import { sumBy } from '../../../../src/common/lists.ts';
import { Forecast } from '../../../../src/games/inundo/bots/forecast.ts';
import { terrainOf } from '../../../../src/games/inundo/bots/terrain.ts';
import { DIE_FACES } from '../../../../src/games/inundo/pack/floods.ts';
import { standardPack } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { buildOne } from '../../../../src/games/inundo/rules/building.ts';
import { coversOf } from '../../../../src/games/inundo/rules/covers.ts';
import { damageOf, floodChances } from '../../../../src/games/inundo/rules/damage.ts';
import { activeEffects } from '../../../../src/games/inundo/rules/effects.ts';
import { bestMarks, byFloodChance } from '../../../../src/games/inundo/rules/protection.ts';
import { payUpkeep, upkeepDue } from '../../../../src/games/inundo/rules/upkeep.ts';
import { anyPack } from '../support/any-pack.js';
import { randomGame } from '../support/random-game.js';

const ROUNDING = 1e-9;
const anyGame = fc
  .tuple(fc.oneof(anyPack, fc.constant(standardPack())), fc.nat())
  .map(([pack, code]) => randomGame(pack, String(code), { villages: 2 }));

function forEachTurn(wanted, check) {
  fc.assert(
    fc.property(anyGame, ({ states, moves }) => {
      for (const [index, { type, seat }] of moves.entries()) {
        if (type === wanted) check(states[index], states[index].villages[seat]);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
}

describe('a mayor’s forecast', () => {
  it('equals the mean damage of the six floods with the marks best placed', () => {
    let compared = 0;
    forEachTurn('build', (state, village) => {
      // The forecast only estimates overflows, and relief that is more than a flood's damage.
      const marks = bestMarks(state, village);
      const damages = DIE_FACES.map((die) => damageOf(state, village, die, marks));
      const relief = sumBy(activeEffects(state, village, 'relief'), ({ amount }) => amount);
      if (activeEffects(state, village, 'overflow').length > 0) return;
      if (damages.some((damage) => damage.relief < relief)) return;
      const mean = sumBy(damages, ({ total }) => total) / DIE_FACES.length;
      expect(new Forecast(state, [], village).damageNow).to.be.closeTo(mean, ROUNDING);
      compared++;
    });
    expect(compared).to.be.above(200);
  });

  it('is exactly the same whichever earlier forecast it starts from', () => {
    let compared = 0;
    const likes = ['technical'];
    const check = ({ states }) => {
      const latest = [];
      for (const state of states) {
        for (const [seat, village] of state.villages.entries()) {
          const fresh = new Forecast(state, likes, village);
          const carried = (latest[seat] = new Forecast(state, likes, village, latest[seat]));
          const figuresOf = (forecast) =>
            JSON.stringify([
              forecast.outlook,
              village.hand.map((card) => forecast.prospectOf(card)),
            ]);
          expect(figuresOf(carried)).to.equal(figuresOf(fresh));
          compared++;
        }
      }
    };
    fc.assert(fc.property(anyGame, check), { seed: 1, numRuns: 40 });
    expect(compared).to.be.above(2000);
  });

  it('weighs a measure the same before building it as after', () => {
    let compared = 0;
    forEachTurn('build', (state, village) => {
      const forecast = new Forecast(state, ['ecological'], village);
      for (const card of village.hand) {
        const built = buildOne(state, village, card);
        if (!built.ok) continue;
        const gain = new Forecast(state, ['ecological'], built.value).worth - forecast.worth;
        expect(forecast.prospectOf(card).worth).to.be.closeTo(gain, ROUNDING);
        compared++;
      }
    });
    expect(compared).to.be.above(200);
  });

  it('weighs a bill the same before paying it as after', () => {
    let compared = 0;
    forEachTurn('upkeep', (state, village) => {
      const paying = (pay) => new Forecast(state, [], payUpkeep(state, village, pay).value);
      for (const bill of upkeepDue(state, village)) {
        const worth = bill.cost > village.gold ? null : paying([]).worthOfPaying(bill);
        if (worth === null) continue;
        expect(worth).to.be.closeTo(paying([bill.measure]).worth - paying([]).worth, ROUNDING);
        compared++;
      }
    });
    expect(compared).to.be.above(50);
  });
});

describe('a mayor’s marks', () => {
  it('are those that the rules find by matching', () => {
    let marked = 0;
    forEachTurn('protect', (state, village) => {
      const wishes = byFloodChance(floodChances(state, village));
      const marks = terrainOf(state.pack).legalMarks(coversOf(state, village), wishes);
      expect(marks).to.deep.equal(bestMarks(state, village));
      marked += marks.length;
    });
    expect(marked).to.be.above(1000);
  });
});
