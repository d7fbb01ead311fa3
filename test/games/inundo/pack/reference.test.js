import { expect } from 'chai';
import reference from '../../../../docs/packs.md?raw';
import { EFFECT_TYPES } from '../../../../src/games/inundo/pack/tables/effect-list.ts';
import { splitColumn } from '../../../../src/sheets/tables/table.ts';
import { snakeCase } from '../../../../src/sheets/tables/words.ts';
import { TABLES } from '../../../../src/games/inundo/pack/tables/tables.ts';

describe('docs/packs.md', () => {
  it('names every column, choice and effect', () => {
    const words = Object.keys(TABLES).flatMap((table) =>
      TABLES[table].columns.flatMap((column) => [
        splitColumn(column).stem,
        ...(TABLES[table].typeOf(column).options ?? []),
      ]),
    );
    const missing = [...words, ...EFFECT_TYPES.map(snakeCase)].filter(
      (word) => !reference.includes(`\`${word}\``),
    );
    expect(missing).to.eql([]);
  });
});
