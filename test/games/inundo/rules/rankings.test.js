import { expect } from 'chai';
import { KINDS } from '../../../../src/common/kinds.ts';
import { tally } from '../../../../src/games/inundo/rules/election.ts';
import { pointsOf } from '../../../../src/games/inundo/rules/points.ts';
import { rankScores, standingsOf } from '../../../../src/games/inundo/rules/rankings.ts';
import { ScriptedGame } from '../support/scripted-game.js';
import { houses, measure } from '../support/tiny-pack.js';

const score = (flooded, points, rest) => ({
  flooded,
  points,
  election: null,
  thrownOut: null,
  ...rest,
});
const column = (rows, key) => rows.map((row) => row?.[key] ?? null);

describe("the rulebook's worked example", () => {
  const [crafts, farming, ecological, building] = [0, 1, 2, 3];
  const { candidates } = tally({
    voters: 'mayors',
    candidates: [crafts, farming, ecological, building],
    ballots: [
      [farming, ecological, building],
      [crafts, ecological, building],
      [farming, crafts, building],
      [ecological, farming, crafts],
    ],
    dice: [5, 5, 2, 6],
  });
  const standings = rankScores(
    [
      [65, 28],
      [91, 32],
      [68, 22],
      [82, 11],
    ].map(([flooded, points], seat) =>
      score(flooded, points, { election: candidates[seat].result }),
    ),
  );

  it('gives the election results', () => {
    expect(column(candidates, 'places')).to.eql([
      [1, 2, 3],
      [1, 1, 2],
      [1, 2, 2],
      [3, 3, 3],
    ]);
    expect(column(candidates, 'result')).to.eql([1, -1, 3, 3]);
  });

  it('gives the three rankings and their sums', () => {
    expect(standings.map(({ places }) => Object.values(places))).to.eql([
      [1, 2, 2],
      [4, 1, 1],
      [2, 3, 3],
      [3, 4, 3],
    ]);
    expect(column(standings, 'placeSum')).to.eql([5, 6, 8, 10]);
    expect(column(standings, 'hasWon')).to.eql([true, false, false, false]);
  });
});

describe('rankings', () => {
  it('share a place between equals, and skip the next', () => {
    const standings = rankScores([10, 20, 20, 30].map((flooded) => score(flooded, 0)));
    expect(column(standings, 'place')).to.eql([1, 2, 2, 4]);
  });

  it('give an equal sum to fewer flooded houses, and then share it', () => {
    expect(column(rankScores([score(50, 9), score(40, 1)]), 'place')).to.eql([2, 1]);
    expect(column(rankScores([score(50, 9), score(50, 9)]), 'hasWon')).to.eql([true, true]);
  });

  it('put thrown-out mayors last: the later exit ahead, then fewer flooded', () => {
    const out = (round, flooded) => score(flooded, 50, { thrownOut: { round, flooded } });
    const standings = rankScores([out(5, 100), out(6, 130), out(6, 110), score(99, -5)]);
    expect(column(standings, 'place')).to.eql([4, 3, 2, 1]);
    expect(standings.map(({ places }) => places.points)).to.eql([4, 3, 2, 1]);
    expect(column(rankScores([out(5, 100), out(6, 100)]), 'hasWon')).to.eql([false, false]);
  });
});

describe('victory points', () => {
  it('add green, beauty and the four-kind bonus once, and take off black', () => {
    const measures = [
      ...KINDS.map((kind) => measure(kind, { kind, price: 0, green: 2 })),
      measure('ugly', { price: 0, black: 3 }),
      measure('pretty', { price: 0, beautiful: true }),
      measure('unbuilt', { green: 9 }),
    ];
    const game = new ScriptedGame({ measures, rules: { picks: 7, builds: 6 } });
    game.build(...KINDS, 'ugly', 'pretty');
    const expected = { green: 8, allKinds: 15, beauty: 1, black: -3, total: 21 };
    expect(pointsOf(game.state.pack, game.village())).to.include(expected);
  });
});

describe('the election', () => {
  const atElection = () => new ScriptedGame({}, { villages: 3 }).until('election');
  const count = { type: 'count', dice: [1, 2, 3] };

  it('is not held by two villages', () => {
    const { state } = new ScriptedGame({}, { villages: 2 }).until('over');
    expect(standingsOf(state)[0]).to.deep.include({ placeSum: 2, election: null });
  });

  it('waits for every mayor to rank exactly the others', () => {
    const game = atElection();
    expect(game.refusal({ type: 'ballot', seat: 0, ranking: [0, 1] })).to.eql({
      code: 'badBallot',
    });
    expect(game.refusal({ type: 'ballot', seat: 0, ranking: [1, 1] })).to.eql({
      code: 'badBallot',
    });
    game.play({ type: 'ballot', seat: 0, ranking: [2, 1] });
    expect(game.refusal(count)).to.eql({ code: 'votesMissing' });
  });

  it("pools an audience's ballots, and counts the ranking once for each rival", () => {
    const game = atElection().play({ type: 'ballot', seat: 0, ranking: [2, 1] });
    for (const ranking of [
      [0, 1, 2],
      [1, 0, 2],
    ])
      game.play({ type: 'audienceBallot', ranking });
    const { voters, candidates } = game.play(count).state.election;
    expect(voters).to.equal('audience');
    expect(column(candidates, 'places')).to.eql([
      [1, 1],
      [1, 1],
      [3, 3],
    ]);
    expect(column(candidates, 'result')).to.eql([1, 0, 3]);
  });

  it("replaces a voter's earlier ballot, and all ballots by a show of hands", () => {
    const game = atElection();
    for (const voter of ['a', 'b', 'a'])
      game.play({ type: 'audienceBallot', ranking: [0, 1, 2], voter });
    expect(game.state.audienceSize).to.equal(2);
    game.play({ type: 'showOfHands', ranking: [2, 1, 0] }).play(count);
    expect(column(game.state.election.candidates, 'result')).to.eql([5, 2, -1]);
  });

  it('lets a thrown-out mayor vote but not stand', () => {
    const measures = [measure('wall', { capacity: [5], sets: [1, 1] })];
    const game = new ScriptedGame({ measures, rules: { limit: 10 } }, { villages: 3 }).until(
      'build',
    );
    for (const seat of [0, 1]) {
      game
        .play({ type: 'build', seat, measures: [0] })
        .play({ type: 'protect', seat, houses: houses('A') });
    }
    game.flood(2);
    game.play({ type: 'callElection', isCalled: true }).pass();
    [[1], [0], [1, 0]].forEach((ranking, seat) => game.play({ type: 'ballot', seat, ranking }));
    const { state } = game.play(count);
    expect(column(state.election.candidates, 'places')).to.eql([[1, 2], [1, 1], null]);
    expect(standingsOf(state).map(({ places }) => places.election)).to.eql([2, 1, 3]);
  });
});
