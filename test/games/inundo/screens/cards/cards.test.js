import { expect } from 'chai';
import { LANGUAGES } from '../../../../../src/common/language.ts';
import '../../../../../src/games/inundo/screens/cards/measure-card.ts';
import '../../../../../src/games/inundo/screens/cards/story-card.ts';
import { standardPack } from '../../../../../src/games/inundo/pack/shipped-packs.ts';
import { setLanguage } from '../../../../../src/ui/localize.ts';
import { all, mount } from '../board/mount.js';

const pack = standardPack();
const measure = {
  ...pack.measures[0],
  name: { cs: 'Tůň', en: '<b>Pool</b>' },
  price: 5,
  upkeep: 1,
  capacity: [4, 8],
  lifetime: null,
  reach: { sources: [], houses: [0, 1, 2] },
  green: 3,
  black: 0,
  beautiful: true,
  effects: [],
};

const textsOf = (card, selector) =>
  all(card, selector).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

describe('<measure-card>', () => {
  beforeEach(() => setLanguage('en'));

  it('says in words all that it shows as signs', async () => {
    const card = await mount('measure-card', { pack, measure, price: 4 });
    expect(all(card, '[role=img]').map(({ ariaLabel }) => ariaLabel)).to.eql([
      '4 gold',
      '3 green points',
      'beautiful',
      'Houses protected, round by round: 4, 8',
      'Reaches 3 houses',
      '1 gold',
    ]);
    expect(textsOf(card, '.name, s')).to.eql(['<b>Pool</b>', 'usually 5']);
  });

  for (const { lifetime, age, bars, current, goesOn } of [
    { lifetime: null, age: 1, bars: ['4', '8'], current: ['4'], goesOn: 1 },
    { lifetime: null, age: 5, bars: ['4', '8'], current: ['8'], goesOn: 1 },
    { lifetime: 3, age: 3, bars: ['4', '8', '8'], current: ['8'], goesOn: 0 },
    { lifetime: 1, age: 2, bars: ['4'], current: [], goesOn: 0 },
  ]) {
    it(`draws its bars for a lifetime of ${lifetime} at age ${age}`, async () => {
      const card = await mount('measure-card', { pack, measure: { ...measure, lifetime }, age });
      expect(textsOf(card, '.age')).to.eql(bars);
      expect(textsOf(card, '.current')).to.eql(current);
      expect(all(card, '.onward')).to.have.length(goesOn);
    });
  }

  for (const language of LANGUAGES) {
    it(`fits every standard measure into 150 × 235 px in ${language}`, async () => {
      setLanguage(language);
      const shelf = await mount('div', {});
      const cards = pack.measures.map((measure) => {
        const card = Object.assign(document.createElement('measure-card'), {
          pack,
          measure,
          number: 8,
        });
        card.style.cssText = 'width: 150px; height: 235px';
        return shelf.appendChild(card);
      });
      await Promise.all(cards.map(({ updateComplete }) => updateComplete));
      for (const card of cards) {
        card.fit();
        const [face] = all(card, '.card');
        expect(face.scrollHeight, card.measure.id).to.equal(face.clientHeight);
        expect(face.scrollWidth, card.measure.id).to.equal(face.clientWidth);
        expect(parseFloat(getComputedStyle(face).fontSize), card.measure.id).to.be.at.least(10);
      }
    });
  }
});

describe('<story-card>', () => {
  const effects = [{ type: 'price', amount: -1 }];
  beforeEach(() => setLanguage('en'));

  it('tells an advantage for one round from a lasting one', async () => {
    const wording = async (duration) => {
      const card = { ...pack.advantages[0], duration, effects };
      return textsOf(
        await mount('story-card', { pack, card, type: 'advantage' }),
        '.deck, .rules',
      ).join(' ');
    };
    expect(await wording('once')).to.match(/^Advantage once .*this round/i);
    expect(await wording('lasting'))
      .to.match(/^Advantage for good/)
      .and.not.match(/this round/i);
  });

  it('shrinks a teacher’s long story instead of clipping it', async () => {
    const story = { cs: '', en: 'It rained and it rained. '.repeat(20) };
    const card = await mount(
      'story-card',
      { pack, card: { ...pack.events[0], story, effects } },
      'width: 220px; height: 310px',
    );
    card.fit();
    const [face] = all(card, '.card');
    expect(Number(face.style.getPropertyValue('--fit'))).to.be.within(0.4, 0.95);
    expect(face.scrollHeight).to.equal(face.clientHeight);
  });
});
