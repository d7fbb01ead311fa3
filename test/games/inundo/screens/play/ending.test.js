import { expect } from 'chai';
import '../../../../../src/games/inundo/screens/play/ending/game-footnotes.ts';
import { newTable } from '../../../../../src/lesson/lesson.ts';
import { DEFAULT_SETTINGS } from '../../../../../src/games/inundo/rules/settings.ts';
import { makeMoves } from '../../../../../src/lesson/table-moves.ts';
import { mount } from '../board/mount.js';
import { orderedSetup, ScriptedGame } from '../../support/scripted-game.js';
import { tinyPack } from '../../support/tiny-pack.js';
import { mountStage } from './mount-stage.js';
import '../../../../support/games.js';

const RANKED = '.candidate[aria-pressed="true"]';
const UNRANKED = '.candidate[aria-pressed="false"]';

async function election(settings) {
  const game = new ScriptedGame({}, { villages: 3 }).until('election');
  const screen = await mountStage(game, settings);
  const cast = async () => {
    while (screen.find(UNRANKED).length > 0) await screen.click(UNRANKED);
    await screen.click('button', 'Cast the ballot');
  };
  return { game, cast, ...screen };
}

describe('the election on screen', () => {
  it('does not show a half-made ballot to another mayor after an undo', async () => {
    const { game, cast, click, find, show } = await election();
    const before = game.state;
    await click('button', 'Mayors vote');
    await cast();
    await click(UNRANKED);
    expect(find(RANKED)).to.have.length(2);
    await show(before);
    expect(find(RANKED)).to.have.length(0);
  });

  it('proposes a show of hands where the whole class would see a ballot', async () => {
    const { game, stage, find, show } = await election();
    const proposed = () => find('.actions .primary')[0].textContent.trim();
    expect(proposed()).to.equal('Mayors vote');
    stage.isProjected = true;
    await show(game.state);
    expect(proposed()).to.equal('Show of hands');
  });

  for (const [way, focused] of [
    ['Mayors vote', 'h2'],
    ['Audience ballots', 'p'],
  ]) {
    it(`leaves Enter free to cast the next ballot: ${way}`, async () => {
      const { cast, click } = await election();
      await click('button', way);
      await cast();
      let active = document.activeElement;
      while (active.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
      expect(active.localName).to.equal(focused);
    });
  }

  it('takes more ballots after an undo or a step back from the real dice', async () => {
    const { game, cast, click, find, show } = await election({ realDice: true });
    const before = game.state;
    await click('button', 'Audience ballots');
    await cast();
    await click('button', 'Count 1 ballot');
    expect(find('election-dice')).to.have.length(1);
    await show(before);
    await cast();
    expect(find('ballot-form')).to.have.length(1);
    await click('button', 'Count 1 ballot');
    await click('button', 'Back to the speeches');
    expect(find('election-dice')).to.have.length(0);
  });
});

describe('a lone village’s rating', () => {
  it('gives the planner the real dice that the village met', async () => {
    const pack = tinyPack({ rules: { years: 1, shortYears: 1, roundsPerYear: 1 } });
    const lesson = { id: 'l', pack, settings: { ...DEFAULT_SETTINGS, realDice: true } };
    const waiting = makeMoves(lesson, newTable('t', orderedSetup(pack)), []).value;
    const moves = [{ type: 'roll', die: 4 }, { type: 'continue' }];
    const table = makeMoves(lesson, waiting, moves).value;
    const footnotes = await mount('game-footnotes', { lesson, table });
    expect(footnotes.shadowRoot.textContent).to.match(/20\shouses flooded/);
  });
});
