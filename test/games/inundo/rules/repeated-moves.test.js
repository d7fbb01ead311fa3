import { expect } from 'chai';
import { range } from '../../../../src/common/lists.ts';
import { viewFor } from '../../../../src/games/inundo/rules/view.ts';
import { ScriptedGame } from '../support/scripted-game.js';

const REPEATABLE = {
  note: () => ({ type: 'note', text: 'x' }),
  adjust: (index) => ({ type: 'adjust', seat: 0, gold: index % 2 ? -1 : 1, tokens: 0 }),
  control: () => ({ type: 'control', seat: 0, mayor: null }),
  callElection: () => ({ type: 'callElection', isCalled: false }),
  audienceBallot: (index) => ({ type: 'audienceBallot', ranking: [0, 1, 2], voter: `${index}` }),
};
const election = () => new ScriptedGame({}, { villages: 3 }).until('election');
const ballot = (voter, ...ranking) => ({ type: 'audienceBallot', voter, ranking });

/** The fields and array items that a value holds, with what is shared counted once. */
function sizeOf(value, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
  seen.add(value);
  return Object.values(value).reduce((size, inner) => size + 1 + sizeOf(inner, seen), 0);
}

describe('moves that can repeat without bound', () => {
  for (const [type, moveAt] of Object.entries(REPEATABLE)) {
    it(`keep states that grow in step with their number: ${type}`, () => {
      const sizeAfter = (count) => {
        const game = type === 'audienceBallot' ? election() : new ScriptedGame();
        return sizeOf(range(count).map((index) => game.play(moveAt(index)).state));
      };
      expect(sizeAfter(1000)).to.be.at.most(2 * sizeAfter(500));
    });
  }

  it('leave earlier states as they were, and reach a phone as arrays', () => {
    const game = new ScriptedGame().play({ type: 'note', text: 'kept' });
    const before = game.state;
    game.play({ type: 'note', text: 'undone' });
    game.state = before;
    game.play({ type: 'adjust', seat: 0, gold: 2, tokens: 0 });
    const { remarks, villages } = JSON.parse(JSON.stringify(viewFor(game.state, 0)));
    expect(remarks.map(({ type, text }) => text ?? type)).to.eql(['kept', 'adjust']);
    expect(villages[0].ledger.map(({ amount }) => amount)).to.eql([10, 2]);
    expect([...before.remarks]).to.have.length(1);
  });

  it('count a voter’s last ballot only, also after an undo', () => {
    const game = election().play(ballot('a', 0, 1, 2));
    const before = game.state;
    game.play(ballot('b', 0, 1, 2));
    game.state = before;
    game.play(ballot('b', 2, 1, 0)).play(ballot('a', 1, 2, 0));
    game.play(ballot(undefined, 2, 0, 1)).play(ballot(undefined, 1, 0, 2));
    expect(game.state.audienceSize).to.equal(4);
    const { candidates } = game.play({ type: 'count' }).state.election;
    expect(candidates.map(({ places }) => places[0])).to.eql([3, 1, 1]);
  });
});
