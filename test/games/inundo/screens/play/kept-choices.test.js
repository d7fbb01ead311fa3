import { expect } from 'chai';
import '../../../../../src/classroom/play/play-page.ts';
import { DEFAULT_SETTINGS } from '../../../../../src/games/inundo/rules/settings.ts';
import { viewFor } from '../../../../../src/games/inundo/rules/view.ts';
import { loadPart } from '../../../../../src/engine/games.ts';
import { newTable } from '../../../../../src/lesson/lesson.ts';
import { sessionOf } from '../../../../../src/lesson/table-session.ts';
import { announceDeletion } from '../../../../../src/storage/deletions.ts';
import '../../../../support/games.js';
import { orderedSetup, ScriptedGame } from '../../support/scripted-game.js';
import { card, effect, houses, measure, tinyPack } from '../../support/tiny-pack.js';
import { mount } from '../board/mount.js';
import { mountStage, rendered, screenOf } from './mount-stage.js';

const CHOSEN = '.choice[aria-pressed="true"]';
const RANKED = '.candidate[aria-pressed="true"]';
const reach = { sources: [], houses: houses('A') };
const measures = ['wall', 'dam'].map((id) => measure(id, { upkeep: 1, capacity: [2], reach }));

await loadPart('inundo', 'stage');
await import('../../../../../src/games/inundo/screens/play/page/teacher-corrections.ts');

/** The play screen over a lesson in memory. `open` draws it anew, as a reload does. */
async function playScreen({ tables, villages = 2, settings, ...choices } = {}) {
  const pack = tinyPack({ measures, ...tables });
  const record = Object.assign(new EventTarget(), {
    status: 'saved',
    data: {
      id: 'lesson',
      code: 'test',
      pack,
      settings: { ...DEFAULT_SETTINGS, ...settings },
      tables: ['one', 'two'].map((id) =>
        newTable(id, orderedSetup(pack, { villages, ...choices })),
      ),
    },
    updateWith(change) {
      record.data = change(record.data);
      record.dispatchEvent(new Event('change'));
    },
  });
  const screen = screenOf(document.body);
  const open = async (tableId = 'one') => {
    await mount('play-page', { record, tableId, openRecord: () => undefined });
    await rendered();
  };
  await open();
  const has = (tag) => screen.find(tag).length > 0;
  /** Takes a card and builds all that it can, and otherwise only confirms. */
  const playUntil = async (tag) => {
    const session = sessionOf(record, 'one');
    while (!has(tag)) {
      const [free] = screen.find('.choice[aria-disabled="false"][aria-pressed="false"]');
      if (has('die-panel')) session.play({ type: 'roll', die: 1 });
      else if (free && !has(CHOSEN)) free.click();
      else screen.find('.actions .primary')[0].click();
      await rendered();
    }
  };
  const undo = () => screen.click('[aria-keyshortcuts="U"]');
  const ticks = () => screen.find('.villages input').map(({ checked }) => checked);
  const tick = (index) => (screen.find('.villages input')[index].click(), rendered());
  const marks = () => screen.find('village-map')[0].marks;
  const mark = (detail) => {
    const event = new CustomEvent('house-select', { detail, bubbles: true });
    screen.find('village-map')[0].dispatchEvent(event);
    return rendered();
  };
  const type = (name, value) => {
    const field = Object.assign(screen.find(`[name="${name}"]`)[0], { value });
    field.dispatchEvent(new Event('input', { bubbles: true }));
    return rendered();
  };
  const typed = (name) => screen.find(`[name="${name}"]`)[0]?.value;
  return { ...screen, record, open, playUntil, undo, ticks, tick, marks, mark, type, typed };
}

const storedKeys = () => Object.keys(localStorage).filter((key) => key.includes('choices:'));

