import { expect } from 'chai';
import * as v from 'valibot';
import { packSchema } from '../../../../src/games/inundo/pack/pack-schema.ts';
import {
  shipped,
  shippedTables,
  standardPack,
} from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { exportTable, exportWorkbook } from '../../../../src/sheets/tables/export-sheets.ts';
import { importSheets } from '../../../../src/sheets/tables/import-sheets.ts';
import { NO_RESULT } from '../../../../src/sheets/sheet.ts';
import { packFormat } from '../../../../src/games/inundo/pack/tables/pack-format.ts';
import { TABLES } from '../../../../src/games/inundo/pack/tables/tables.ts';

const standard = shippedTables('standard');
const load = (...sheets) => importSheets(sheets, shipped, standard);
const errorsOf = ({ problems }) => problems.filter(({ severity }) => severity === 'error');
const placesOf = (imported) => errorsOf(imported).map(({ row, column }) => [row, column]);

/** Imports a standard table with other cells in its first rows. */
function loadWith(table, ...changes) {
  const { name, rows } = exportTable(standard, TABLES[table], 'en');
  const changed = rows.map((row, index) =>
    TABLES[table].columns.map((column, at) => changes[index - 1]?.[column] ?? String(row[at])),
  );
  return load({ name, rows: changed });
}

describe('what a spreadsheet made of a cell', () => {
  const dates = ['04/07/26', '4/7/26', '04/07', '01-03', '4.7.2026', '2026-7-4', '4-Jul', '04.VII'];
  for (const column of ['sets', 'capacity', 'price', 'lifetime', 'reach', 'effects']) {
    it(`a date in ${column} is an error at its cell`, () => {
      for (const date of dates)
        expect(placesOf(loadWith('measures', { [column]: date })), date).to.eql([[2, column]]);
    });
  }

  for (const value of ['#REF!', '#NÁZEV?'.normalize('NFD'), 'Chyba:502', '#####', NO_RESULT]) {
    it(`${value} is an error in any column`, () => {
      for (const column of TABLES.measures.columns)
        expect(placesOf(loadWith('measures', { [column]: value }))).to.eql([[2, column]]);
    });
  }

  it('a row of errors is not taken for a remark', () => {
    const broken = Object.fromEntries(TABLES.events.columns.map((column) => [column, '#REF!']));
    expect(placesOf(loadWith('events', broken))).to.deep.include([2, 'id']);
  });

  it('a formula with no result says how to get one', () => {
    const [{ message }] = errorsOf(loadWith('floods', { stream: NO_RESULT }));
    expect(message.en).to.include('save it again');
  });
});

describe('a row of units below the header', () => {
  it('is left out with a warning', () => {
    const rows = [
      ['rule', 'value'],
      ['', '(gold)'],
      ['subsidy', '7'],
    ];
    const { pack, problems } = load({ name: 'rules', rows });
    expect(pack.rules.subsidy).to.equal(7);
    expect(problems.map(({ severity, row }) => [severity, row])).to.eql([['warning', 2]]);
  });
});

describe('decomposed accents', () => {
  it('are read in tab names, headers and cells', () => {
    const sheets = exportWorkbook(packFormat, standard, 'cs').map(({ name, rows }) => ({
      name: name.normalize('NFD'),
      rows: rows.map((row) => row.map((cell) => String(cell).normalize('NFD'))),
    }));
    expect(load(...sheets)).to.deep.include({ problems: [], tables: standard });
  });

  it('are read in words and ids', () => {
    const cells = {
      id: 'Hráz',
      capacity: 'žádné',
      reach: 'řeka a západní pole',
      kind: 'zemědělská',
    };
    const decomposed = Object.entries(cells).map(([key, text]) => [key, text.normalize('NFD')]);
    expect(loadWith('measures', Object.fromEntries(decomposed)).tables).to.eql(
      loadWith('measures', cells).tables,
    );
  });
});

describe('names and texts', () => {
  it('a village needs a name that can be seen', () => {
    for (const name of [' ', '\u200d', '\u3164', '\u2067\u2069']) {
      const imported = loadWith('villages', { name_cs: name, name_en: name });
      expect(placesOf(imported)).to.eql([[2, 'name_cs']]);
    }
  });

  it('two villages cannot share a name in either language', () => {
    const first = { name_cs: 'Nová Ves', name_en: 'Newton' };
    const clashOf = (second) => placesOf(loadWith('villages', first, second));
    expect(clashOf({ name_cs: 'nová\u00a0ves' })).to.eql([[3, 'name_cs']]);
    expect(clashOf({ name_cs: '', name_en: 'Newton' })).to.eql([[3, 'name_en']]);
  });

  it('lose direction marks and control characters', () => {
    const cells = { name_en: '\u2067Le\u202evee\u061c\u0007', price: '\u200e7', upkeep: '\u200f' };
    const [measure] = loadWith('measures', cells).pack.measures;
    expect([measure.name.en, measure.price, measure.upkeep]).to.eql(['Levee', 7, 0]);
  });

  it('are quoted in a problem without them', () => {
    const places = exportTable(standard, TABLES.places, 'en');
    const [{ message }] = load({ name: '\u202eNotes\u001b', rows: [['x']] }, places).problems;
    expect(message.en).to.include('“Notes”');
  });

  it('never keep a stored pack from opening', () => {
    const pack = structuredClone(standardPack());
    const names = ['\u2067Lhota', 'Lhota', '', 'Horní\nVes'];
    pack.villages.forEach((village, index) => (village.name.cs = names[index]));
    const { villages } = v.parse(packSchema, pack);
    expect(villages.map(({ name }) => name.cs)).to.eql(['Lhota', 'Lhota', '', 'Horní Ves']);
  });
});
