import { expect } from 'chai';
import { sheetOf } from '../../../../../src/games/inundo/screens/board/water-sheet.ts';
import '../../../../../src/games/inundo/screens/board/flood-zones.ts';
import { housePoint } from '../../../../../src/games/inundo/screens/board/layout.ts';
import { ALL_HOUSES, houseName } from '../../../../../src/games/inundo/pack/houses.ts';
import { standardPack } from '../../../../../src/games/inundo/pack/shipped-packs.ts';
import { PICTURES, SOURCES } from '../../../../../src/games/inundo/pack/vocabulary.ts';
import { setLanguage } from '../../../../../src/ui/localize.ts';
import { all, mount } from './mount.js';

const flood = { river: [10, 11, 12], stream: [12, 75], westField: [], eastField: [], forest: [] };
const water = sheetOf(flood);

/** The houses at which a path is filled, this far from their middles. */
function housesWith(map, selector, [dx, dy] = [0, 0]) {
  return ALL_HOUSES.filter((house) => {
    const [x, y] = housePoint(house);
    return all(map, selector).some((path) => path.isPointInFill(new DOMPoint(x + dx, y + dy)));
  }).map(houseName);
}

/** The characters drawn on a house's plot. */
function figureOn(map, name) {
  const [x, y] = housePoint(ALL_HOUSES.find((house) => houseName(house) === name));
  const onPlot = (text) =>
    [...text.textContent].filter((_, index) => {
      const start = text.getStartPositionOfChar(index);
      return Math.abs(start.x - x) < 28 && Math.abs(start.y - y) < 28;
    });
  return all(map, '.figure').flatMap(onPlot).join('');
}

const buttonsOf = (map) => all(map, 'map-buttons')[0];
const button = (map, name) => all(buttonsOf(map), `button[aria-label^="${name}"]`)[0];
const frameOf = (map) => all(map, '.frame')[0].getBoundingClientRect();