describe('a half-made step', function () {
  this.timeout(60_000);
  beforeEach(() => localStorage.clear());

  it('comes back at its own table only, and goes once it is confirmed', async () => {
    const { click, find, open } = await playScreen();
    await click('.choice');
    await open('two');
    expect(find(CHOSEN)).to.have.length(0);
    await open();
    expect(find(CHOSEN)).to.have.length(1);
    await click('.actions .primary');
    expect(find(CHOSEN)).to.have.length(0);
    expect(storedKeys()).to.eql([]);
  });

  it('goes with its lesson', async () => {
    await (await playScreen()).click('.choice');
    expect(storedKeys()).to.have.length(1);
    announceDeletion('lesson');
    expect(storedKeys()).to.eql([]);
  });

  it('keeps marks, but not past an undo of the building that they rest on', async () => {
    const { open, playUntil, mark, marks, undo, find, click } = await playScreen();
    await playUntil('protect-panel');
    await mark(3);
    await open();
    expect(marks()).to.eql([3]);
    await undo();
    await open();
    expect(find(CHOSEN)).to.have.length(1);
    await click('.actions .primary');
    expect(marks()).to.eql([]);
  });

  it('keeps unticked bills, and has every village’s again after one undo', async () => {
    const { open, playUntil, tick, ticks, click, undo } = await playScreen();
    await playUntil('upkeep-panel');
    await tick(0);
    await open();
    expect(ticks()).to.eql([false, true]);
    await tick(1);
    await click('.actions .primary');
    await undo();
    await click('button', 'Undo the move');
    expect(ticks()).to.eql([false, false]);
  });

  it('keeps the offers of a swap, also after an undo', async () => {
    const tables = { events: [card('fair', [effect('swap')])] };
    const { open, playUntil, tick, ticks, click, undo } = await playScreen({ tables });
    await playUntil('swap-panel');
    await tick(0);
    await tick(ticks().length - 1);
    const offered = ticks();
    expect(offered.filter(Boolean)).to.have.length(2);
    await open();
    await click('.actions .primary');
    await undo();
    expect(ticks()).to.eql(offered);
  });

  it('has both the pick and the building again after an undo in a brisk game', async () => {
    const { playUntil, click, find, undo } = await playScreen({ brisk: true });
    await playUntil('build-panel');
    await click('.choice');
    const built = () => find('.to-build card-choice').map(({ chosen }) => chosen !== undefined);
    expect(built()).to.eql([true]);
    await click('.choice[aria-keyshortcuts="A"]');
    await click('.actions .primary');
    await undo();
    expect(find(CHOSEN)).to.have.length(1);
    expect(built()).to.eql([false]);
  });

  it('keeps a prediction and the teacher’s corrections, in their open windows', async () => {
    const { open, click, type, typed, record, undo } = await playScreen({
      settings: { predictions: true },
    });
    await click('[aria-keyshortcuts="M"]');
    await type('note', 'Look');
    await open();
    expect(typed('note')).to.equal('Look');
    await click('form .primary');
    expect(record.data.tables[0].moves).to.eql([{ type: 'note', text: 'Look' }]);
    await undo();
    await open();
    expect(typed('note')).to.equal(undefined);
    await click('.button.quiet', 'Prediction');
    await type('reason', 'Walls');
    await open();
    expect(typed('reason')).to.equal('Walls');
  });

  it('is left out when it is damaged or not possible', async () => {
    const { click, find, open } = await playScreen();
    await click('.choice');
    const [key] = storedKeys();
    const stored = localStorage.getItem(key);
    for (const damaged of ['{', stored.replace(':0}', ':99}'), stored.replace(':0}', ':"a"}')]) {
      localStorage.setItem(key, damaged);
      await open();
      expect(find('.actions .primary')[0].disabled).to.equal(true);
    }
  });

  it('keeps a mayor’s ballot for that mayor only, and the typed dice', async () => {
    const game = new ScriptedGame({}, { villages: 3 }).until('election');
    const open = () => mountStage(game, { realDice: true }, { gameKey: 'game' });
    const { click, find } = await open();
    await click('button', 'Mayors vote');
    await click('.candidate');
    await open();
    expect(find(RANKED)).to.have.length(2);
    await click('button', 'Back to the speeches');
    await click('button', 'Mayors vote');
    for (let voter = 0; voter < 3; voter++) {
      expect(find(RANKED)).to.have.length(0);
      await click('.candidate');
      await click('button', 'Cast the ballot');
    }
    expect(localStorage.getItem('inundo:choices:game')).not.to.include('ranking');
    await click('[role="group"] > .quiet');
    await open();
    expect(find('.quiet[aria-pressed="true"]')).to.have.length(1);
  });

  it('stays on a phone while other villages move, and only for its own seat', async () => {
    const game = new ScriptedGame({ measures }, { villages: 3 }).until('build');
    const open = (seat) => {
      const view = viewFor(game.state, seat);
      return mountStage(game, {}, { gameKey: 'room', isTable: false, view, turns: [view] });
    };
    const { click, find } = await open(1);
    await click('.choice');
    game.pass(0);
    await open(1);
    expect(find(CHOSEN)).to.have.length(1);
    await open(2);
    expect(find(CHOSEN)).to.have.length(0);
  });
});
