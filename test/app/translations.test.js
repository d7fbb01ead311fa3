import { expect } from 'chai';

const modules = import.meta.glob('../../src/**/*messages.ts', { eager: true });

function leaves(value, path = '') {
  if (typeof value !== 'object' || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, child]) => leaves(child, `${path}.${key}`));
}

describe('translations', () => {
  for (const [file, exports] of Object.entries(modules)) {
    for (const [name, { cs, en }] of Object.entries(exports).filter(([, value]) => value?.en)) {
      it(`${file.replace('../../', '')}: ${name} is whole in both languages`, () => {
        const [czech, english] = [new Map(leaves(cs)), new Map(leaves(en))];
        expect([...czech.keys()]).to.have.members([...english.keys()]);
        // Short texts such as names and units may be the same in both.
        const untranslated = [...english].filter(([path, text]) => {
          if (typeof text !== 'string') return false;
          const isLong = text.split(' ').length > 3;
          return (text && !czech.get(path)) || (isLong && czech.get(path) === text);
        });
        expect(untranslated).to.eql([]);
      });
    }
  }
});