describe('<village-map>', () => {
  before(() => setLanguage('en'));

  it('writes a place’s name as text, whatever is in it', async () => {
    const name = '<circle/> & Co';
    const places = { ...standardPack().places, river: { en: name, cs: name } };
    const map = await mount('village-map', { places });
    expect(all(map, '.place').map(({ textContent }) => textContent)).to.include(name);
  });

  it('floods the reached houses that are not marked, each once', async () => {
    const map = await mount('village-map', { water, marks: [0, 11] });
    expect(housesWith(map, '.flooded')).to.eql(['C1', 'C3', 'P1']);
    expect(housesWith(map, '.shields', [15, -16])).to.eql(['A1', 'C2']);
    expect(all(map, '[role=img]')[0].ariaLabel).to.contain(
      'Protected houses: 2. Flooded houses: 3.',
    );
  });

  it('covers every reached house with water, and leaves only mud once drained', async () => {
    const map = await mount('village-map', { water });
    expect(housesWith(map, '.water .shore')).to.eql(['C1', 'C2', 'C3', 'P1']);
    map.drained = true;
    await map.updateComplete;
    expect(housesWith(map, '.water .shore')).to.eql([]);
    expect(housesWith(map, '.mud .shore')).to.eql(['C1', 'C2', 'C3', 'P1']);
    expect(housesWith(map, '.flooded')).to.eql(['C1', 'C2', 'C3', 'P1']);
  });

  it('gives a thumbnail’s figures 14 px, in white where the shade is dark', async () => {
    const values = ALL_HOUSES.map((house) => [1, 6][house] ?? 0);
    const map = await mount(
      'village-map',
      { compact: true, shading: { values, max: 6 } },
      'width: 260px',
    );
    const [pale, dark] = all(map, '.figure').map((figure) => getComputedStyle(figure));
    expect((parseFloat(pale.fontSize) * 260) / 1040).to.be.at.least(14);
    expect(dark.fill).to.equal('rgb(255, 255, 255)');
    expect(pale.fill).not.to.equal(dark.fill);
  });

  it('dims what the water has not reached, on a thumbnail only', async () => {
    const map = await mount('village-map', { water, marks: [0, 11], compact: true });
    expect(housesWith(map, '.dimmed .shields', [15, -16])).to.eql(['A1']);
    expect(housesWith(map, '.dimmed path')).to.have.length(76);
    map.compact = false;
    await map.updateComplete;
    expect(all(map, '.dimmed')).to.eql([]);
  });

  it('writes each house’s figure on it, however long', async () => {
    const values = ALL_HOUSES.map((house) => [0, 3, 12, 2.5, 7][house] ?? 1);
    const map = await mount('village-map', { shading: { values, max: 12 } }, 'width: 1040px');
    const figures = ['A1', 'A2', 'A3', 'A4', 'A5', 'P5'].map((name) => figureOn(map, name));
    expect(figures).to.eql(['', '3', '12', '2.5', '7', '1']);
  });

  it('shows the landscape as an image that loads', async () => {
    const [ground] = all(await mount('village-map', {}), '.ground');
    const image = new Image();
    [, image.src] = /^url\("(.+)"\)$/.exec(getComputedStyle(ground).content);
    await image.decode();
    expect(image.naturalWidth / image.naturalHeight).to.be.closeTo(4 / 3, 0.01);
  });

  describe('while spreading', () => {
    let now;
    beforeEach(() => {
      now = 0;
      performance.now = () => now;
      // The runner's tabs in the background get no frames.
      window.requestAnimationFrame = (callback) => setTimeout(callback, 10);
      window.cancelAnimationFrame = (frame) => clearTimeout(frame);
    });
    afterEach(() => delete performance.now);

    async function floodedAt(map, time) {
      now = time;
      // The clock's own timer is shorter, so it has fired by then.
      await new Promise((resolve) => setTimeout(resolve, 50));
      await map.updateComplete;
      return housesWith(map, '.flooded');
    }

    const upstreamWater = () => sheetOf({ ...flood, river: [10, 15, 20], stream: [] });
    const upstream = upstreamWater();

    it('floods houses in the order that the water gets to them', async () => {
      const map = await mount('village-map', { water: upstream, spreading: true });
      expect(await floodedAt(map, 0)).to.eql([]);
      expect(await floodedAt(map, 1200)).to.eql(['C1']);
      expect(await floodedAt(map, 2400)).to.eql(['C1', 'D1', 'E1']);
    });

    it('goes on when handed equal water, and starts again for other water', async () => {
      const map = await mount('village-map', { water: upstream, spreading: true });
      await floodedAt(map, 1200);
      map.water = upstreamWater();
      expect(await floodedAt(map, 1200)).to.eql(['C1']);
      map.water = water;
      expect(await floodedAt(map, 1200)).to.eql([]);
    });

    it('starts again for the next village', async () => {
      const map = await mount('village-map', { water: upstream, spreading: true, mark: 0 });
      await floodedAt(map, 2400);
      map.mark = 1;
      expect(await floodedAt(map, 2400)).to.eql([]);
    });

    it('ends when told to', async () => {
      const map = await mount('village-map', { water: upstream, spreading: true });
      map.spreading = false;
      expect(await floodedAt(map, 0)).to.eql(['C1', 'D1', 'E1']);
    });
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
      buttonsOf(map).shadowRoot.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key, bubbles: true }),
      );
    }
    await buttonsOf(map).updateComplete;
    expect(buttonsOf(map).shadowRoot.activeElement.ariaLabel).to.equal('House H2');
    expect(all(buttonsOf(map), '[tabindex="0"]')).to.eql([buttonsOf(map).shadowRoot.activeElement]);
  });

  it('keeps all 96 targets in view and 24 px across on a 360 px phone with margins', async () => {
    const map = await mount('village-map', { selectable: ALL_HOUSES }, 'width: 328px');
    const frame = frameOf(map);
    const targets = all(buttonsOf(map), 'button').map((each) => each.getBoundingClientRect());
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

  it('draws all houses with a few dozen elements', async () => {
    const shading = { values: ALL_HOUSES.map((house) => house % 7), max: 6 };
    const map = await mount('village-map', { shading, marks: ALL_HOUSES.slice(0, 30) });
    expect(all(map, '.houses *').length).to.be.within(10, 50);
  });

  it('leaves the ground alone when a tap changes a house', async () => {
    const built = [{ picture: 'levee', site: 'river', age: 1, expired: false }];
    const map = await mount('village-map', { selectable: ALL_HOUSES, marks: [], built });
    const touched = new Set();
    const observer = new MutationObserver((records) => {
      for (const { target } of records) touched.add(target.closest('svg').classList[1]);
    });
    observer.observe(map.shadowRoot, { subtree: true, childList: true, attributes: true });
    Object.assign(map, { marks: [7], built: structuredClone(built) });
    await map.updateComplete;
    observer.disconnect();
    expect([...touched]).to.eql(['houses']);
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
  it('offers only the years that are played', async () => {
    const zones = await mount('flood-zones', { pack: standardPack(), lastYear: 2 });
    expect(all(zones, '.years button').map(({ innerText }) => innerText)).to.eql([
      'Year 1',
      'Year 2',
    ]);
  });

  it('shades by the year’s floods, and narrows to one source or one flood', async () => {
    const zones = await mount('flood-zones', { pack: standardPack(), year: 1 });
    const [map] = all(zones, 'village-map');
    const settle = () => zones.updateComplete.then(() => map.updateComplete);
    const figures = (...houses) => houses.map((house) => figureOn(map, house));
    const press = (name) =>
      all(zones, 'button')
        .find(({ textContent }) => textContent.includes(name))
        .click();
    await settle();
    expect(figures('P1', 'C1', 'E1')).to.eql(['4', '2', '']);

    press('Year 3');
    const [sources] = all(zones, 'select');
    sources.value = 'forest';
    sources.dispatchEvent(new Event('change'));
    await settle();
    expect(figures('N1', 'C1')).to.eql(['1', '']);

    press('Storm over the whole village');
    await settle();
    expect(housesWith(map, '.flooded').join('')).to.equal('N1N2N3N4N5O1O2O3O4O5');
  });
});
