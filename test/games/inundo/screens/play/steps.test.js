import { expect } from 'chai';
import '../../../../../src/games/inundo/screens/play/page/teacher-corrections.ts';
import {
  correctionsOf,
  editsOf,
} from '../../../../../src/games/inundo/screens/play/page/corrections.ts';
import { KINDS } from '../../../../../src/common/kinds.ts';
import { all, mount } from '../board/mount.js';
import { ScriptedGame } from '../../support/scripted-game.js';
import { advantage, card, effect, houses, measure } from '../../support/tiny-pack.js';
import { mountStage } from './mount-stage.js';

describe('upkeep on screen', () => {
  it('forgets a ticked bill that an advantage has cancelled', async () => {
    const game = new ScriptedGame({
      measures: [measure('wall', { upkeep: 1 }), measure('dam', { upkeep: 2 })],
      events: [card('gift', [effect('advantages')])],
      advantages: [advantage('caretaker', [effect('upkeep', -1)], 'lasting')],
    });
    game.build('wall', 'dam').until('upkeep', 2);
    const { click, find, show } = await mountStage(game);
    find('input')[1].click();
    await show(game.play({ type: 'advantage', seat: 0, advantage: 0 }).state);
    expect(find('.status')[0].children).to.have.length(1);
    await click('.actions .primary');
    expect(game.village().built.map(({ isUnpaid }) => isUnpaid)).to.eql([false, true]);
  });
});

describe('pointing at cards', () => {
  it('keeps one card’s houses lit when the focus leaves another', async () => {
    const reaching = (id, row) =>
      measure(id, { capacity: [2], reach: { sources: [], houses: houses(row) } });
    const game = new ScriptedGame({ measures: [reaching('wall', 'A'), reaching('dam', 'B')] });
    const { find, show } = await mountStage(game.until('build'));
    const litAfter = async (card, type) => {
      find('.choice')[card].dispatchEvent(new Event(type));
      await show(game.state);
      return find('village-map')[0].highlight;
    };
    expect(await litAfter(0, 'focus')).to.eql(houses('A'));
    expect(await litAfter(1, 'mouseenter')).to.eql(houses('B'));
    expect(await litAfter(0, 'blur')).to.eql(houses('B'));
    expect(await litAfter(1, 'mouseleave')).to.equal(undefined);
  });
});

describe('points on screen', () => {
  const measures = KINDS.map((kind) => measure(kind, { kind, green: 2, black: 1 }));
  const wordsOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
  const builder = (kinds) =>
    new ScriptedGame({ measures, rules: { picks: 4, builds: 4 } }).build(...kinds);

  it('add up in a village’s record', async () => {
    const record = await mount('village-record', { state: builder(KINDS).state });
    expect(wordsOf(all(record, '.facts li').at(-1))).to.equal(
      'Points: 19 green 8 · all four kinds 15 · black −4',
    );
  });

  it('show which kinds the bonus still needs', async () => {
    const counts = async (game) => {
      const bonus = await mount('kinds-bonus', { pack: game.state.pack, village: game.village() });
      return [all(bonus, '.missing').length, all(bonus, '.earned').length];
    };
    expect(await counts(builder(KINDS.slice(1)))).to.eql([1, 0]);
    expect(await counts(builder(KINDS))).to.eql([0, 1]);
  });
});

describe('the teacher’s corrections', () => {
  it('ignore a field that was put back while the game moved on', async () => {
    const game = new ScriptedGame();
    const corrections = await mount('teacher-corrections', { state: game.state });
    const [gold] = all(corrections, '[name=gold-0]');
    corrections.addEventListener('corrections', ({ detail }) => (corrections.edits = detail));
    const type = (value) => {
      gold.value = value;
      gold.dispatchEvent(new Event('input', { bubbles: true }));
      return corrections.updateComplete;
    };
    const changes = () => correctionsOf(game.state, corrections.edits).moves;
    await type('11');
    corrections.state = game.play({ type: 'adjust', seat: 0, gold: -3, tokens: 0 }).state;
    await corrections.updateComplete;
    await type('10');
    expect(changes()).to.eql([]);
    await type('12');
    expect(changes()).to.eql([{ type: 'adjust', seat: 0, gold: 5, tokens: 0 }]);
  });

  it('leave out a number that is not possible, and say so', () => {
    for (const typed of ['', '-1', '1.5', '1000']) {
      expect(correctionsOf(new ScriptedGame().state, { 'gold-0': typed, note: ' a ' })).to.eql({
        moves: [{ type: 'note', text: 'a' }],
        isValid: false,
      });
    }
  });

  it('can be filled in again from all that was undone', () => {
    const { state } = new ScriptedGame();
    const moves = [
      { type: 'adjust', seat: 0, gold: -3, tokens: 2 },
      { type: 'control', seat: 0, mayor: 'planner' },
      { type: 'note', text: 'a' },
      { type: 'callElection', isCalled: true },
    ];
    expect(correctionsOf(state, editsOf(state, moves))).to.eql({ moves, isValid: true });
  });

  it('work for a very rich village, and stay within what a file can hold', async () => {
    const game = new ScriptedGame().play({ type: 'adjust', seat: 0, gold: 999, tokens: 0 });
    const [form] = all(await mount('teacher-corrections', { state: game.state }), 'form');
    expect(form.checkValidity()).to.equal(true);
    form.elements['gold-0'].value = '0';
    expect(form.checkValidity()).to.equal(false);
    expect(game.refusal({ type: 'adjust', seat: 0, gold: -1000, tokens: 0 })).to.eql({
      code: 'badValue',
    });
  });
});
