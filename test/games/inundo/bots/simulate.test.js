import { expect } from 'chai';
import { range, sum } from '../../../../src/common/lists.ts';
import { plannerRating, playOut } from '../../../../src/games/inundo/bots/play-out.ts';
import { simulateGame } from '../../../../src/games/inundo/bots/simulate.ts';
import { Statistics } from '../../../../src/games/inundo/bots/statistics.ts';
import { shippedPack, standardPack } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { createSetup } from '../../../../src/games/inundo/rules/setup.ts';
import { measure, tinyPack } from '../support/tiny-pack.js';

const simulation = {
  seed: 'test',
  mayors: ['planner', 'novice', 'idle', 'engineer'],
  short: false,
};

describe('a simulated game', () => {
  it('is the same for the same seed and number', () => {
    const play = (number) => simulateGame(standardPack(), simulation, number).moves;
    expect(play(1)).to.deep.equal(play(1));
    expect(play(2)).to.not.deep.equal(play(1));
  });

  it('goes as it would with the pack itself, which it only reads faster', () => {
    for (const number of range(10)) {
      const { setup, moves } = simulateGame(standardPack(), simulation, number);
      expect(moves).to.deep.equal(playOut(standardPack(), setup).moves);
    }
  });

  it('has dice that depend on neither pack, mayors nor length', () => {
    const { dice } = simulateGame(standardPack(), simulation, 3).result;
    const other = { seed: 'test', mayors: ['idle'], short: true };
    expect(simulateGame(shippedPack('climate'), other, 3).result.dice).to.deep.equal(
      dice.slice(0, 4),
    );
  });

  it('lists the villages from the first leader, with records that add up', () => {
    for (const number of range(5)) {
      const { result, setup } = simulateGame(standardPack(), simulation, number);
      expect(result.villages[0]).to.include({
        village: setup.seats[setup.deal.firstLeader].village,
      });
      expect(result.villages.map(({ mayor }) => mayor)).to.have.members(simulation.mayors);
      for (const { flooded, floodedByYear } of result.villages)
        expect(sum(floodedByYear)).to.equal(flooded);
      const taken = result.villages.flatMap((village) => village.taken);
      expect(taken).to.include.members(result.villages.flatMap(({ built }) => built));
    }
  });
});

describe('the planner’s rating', () => {
  it('is what the planner reaches with the same deal', () => {
    const pack = standardPack();
    const setupWith = (mayor) =>
      createSetup(pack, { code: 'rating', seats: [{ village: 'crafts', name: '', mayor }] });
    const [village] = playOut(pack, setupWith('planner')).state.villages;
    expect(plannerRating(pack, setupWith('idle'))).to.include({ flooded: village.flooded });
    expect(village.built).to.not.be.empty;
  });
});

describe('statistics', () => {
  const village = (id, flooded, rest) => ({
    village: id,
    mayor: 'novice',
    flooded,
    floodedByYear: [1, flooded - 1],
    points: -2,
    thrownOut: false,
    won: false,
    built: [],
    taken: ['wall'],
    ...rest,
  });

  it('sum up games by village, seat, mayor and measure', () => {
    const statistics = new Statistics(tinyPack({ measures: [measure('wall'), measure('ditch')] }));
    const winner = { won: true, mayor: 'planner', built: ['wall', 'wall'] };
    statistics.add({ villages: [village('farming', 10, winner), village('crafts', 30)] });
    statistics.add({
      villages: [village('crafts', 100, { thrownOut: true }), village('farming', 20)],
    });
    const { games, all, byVillage, bySeat, byMayor, measures } = statistics.summary();

    expect(games).to.equal(2);
    expect(all.flooded).to.include({ mean: 40, low: 10, median: 20, high: 100 });
    expect(all.points.counts).to.deep.equal([{ value: -2, count: 4 }]);
    expect(all).to.deep.include({ meanFloodedByYear: [1, 39], thrownOutShare: 0.25 });
    const wins = (groups) => groups.map(({ id, winShare }) => [id, winShare]);
    expect(wins(byVillage)).to.deep.equal([
      ['farming', 0.5],
      ['crafts', 0],
    ]);
    expect(wins(byMayor)).to.deep.equal([
      ['novice', 0],
      ['planner', 1],
    ]);
    expect(bySeat.map(({ flooded }) => flooded.mean)).to.deep.equal([55, 25]);
    expect(measures).to.deep.equal([
      { id: 'wall', takenShare: 1, builtShare: 0.5 },
      { id: 'ditch', takenShare: 0, builtShare: 0 },
    ]);
  });
});
