import { expect } from 'chai';
import { housesOfFlood } from '../../../src/inundo/pack/floods.ts';
import { recordKind } from '../../../src/lessons/lesson.record.ts';
import { withTable } from '../../../src/lessons/lesson.ts';
import {
  electionOnSheet,
  isSheetFinished,
  standingsOnSheet,
} from '../../../src/lessons/score-sheet/results.ts';
import { sheetFigures } from '../../../src/lessons/score-sheet/sheet-figures.ts';
import {
  blankSheet,
  recordOf,
  withPlace,
  withRound,
} from '../../../src/lessons/score-sheet/sheet.ts';
import { classLesson } from '../support/class-lesson.js';

const lesson = classLesson([3]);
const { pack } = lesson;
const { setup } = lesson.tables[0];

/** Each round is the three villages' damage, or their whole entries. */
function gameWith(rounds, rest = {}) {
  const sheet = rounds.reduce(
    (filled, written, index) => {
      const entries = written.map((entry) =>
        typeof entry === 'number' ? { damage: entry } : entry,
      );
      return withRound(filled, index + 1, { die: 1, entries });
    },
    blankSheet(pack, setup),
  );
  return { pack, setup, sheet: { ...sheet, ...rest } };
}

describe('a score sheet', () => {
  it('works out damage and its sources from the protected houses', () => {
    const reached = housesOfFlood(pack.floods[0]);
    const marks = reached.slice(3);
    const game = gameWith([[{ marks, correction: 0 }, { marks, correction: -4 }, 7]]);
    const rounds = sheetFigures(game).villages.map((village) => village.rounds[0]);
    expect(rounds.map(({ damage }) => damage)).to.eql([3, 0, 7]);
    expect(rounds.map(({ unprotected }) => unprotected)).to.eql([10, 10, 10]);
    expect(Object.values(rounds[0].bySource).reduce((a, b) => a + b)).to.equal(3);
    expect(rounds[2].bySource).to.equal(undefined);
  });

  it('throws a mayor out at the limit, who then ranks last and still votes', () => {
    const game = gameWith(
      [
        [100, 5, 9],
        [20, 5, 9],
      ],
      {
        points: [50, 1, 2],
        ballots: [[2, 1], [0, 2], [1]],
        electionDice: [null, 1, 1],
      },
    );
    expect(recordOf(game, 0)).to.deep.include({
      flooded: 100,
      thrownOut: { round: 1, flooded: 100 },
    });
    expect(electionOnSheet(game).candidates.map((votes) => votes?.result)).to.eql([
      undefined,
      2,
      1,
    ]);
    expect(standingsOnSheet(game).map(({ place }) => place)).to.eql([3, 2, 1]);
  });

  it('counts an audience’s ranking once for each rival, and no election that lacks a die', () => {
    const votes = { voters: 'audience', audience: [2, 0, 1] };
    const { candidates } = electionOnSheet(gameWith([], { ...votes, electionDice: [1, 1, 6] }));
    expect(candidates.map(({ result }) => result)).to.eql([3, 5, -4]);
    expect(electionOnSheet(gameWith([], { ...votes, electionDice: [1, null, 6] }))).to.equal(null);
  });

  it('is finished when all have played equally far and have their points', () => {
    const points = [1, 2, 3];
    expect(isSheetFinished(gameWith([[1, 2, 3]], { points }))).to.equal(true);
    expect(isSheetFinished(gameWith([[1, 2, 3]]))).to.equal(false);
    expect(
      isSheetFinished(
        gameWith(
          [
            [1, 2, 3],
            [1, null, 3],
          ],
          { points },
        ),
      ),
    ).to.equal(false);
  });

  it('never has a candidate twice on a ballot', () => {
    expect(withPlace([1, 2, 3], 0, 3)).to.eql([3, 2, 1]);
    expect(withPlace([1], 2, 1)).to.eql([null, null, 1]);
  });

  it('is refused in a file when it does not match its table', () => {
    const read = (sheet) => recordKind.read(withTable(lesson, { ...lesson.tables[0], sheet }), 1);
    const { sheet } = gameWith([[1, 2, 3]]);
    expect(read(sheet).value.tables[0].sheet).to.eql(sheet);
    expect(read({ ...sheet, rounds: [] }).error).to.equal('damaged');
  });
});
