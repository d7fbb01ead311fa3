import { expect } from 'chai';
import reference from '../../../../docs/packs.md?raw';
import { EFFECT_TYPES } from '../../../../src/games/inundo/pack/effect-list.ts';
import {
  cellType,
  columnsOf,
  splitColumn,
  TABLE_NAMES,
} from '../../../../src/games/inundo/pack/tables/tables.ts';
import { snakeCase } from '../../../../src/games/inundo/pack/words.ts';

describe('docs/packs.md', () => {
  it('names every column, choice and effect', () => {
    const words = TABLE_NAMES.flatMap((table) =>
      columnsOf(table).flatMap((column) => [
        splitColumn(column).stem,
        ...(cellType(table, column).options ?? []),
      ]),
    );
    const missing = [...words, ...EFFECT_TYPES.map(snakeCase)].filter(
      (word) => !reference.includes(`\`${word}\``),
    );
    expect(missing).to.eql([]);
  });
});
