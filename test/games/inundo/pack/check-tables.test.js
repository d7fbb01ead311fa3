import { expect } from 'chai';
import fc from 'fast-check';
import * as v from 'valibot';
import { withCells, withRows } from '../../../../src/sheets/tables/changes.ts';
import { simulateGame } from '../../../../src/games/inundo/bots/simulate.ts';
import { checkTables } from '../../../../src/sheets/tables/format.ts';
import { packSchema } from '../../../../src/games/inundo/pack/pack-schema.ts';
import { describeProblem } from '../../../../src/sheets/tables/problems.ts';
import {
  SHIPPED_PACK_IDS,
  shippedPack,
  shippedTables,
  standardPack,
} from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { MAYOR_IDS } from '../../../../src/games/inundo/rules/setup.ts';
import { packFormat } from '../../../../src/games/inundo/pack/tables/pack-format.ts';
import { TABLES } from '../../../../src/games/inundo/pack/tables/tables.ts';
import { validTables } from './arbitraries.js';

const standard = shippedTables('standard');
const edit = (table, cells, index = 0) => withCells(standard, TABLES[table], index, cells);
const rule = (name, value) =>
  edit(
    'rules',
    { value },
    standard.rules.findIndex((row) => row.rule === name),
  );
const linesOf = (tables) =>
  checkTables(packFormat, tables)
    .problems.map((problem) => describeProblem(problem, 'en'))
    .join('\n');

describe('shipped packs', () => {
  for (const id of SHIPPED_PACK_IDS) {
    it(`${id} has no problem, and can be stored in a lesson`, () => {
      expect(linesOf(shippedTables(id))).to.equal('');
      expect(v.parse(packSchema, shippedPack(id)))
        .to.eql(shippedPack(id))
        .and.to.include({ id });
    });
  }
});

describe('checkTables', () => {
  const errors = {
    'Measures, row 2, Price: “2,5” will not do': edit('measures', { price: '2,5' }),
    'Measures, row 2, Price: “1,000” will not do': edit('measures', { price: '1,000' }),
    'Measures, row 2, Price: The spreadsheet left the error #REF!': edit('measures', {
      price: '#REF!',
    }),
    'Houses protected: “4.8” looks like numbers that the spreadsheet turned': edit('measures', {
      capacity: '4.8',
    }),
    'Kind: “concrete” is not one of: Technical': edit('measures', { kind: 'concrete' }),
    'Reach: “rivers” is not one of: River': edit('measures', { reach: 'rivers' }),
    'Id: “constructor” cannot be an id': edit('measures', { id: 'constructor' }),
    'Name (Czech): Fill this in': edit('events', { name_cs: '', name_en: '' }),
    'the most is 100 characters': edit('events', { name_en: 'x'.repeat(101) }),
    'cannot be on this kind of card': edit('advantages', {
      duration: 'once',
      effects: 'income +1',
    }),
    'Floods, row 3, Die: Row 2 is already for the same thing': edit('floods', { die: '1' }, 1),
    'Year 4 has no floods': rule('years', '4'),
    'write a whole number from 1 to 4': rule('rounds_per_year', '5'),
    'The short game cannot be longer': rule('short_years', '4'),
    'the most is 16': edit('measures', { sets: '1 '.repeat(17) }),
    'one of each kind': edit('villages', { kind: standard.villages[1].kind }),
    'at least one event': withRows(standard, TABLES.events, []),
    'No measure is dealt': withRows(standard, TABLES.measures, []),
  };
  for (const [line, tables] of Object.entries(errors)) {
    it(`stops play: ${line}`, () => {
      expect(linesOf(tables)).to.include(line);
      expect(checkTables(packFormat, tables).pack).to.equal(undefined);
    });
  }

  const warnings = {
    'Nobody may be able to afford this': edit('measures', { price: '500' }),
    'dealt in no round': edit('measures', { sets: '' }),
    'reaches only 1 house': edit('measures', { reach: 'A 1', capacity: '5' }),
    'ends before year 3': rule('years', '2'),
    'draws from this deck, but it is empty': withRows(standard, TABLES.advantages, []),
  };
  for (const [line, tables] of Object.entries(warnings)) {
    it(`only warns: ${line}`, () => {
      expect(linesOf(tables)).to.include(line);
      expect(checkTables(packFormat, tables).pack).to.be.an('object');
    });
  }

  it('reads cells as teachers type them, and falls back to the language given', () => {
    const cells = {
      name_en: '',
      price: '3,00 zl.',
      capacity: '4/8/9',
      sets: '1–3',
      upkeep: '–',
      kind: 'EKOLOGICKE',
      beautiful: 'PRAVDA',
      reach: 'řeka a západní pole, b1',
    };
    const [measure] = checkTables(packFormat, edit('measures', cells)).pack.measures;
    expect(measure).to.deep.include({
      price: 3,
      capacity: [4, 8, 9],
      sets: [1, 2, 3],
      upkeep: 0,
      kind: 'ecological',
      beautiful: true,
    });
    expect(measure.reach).to.eql({ sources: ['river', 'westField'], houses: [5] });
    expect(measure.name.en).to.equal(standard.measures[0].name_cs);
  });

  it('passes only packs that can be stored and played to the end', () => {
    const mayors = fc.array(fc.constantFrom(...MAYOR_IDS), { minLength: 1, maxLength: 4 });
    const plays = (tables, seated, short) => {
      const { pack, problems } = checkTables(packFormat, tables);
      expect(problems.filter(({ severity }) => severity === 'error')).to.eql([]);
      expect(v.is(packSchema, pack)).to.equal(true);
      const { state } = simulateGame(pack, { seed: 'any', mayors: seated, short }, 1);
      expect(state.phase).to.equal('over');
      expect(state.villages.every(({ gold, flooded }) => gold >= 0 && flooded >= 0)).to.equal(true);
    };
    fc.assert(fc.property(validTables, mayors, fc.boolean(), plays), {
      seed: 1,
      numRuns: 100,
      endOnFailure: true,
    });
  });
});

describe('packSchema', () => {
  const damage = {
    'a missing flood': (pack) => pack.floods.splice(3, 1),
    'a house off the map': (pack) => pack.floods[0].houses.river.push(80),
    'a short game longer than the full one': (pack) => (pack.rules.shortYears = 6),
    'two villages of a kind': (pack) => (pack.villages[0].kind = pack.villages[1].kind),
    'an effect on the wrong card': (pack) =>
      pack.measures[0].effects.push({ type: 'swap', amount: 1 }),
    'insurance that divides by zero': (pack) =>
      pack.measures[0].effects.push({ type: 'insurance', amount: 0 }),
  };
  for (const [name, harm] of Object.entries(damage)) {
    it(`refuses ${name}`, () => {
      const pack = structuredClone(standardPack());
      harm(pack);
      expect(v.is(packSchema, pack)).to.equal(false);
    });
  }
});
