import { expect } from 'chai';
import fc from 'fast-check';
import {
  parseEffects,
  printEffects,
} from '../../../../src/games/inundo/pack/tables/effect-list.ts';
import { describeEffects, describeLimits } from '../../../../src/games/inundo/pack/effect-text.ts';
import { HOLDERS } from '../../../../src/games/inundo/pack/effects.ts';
import { standardPack } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { effect } from './arbitraries.js';

const pack = standardPack();

describe('effect lists', () => {
  const spellings = {
    'Price −1 Technické, gold: 1 per ecological': 'price -1 technical; gold +1 per ecological',
    'effectiveness 50 % West Field agricultural': 'effectiveness 50 agricultural west_field',
    'protect 3 a, b;\nhard times;': 'protect 3 A, B; hard_times',
    'gold+2 worst hit': 'gold +2 worst_hit',
    '–': '',
  };
  for (const [typed, clean] of Object.entries(spellings)) {
    it(`reads ${JSON.stringify(typed)}`, () =>
      expect(printEffects(parseEffects(typed, 'event').value)).to.equal(clean));
  }

  const refusals = {
    'glod +1': 'is not an effect',
    gold: 'from -50 to 50',
    'gold 51': 'from -50 to 50',
    'gold 1.5': 'does not take “1.5”',
    'gold 1 river': 'does not take “river”',
    'overflow river': 'needs a source and houses',
    'overflow river Q1': 'no row Q',
    'insurance 4 per technical': 'cannot have this condition',
    swap: 'cannot be on this kind of card',
  };
  for (const [typed, cause] of Object.entries(refusals)) {
    it(`refuses "${typed}" on a measure`, () =>
      expect(parseEffects(typed, 'measure').error.en).to.include(cause));
  }

  it('reads back any effects', () => {
    const readsBack = (effects) =>
      void expect(parseEffects(printEffects(effects)).value).to.eql(effects);
    fc.assert(fc.property(fc.array(effect(), { maxLength: 6 }), readsBack), {
      seed: 1,
      numRuns: 300,
    });
  });

  it('answers any words with effects that read back, or a message', () => {
    const word = fc.oneof(
      fc.constantFrom(
        ...'gold protect swap overflow -1 3 per without worst_hit river technical A 1-3 ; ,'.split(
          ' ',
        ),
      ),
      fc.string(),
    );
    const answers = (words) => {
      const { ok, value, error } = parseEffects(words.join(' '));
      if (ok) expect(parseEffects(printEffects(value)).value).to.eql(value);
      else expect(error).to.have.keys('cs', 'en');
    };
    fc.assert(fc.property(fc.array(word, { maxLength: 5 }), answers), { seed: 2, numRuns: 3000 });
  });
});

describe('card text', () => {
  const cases = [
    [
      'gold +2 per ecological',
      'event',
      'Gain 2 gold for each ecological measure you have.',
      'Získáte 2 zlaťáky za každé vaše ekologické opatření.',
    ],
    [
      'tokens +5 without technical',
      'event',
      'If you have no technical measure, take 5 black tokens.',
      'Nemáte-li žádné technické opatření, dostanete 5 černých žetonů.',
    ],
    [
      'price -1',
      'onceAdvantage',
      'Measures cost 1 gold less this round.',
      'Každé opatření stojí v tomto kole o 1 zlaťák méně.',
    ],
    [
      'overflow stream N 4-5',
      'hardTime',
      'A flood from the stream also reaches N4–5.',
      'Povodeň z potoka zasáhne také N4–5.',
    ],
    [
      'relief 4',
      'measure',
      'Every flood’s damage falls by 4 houses.',
      'Škoda z každé povodně klesne o 4 domy.',
    ],
  ];
  for (const [typed, holder, en, cs] of cases) {
    it(`words "${typed}"`, () => {
      const { value } = parseEffects(typed);
      expect(describeEffects(value, holder, pack, 'en')).to.eql([en]);
      expect(describeEffects(value, holder, pack, 'cs')).to.eql([cs]);
    });
  }

  it('makes a whole sentence of any effect', () => {
    const isSentence = (one, holder, language) => {
      const [sentence] = describeEffects([one], holder, pack, language);
      expect(sentence)
        .to.match(/^\p{Lu}.*\S\.$/u)
        .and.not.to.match(/undefined|false|NaN| {2}/);
    };
    fc.assert(
      fc.property(effect(), fc.constantFrom(...HOLDERS), fc.constantFrom('cs', 'en'), isSentence),
      { seed: 3, numRuns: 500 },
    );
  });

  it('gives a measure’s limits, with a teacher’s place name undeclined', () => {
    const places = { ...pack.places, river: { cs: 'Bečva', en: 'Bečva' } };
    const measure = {
      capacity: [4],
      reach: { sources: ['river'], houses: [] },
      upkeep: 2,
      neglect: 'ends',
      lifetime: 5,
    };
    expect(describeLimits(measure, { places }, 'cs')).to.eql([
      'Chrání jen domy v dosahu vody z řeky (Bečva).',
      'Údržba 2 zlaťáky za kolo; bez ní zanikne.',
      'Vydrží 5 kol.',
    ]);
  });
});
