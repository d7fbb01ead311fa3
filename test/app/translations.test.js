import { expect } from 'chai';

const modules = import.meta.glob('../../src/**/*messages.ts', { eager: true });
const sources = import.meta.glob('../../src/**/*.ts', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** Every plural form of Czech and English. */
const COUNTS = [0, 1, 2, 5];
const BROKEN = /undefined|NaN|\[object|=>/;

/** Serves as whatever a message takes: a number, a text, a list, or a record of such things. */
function anything(count) {
  const special = {
    [Symbol.toPrimitive]: () => count,
    [Symbol.iterator]: () => ['one', 'two'].values(),
    length: count,
  };
  return new Proxy(() => {}, {
    get: (_, key) => (Object.hasOwn(special, key) ? special[key] : anything(count)),
    apply: () => anything(count),
  });
}

function callsOf(message) {
  return COUNTS.map((count) => {
    const result = message(...Array.from({ length: 10 }, () => anything(count)));
    return leaves(result)
      .map(([, text]) => String(text))
      .join(' ');
  });
}

function leaves(value, path = '') {
  if (typeof value !== 'object' || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, child]) => leaves(child, `${path}.${key}`));
}

describe('translations', () => {
  it('name each catalogue by an id of its own', () => {
    const calls = Object.values(sources)
      .join()
      .matchAll(/defineMessages(?:<.*>)?\(\s*'([^']+)'/g);
    const ids = Array.from(calls, ([, id]) => id);
    expect(ids).to.include('babinsky.home');
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).to.eql([]);
  });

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
        const broken = [...czech, ...english].flatMap(([path, message]) => {
          const texts = typeof message === 'function' ? callsOf(message) : [String(message)];
          return texts.filter((text) => BROKEN.test(text)).map((text) => `${path}: ${text}`);
        });
        expect(broken).to.eql([]);
      });
    }
  }
});
