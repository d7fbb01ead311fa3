import { expect } from 'chai';
import '../../../src/inundo/board/flood-zones.ts';
import { ALL_HOUSES } from '../../../src/inundo/pack/houses.ts';
import { standardPack } from '../../../src/inundo/pack/shipped-packs.ts';
import { PICTURES, SOURCES } from '../../../src/inundo/pack/vocabulary.ts';
import { setLanguage } from '../../../src/ui/localize.ts';
import { all, mount } from './mount.js';

const water = { river: [10, 11, 12], stream: [12, 75], westField: [], eastField: [], forest: [] };

const housesWith = (map, selector) =>
  all(map, `[data-house]:has(${selector})`).map(({ dataset }) => dataset.house);
const button = (map, name) => all(map, `button[aria-label^="${name}"]`)[0];
const frameOf = (map) => all(map, '.frame')[0].getBoundingClientRect();

describe('<village-map>', () => {
  before(() => setLanguage('en'));

  it('floods the reached houses that are not marked, each once', async () => {
    const map = await mount('village-map', { water, marks: [0, 11] });
    expect(housesWith(map, '.sunk')).to.eql(['C1', 'C3', 'P1']);
    expect(housesWith(map, '.held')).to.eql(['C2']);
    expect(all(map, '[role=img]')[0].ariaLabel).to.contain(
      'Protected houses: 2. Flooded houses: 3.',
    );
  });

  it('goes on spreading when handed equal water, and ends when told to', async () => {
    const map = await mount('village-map', { water, spreading: true });
    const [flow] = all(map, '.flow');
    expect(flow.getAnimations()).to.have.length(1);
    map.water = structuredClone(water);
    await map.updateComplete;
    expect(flow.isConnected).to.equal(true);
    map.removeAttribute('spreading');
    expect(map.shadowRoot.getAnimations()).to.eql([]);
  });

  it('reports houses and rows, even a dimmed house', async () => {
    const map = await mount('village-map', { selectable: [0], marks: [1] });
    const heard = [];
    for (const type of ['house-select', 'row-select'])
      map.addEventListener(type, ({ detail }) => heard.push(`${type} ${detail}`));
    const buttons = ['House A1', 'House A2', 'House A3', 'Whole row P'].map((name) =>
      button(map, name),
    );
    for (const each of buttons) each.click();
    expect(heard).to.eql(['house-select 0', 'house-select 1', 'house-select 2', 'row-select 15']);
    expect(buttons.map(({ ariaPressed }) => ariaPressed)).to.eql(['false', 'true', 'false', null]);
    expect(buttons.map(({ ariaDisabled }) => ariaDisabled)).to.eql([null, null, 'true', null]);
  });

  it('is one tab stop, which the arrow keys move', async () => {
    const map = await mount('village-map', { selectable: ALL_HOUSES });
    button(map, 'House G1').focus();
    for (const key of ['ArrowRight', 'ArrowDown']) {
      map.shadowRoot.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key, bubbles: true }),
      );
    }
    await map.updateComplete;
    expect(map.shadowRoot.activeElement.ariaLabel).to.equal('House H2');
    expect(all(map, '[tabindex="0"]')).to.eql([map.shadowRoot.activeElement]);
  });

  it('keeps all 96 targets in view and 24 px across on a 360 px phone with margins', async () => {
    const map = await mount('village-map', { selectable: ALL_HOUSES }, 'width: 328px');
    const frame = frameOf(map);
    const targets = all(map, 'button').map((each) => each.getBoundingClientRect());
    expect(targets).to.have.length(96);
    for (const { width, height, left, right } of targets) {
      expect(Math.min(width, height)).to.be.at.least(24);
      expect(left).to.be.at.least(frame.left - 0.1);
      expect(right).to.be.at.most(frame.right + 0.1);
    }
  });

  for (const [box, size] of [
    ['width: 600px', [600, 450]],
    ['width: 600px; height: 300px', [400, 300]],
    ['width: 600px; max-height: 300px', [400, 300]],
    ['width: 200px; height: 500px', [200, 150]],
  ]) {
    it(`fits a box of ${box}`, async () => {
      const { width, height } = frameOf(await mount('village-map', {}, box));
      expect([width, height].map(Math.round)).to.eql(size);
    });
  }

  it('redraws only the house that a tap changes', async () => {
    const built = [{ picture: 'levee', site: 'river', age: 1, expired: false }];
    const map = await mount('village-map', { selectable: ALL_HOUSES, marks: [], built });
    const touched = new Set();
    const observer = new MutationObserver((records) => {
      for (const { target } of records)
        touched.add(target.closest('[data-house]')?.dataset.house ?? target.ariaLabel);
    });
    observer.observe(map.shadowRoot, { subtree: true, childList: true, attributes: true });
    Object.assign(map, { marks: [7], built: structuredClone(built) });
    await map.updateComplete;
    observer.disconnect();
    expect([...touched]).to.have.members(['B3', 'House B3']);
  });

  it('shows a different trace for every picture, at every site', async () => {
    const map = await mount('village-map', {}, 'width: 520px');
    for (const site of [...SOURCES, 'village']) {
      const drawings = new Set();
      for (const picture of PICTURES) {
        map.built = [{ picture, site, age: 1, expired: false }];
        await map.updateComplete;
        const [trace] = all(map, '[data-trace]');
        const { width, height } = trace.getBoundingClientRect();
        expect(Math.max(width, height), `${picture} at ${site}`).to.be.above(30);
        drawings.add(trace.innerHTML);
      }
      expect(drawings.size).to.equal(PICTURES.length);
    }
  });

  it('lets nature grow, and what has expired fade', async () => {
    const traceOf = async (age, expired) =>
      all(
        await mount('village-map', {
          built: [{ picture: 'orchard', site: 'westField', age, expired }],
        }),
        '[data-trace]',
      )[0];
    const young = (await traceOf(1, false)).getBBox().width;
    const old = await traceOf(4, true);
    expect(old.getBBox().width).to.be.above(young);
    expect(Number(getComputedStyle(old).opacity)).to.be.below(0.5);
  });
});

describe('<flood-zones>', () => {
  it('shades by the year’s floods, and narrows to one source or one flood', async () => {
    const zones = await mount('flood-zones', { pack: standardPack(), year: 1 });
    const [map] = all(zones, 'village-map');
    const settle = () => zones.updateComplete.then(() => map.updateComplete);
    const figureOn = (house) => all(map, `[data-house=${house}] .figure`)[0]?.textContent;
    const press = (name) =>
      all(zones, 'button')
        .find(({ textContent }) => textContent.includes(name))
        .click();
    await settle();
    expect(['P1', 'C1', 'E1'].map(figureOn)).to.eql(['4', '2', undefined]);

    press('Year 3');
    const [sources] = all(zones, 'select');
    sources.value = 'forest';
    sources.dispatchEvent(new Event('change'));
    await settle();
    expect(['N1', 'C1'].map(figureOn)).to.eql(['1', undefined]);

    press('Combined flood');
    await settle();
    expect(housesWith(map, '.sunk').join('')).to.equal('N1N2N3N4N5O1O2O3O4O5');
  });
});
