import { expect } from 'chai';
import { addTranslation, defineMessages, inLanguage } from '../../src/common/language.ts';
import { standardPack } from '../../src/games/inundo/pack/shipped-packs.ts';
import { tableName } from '../../src/lesson/lesson.ts';
import { writeCsv } from '../../src/sheets/write-csv.ts';

const messages = defineMessages('sample', {
  en: { yes: 'Yes', no: 'No', steps: ['Pick', 'Build'], count: (n) => `${n} houses` },
  cs: { yes: 'Ano', no: 'Ne', steps: ['Vyberte', 'Stavte'], count: (n) => `${n} domů` },
});
const [levee, other] = standardPack().measures;
const german = addTranslation('de', {
  fallback: 'en',
  messages: {
    sample: { yes: 'Ja', steps: ['Wählen'], count: 'Häuser' },
    lesson: { table: (number) => `Tisch ${number}` },
  },
  texts: { [levee.name.en]: 'Deich' },
});

describe('a third language', () => {
  it('falls back message by message', () => {
    const { yes, no, steps } = inLanguage(messages, german);
    expect([yes, no, steps]).to.eql(['Ja', 'No', ['Wählen', 'Build']]);
  });

  it('falls back where a message has changed its form', () => {
    expect(inLanguage(messages, german).count(3)).to.equal('3 houses');
  });

  it('may fall back on Czech', () => {
    const slovak = addTranslation('sk', { fallback: 'cs', messages: { sample: { no: 'Nie' } } });
    expect(inLanguage(messages, slovak)).to.include({ yes: 'Ano', no: 'Nie' });
  });

  it('translates the texts of a pack that it knows', () => {
    expect(inLanguage(levee.name, german)).to.equal('Deich');
    expect(inLanguage(other.name, german)).to.equal(other.name.en);
  });

  it('reaches texts that are made in both languages at once', () => {
    const table = { id: 'a', name: '' };
    expect(inLanguage(tableName({ tables: [table] }, table), german)).to.equal('Tisch 1');
  });

  it('gets the CSV that its Excel opens', async () => {
    expect(await writeCsv([[1.5, 2]], german).text()).to.equal('1,5;2\r\n');
  });
});
