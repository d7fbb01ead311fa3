import { expect } from 'chai';
import fc from 'fast-check';
import { fullyRendered } from '../../../../../src/classroom/debrief/export/snapshot.ts';
import { standardPack } from '../../../../../src/games/inundo/pack/shipped-packs.ts';
import '../../../../../src/games/inundo/screens/play/ending/final-results.ts';
import '../../../../../src/games/inundo/screens/play/page/teacher-corrections.ts';
import { stagePart } from '../../../../../src/games/inundo/stage-part.ts';
import { viewFor } from '../../../../../src/games/inundo/rules/view.ts';
import '../../../../../src/classroom/timetable/lesson-clock.ts';
import { setLanguage } from '../../../../../src/ui/localize.ts';
import { mount } from '../board/mount.js';
import { anyPack } from '../../support/any-pack.js';
import { textOf } from '../../support/page-text.js';
import { randomGame } from '../../support/random-game.js';
import { ScriptedGame } from '../../support/scripted-game.js';
import { card, effect, houses, measure, tinyPack } from '../../support/tiny-pack.js';
import { mountStage } from './mount-stage.js';

const stageText = async (game, settings) => textOf((await mountStage(game, settings)).stage);
const resultsText = async ({ state }) => {
  const results = await mount('final-results', { state });
  await fullyRendered(results);
  return textOf(results);
};

/** For each village on the flood's screen: its flooded houses, and what the other figures give. */
async function floodSums(state) {
  const panel = await mount('flood-panel', { view: viewFor(state, null) });
  await fullyRendered(panel);
  const sums = [...panel.shadowRoot.querySelectorAll('village-outcome')].map(({ shadowRoot }) => {
    const figures = [...shadowRoot.querySelectorAll('dd')].map(({ textContent }) =>
      Number(textContent.replace('−', '-')),
    );
    return [figures.pop(), figures.reduce((sum, figure) => sum + figure)];
  });
  panel.remove();
  return sums;
}

describe('what the play screens claim', () => {
  before(() => setLanguage('en'));

  it('counts an overflow among the houses reached, village by village', async () => {
    const overflow = effect('overflow', 1, { source: 'river', houses: houses('D') });
    const game = new ScriptedGame({ events: [card('beetle', [overflow])] });
    game.flood(1);
    expect(await floodSums(game.state)).to.eql([[10, 10]]);

    const [first, ...others] = tinyPack().villages;
    const villages = [{ ...first, effects: [overflow] }, ...others];
    const uneven = new ScriptedGame({ villages }, { villages: 2 });
    uneven.flood(1);
    expect(await floodSums(uneven.state)).to.eql([
      [10, 10],
      [5, 5],
    ]);
  });

  it('shows a flood’s figures that add up under any effects', async function () {
    this.timeout(60_000);
    const packs = fc.oneof(anyPack, fc.constant(standardPack()));
    const property = fc.asyncProperty(packs, fc.nat(), async (pack, code) => {
      const { states } = randomGame(pack, `game ${code}`, { villages: 2 });
      for (const state of states.filter(({ phase }) => phase === 'damage')) {
        const sums = await floodSums(state);
        expect(sums).not.to.be.empty;
        for (const [shown, worked] of sums) expect(worked).to.equal(shown);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 20 });
  });

  it('announces growing floods and smaller subsidies only where the pack has them', async () => {
    const level = new ScriptedGame().until('damage', 2);
    expect(await stageText(level))
      .to.include('Next year')
      .and.not.include('grow');
    const growing = new ScriptedGame({ floods: standardPack().floods }).until('damage', 2);
    expect(await stageText(growing)).to.include('Next year: floods grow');
    const building = (subsidy) =>
      new ScriptedGame({ rules: { subsidy }, measures: [measure('wall')] }).until('build');
    expect(await stageText(building(5), { guided: true })).to.include('subsidies are smaller');
    expect(await stageText(building(10), { guided: true })).to.include('Gold is short.');
  });

  it('offers an election only where one can be held', async () => {
    for (const [villages, label] of [
      [2, 'End the game after this round'],
      [3, 'Hold the election after this round'],
    ]) {
      const { state } = new ScriptedGame({}, { villages });
      expect(textOf(await mount('teacher-corrections', { state }))).to.include(label);
      const moment = stagePart.moment(state);
      const clock = await mount('lesson-clock', { moment, lesson: { id: 'l' }, isOpen: true });
      expect(textOf(clock)).to.include(label);
    }
    const pair = new ScriptedGame({}, { villages: 2 }).until('over');
    expect(await resultsText(pair)).to.include('no election: it needs 3 villages');
  });

  it('promises a thrown-out group a vote while two mayors are left', async () => {
    const pack = { rules: { limit: 5 } };
    const [first, ...others] = tinyPack().villages;
    const villages = [{ ...first, effects: [effect('exposure', 9)] }, ...others];
    const textWith = (count) =>
      stageText(new ScriptedGame({ ...pack, villages }, { villages: count }).until('damage'));
    expect(await textWith(3)).to.include('still votes');
    expect(await textWith(2))
      .to.include('Defenestration')
      .and.not.include('votes');
  });

  it('promises no vote and gives no place when every mayor is out', async () => {
    const game = new ScriptedGame({ rules: { limit: 1 } }, { villages: 3 }).until('damage');
    expect(await stageText(game))
      .to.include('Defenestration')
      .and.not.include('votes');
    expect(await resultsText(game.until('over')))
      .to.include('fewer than two mayors stayed in office')
      .and.include('by year: 1 (only 1 round)')
      .and.not.match(/1st|sum of places/i);
  });
});
