import { expect } from 'chai';
import {
  ceremonySteps,
  robbedByDice,
} from '../../../../../src/games/inundo/screens/play/ending/ceremony-steps.ts';
import { tally } from '../../../../../src/games/inundo/rules/election.ts';
import { setLanguage } from '../../../../../src/ui/localize.ts';
import { ScriptedGame } from '../../support/scripted-game.js';

const titles = ({ state }) => ceremonySteps(state).map(({ title }) => title);

describe('the closing ceremony', () => {
  before(() => setLanguage('en'));

  it('has no election without one, and shares a tied win', () => {
    const steps = titles(new ScriptedGame({}, { villages: 2 }).until('over'));
    expect(steps.slice(2, 4)).to.eql(['Flooded houses', 'Victory points']);
    expect(steps[4]).to.include('share the win');
  });

  it('ranks nobody when every mayor is out', () => {
    const steps = titles(new ScriptedGame({ rules: { limit: 1 } }, { villages: 3 }).until('over'));
    expect(steps.map((title) => title.split(':')[0])).to.eql(Array(3).fill('Then and now'));
  });

  it('knows when the dice changed who won the election', () => {
    const votes = { candidates: [0, 1, 2], ballots: [[0, 1, 2]], voters: 'audience' };
    expect(robbedByDice(tally({ ...votes, dice: [1, 6, 1] }))).to.eql([0]);
    expect(robbedByDice(tally({ ...votes, dice: [1, 2, 1] }))).to.eql([]);
  });
});
