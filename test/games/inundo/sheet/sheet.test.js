import { expect } from 'chai';
import { housesOfFlood } from '../../../../src/games/inundo/pack/floods.ts';
import { recordKind } from '../../../../src/lesson/lesson.record.ts';
import { progressOf, withTable } from '../../../../src/lesson/lesson.ts';
import '../../../../src/games/inundo/screens/score-sheet/sheet-results.ts';
import {
  electionOnSheet,
  gapsOnSheet,
  isSheetFinished,
  standingsOnSheet,
} from '../../../../src/games/inundo/sheet/results.ts';
import { sheetFigures } from '../../../../src/games/inundo/analysis/sheet-figures.ts';
import {
  blankSheet,
  recordOf,
  withPlace,
  withRound,
} from '../../../../src/games/inundo/sheet/sheet.ts';
import { classLesson } from '../../../lesson/support/class-lesson.js';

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
    const rounds = sheetFigures(game, 'en').villages.map((village) => village.rounds[0]);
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

  describe('with a field left empty', () => {
    const points = [1, 2, 3];
    const full = [4, 5, 6];
    const skipped = gameWith([full, full, full], { points });
    skipped.sheet = withRound(skipped.sheet, 2, { die: null, entries: [null, null, null] });
    const election = { points, ballots: [[1, 2], [0, 2], [0]], electionDice: [1, null, 3] };
    const cases = [
      ['a whole round', skipped, [{ field: 'die', round: 2 }]],
      [
        'every village of a round',
        gameWith([full, [null, null, null], full], { points }),
        [0, 1, 2].map((seat) => ({ field: 'damage', round: 2, seat })),
      ],
      [
        'one village',
        gameWith([[null, 5, 6], full], { points }),
        [{ field: 'damage', round: 1, seat: 0 }],
      ],
      ['points', gameWith([full], { points: [1, null, 3] }), [{ field: 'points', seat: 1 }]],
      [
        'a part of the election',
        gameWith([full], election),
        [
          { field: 'ballot', seat: 2 },
          { field: 'electionDie', seat: 1 },
        ],
      ],
    ];
    for (const [what, game, gaps] of cases) {
      it(`names ${what}, crowns nobody and is unfinished`, async () => {
        expect(gapsOnSheet(game)).to.eql(gaps);
        const table = { ...lesson.tables[0], sheet: game.sheet };
        expect(recordKind.overview(withTable(lesson, table)).isUnfinished).to.equal(true);
        const results = Object.assign(document.createElement('sheet-results'), { game });
        const asked = [];
        results.addEventListener('gap', ({ detail }) => asked.push(detail));
        document.body.append(results);
        await results.updateComplete;
        for (const button of results.shadowRoot.querySelectorAll('button')) button.click();
        results.remove();
        expect(asked).to.eql(gaps);
        expect(results.shadowRoot.querySelectorAll('tr')).to.have.length(0);
      });
    }

    it('still counts the later rounds', () => {
      const progress = progressOf(lesson, { ...lesson.tables[0], sheet: skipped.sheet });
      expect(progress).to.deep.include({ round: 2, flooded: [8, 10, 12] });
    });

    it('asks nothing more of a village that was thrown out', () => {
      const game = gameWith(
        [
          [100, 5, 6],
          [null, 5, 6],
        ],
        { points: [null, 2, 3] },
      );
      expect(gapsOnSheet(game)).to.eql([]);
    });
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
