import { expect } from 'chai';
import '../../../../../src/games/inundo/screens/cards/measure-card.ts';
import { pressShortcut } from '../../../../../src/ui/shortcuts.ts';
import { ScriptedGame } from '../../support/scripted-game.js';
import { houses, measure } from '../../support/tiny-pack.js';
import { mountStage, rendered } from './mount-stage.js';

const reach = { sources: [], houses: houses('A') };
const measures = ['wall', 'dam', 'dyke', 'weir'].map((id) => measure(id, { capacity: [2], reach }));
const twoVillages = () => new ScriptedGame({ measures }, { villages: 2 });

describe('a panel that the stage keeps between its steps', () => {
  it('takes no key and no focus while it is away', async () => {
    const game = twoVillages();
    const { stage, show, find } = await mountStage(game);
    const [card] = find('.choice');
    await show(game.until('build').state);
    expect(card.isConnected).to.equal(true);
    card.focus();
    expect([card.checkVisibility(), card.matches(':focus')]).to.eql([false, false]);

    pressShortcut(stage.shadowRoot, new KeyboardEvent('keydown', { key: '1' }));
    await rendered();
    expect(find('.choice')[0].ariaPressed).to.equal('true');
  });

  it('leaves no dialog open when the game moves on without it', async () => {
    const game = twoVillages();
    const { show, find, click } = await mountStage(game);
    await click('.zoom');
    const [dialog] = find('dialog');
    expect(dialog.matches(':modal')).to.equal(true);
    await show(game.until('build').state);
    expect(dialog.matches(':modal')).to.equal(false);
  });

  it('meets the next village afresh, with the focus on its prompt', async () => {
    const game = twoVillages().build('wall');
    const { show, find, click } = await mountStage(game);
    await click('[value="0"]');
    await click('[value="79"]');
    await click('li button', 'wall');
    const traces = () => ({
      refusals: find('[role="alert"]').length,
      marks: find('[value][aria-pressed="true"]').length,
      lit: find('village-map')[0].highlight?.length ?? 0,
    });
    expect(traces()).to.eql({ refusals: 1, marks: 1, lit: 5 });

    await show(
      game.protect([]).play({ type: 'build', seat: 1, measures: game.cards('dam') }).state,
    );
    expect(traces()).to.eql({ refusals: 0, marks: 0, lit: 0 });
    expect(find('h2')[0].getRootNode().activeElement).to.equal(find('h2')[0]);
  });
});
