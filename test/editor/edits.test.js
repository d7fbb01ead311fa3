import { expect } from 'chai';
import '../support/games.js';
import fc from 'fast-check';
import { addRow } from '../../src/editor/edits.ts';
import { withYears } from '../../src/games/inundo/screens/editor/flood-rows.ts';
import { History } from '../../src/editor/history.ts';
import { printPackLink, readPackLink } from '../../src/editor/pack-link.ts';
import { recordKind } from '../../src/editor/pack.record.ts';
import { writeBlock, writeHeadedBlock } from '../../src/editor/write-block.ts';
import { listChanges, revertChange, withCells, withRows } from '../../src/sheets/tables/changes.ts';
import { checkTables } from '../../src/sheets/tables/format.ts';
import { shippedTables } from '../../src/games/inundo/pack/shipped-packs.ts';
import { packFormat } from '../../src/games/inundo/pack/tables/pack-format.ts';
import { TABLES } from '../../src/games/inundo/pack/tables/tables.ts';
import { validTables } from '../games/inundo/pack/arbitraries.js';

const standard = shippedTables('standard');
const openLink = (link) => readPackLink(...link.split('/').slice(2));

describe('edits', () => {
  it('adds and copies cards that can be played as they are', () => {
    for (const table of ['measures', 'events', 'advantages', 'hardTimes', 'questions']) {
      const tables = addRow(
        addRow(addRow(standard, TABLES[table], 'cs'), TABLES[table], 'cs'),
        TABLES[table],
        'en',
        standard[table][0],
      );
      expect(checkTables(packFormat, tables).pack[table]).to.have.length(
        standard[table].length + 3,
      );
    }
  });

  it('keeps the rules in step with the years', () => {
    expect(checkTables(packFormat, withYears(standard, 4)).pack.floods).to.have.length(24);
    expect(checkTables(packFormat, withYears(standard, 1)).pack.rules).to.include({
      years: 1,
      shortYears: 1,
    });
  });

  it('never lengthens a game that leaves some years unused', () => {
    const oneYear = { ...standard, rules: withYears(standard, 1).rules };
    for (const years of [2, 4]) expect(withYears(oneYear, years).rules).to.eql(oneYear.rules);
  });

  it('grows a deck to take a pasted block, but not the floods', () => {
    const block = [['One'], ['Two']];
    const deck = writeBlock(
      standard,
      TABLES.events,
      standard.events.length - 1,
      ['name_en'],
      block,
    );
    expect(deck.isCut).to.equal(false);
    expect(
      checkTables(packFormat, deck.tables)
        .pack.events.slice(-2)
        .map(({ name }) => name.en),
    ).to.eql(['One', 'Two']);
    const floods = writeBlock(standard, TABLES.floods, 17, ['name_en'], block);
    expect([floods.isCut, floods.tables.floods.length]).to.eql([true, 18]);
  });

  it('puts a block with a header where its rows and columns belong', () => {
    const { tables } = writeHeadedBlock(standard, TABLES.floods, 0, [
      ['Les', 'Rok', 'Kostka'],
      ['o1', '2', '1'],
    ]).value;
    expect(tables).to.eql(withCells(standard, TABLES.floods, 6, { forest: 'O 1' }));
  });

  it('puts a block with a header but no keys in its columns, from the given row down', () => {
    const blocks = [
      ['floods', ['Forest', 'River'], ['o1', 'a'], { forest: 'O 1', river: 'A' }],
      ['measures', ['Cena', 'Kapacita'], ['9', '1 2'], { price: '9', capacity: '1 2' }],
      ['measures', ['Price'], ['9'], { price: '9' }],
      ['measures', ['Name'], ['Dyke'], { name_en: 'Dyke' }],
    ];
    for (const [table, header, texts, cells] of blocks) {
      const { tables } = writeHeadedBlock(standard, TABLES[table], 2, [header, texts]).value;
      expect(tables).to.eql(withCells(standard, TABLES[table], 2, cells));
    }
    expect(writeHeadedBlock(standard, TABLES.floods, 0, [['Flood'], ['Storm']])).to.equal(
      undefined,
    );
  });

  it('refuses a block whose header names a column twice', () => {
    const block = [
      ['Year', 'Die', 'River', 'Řeka'],
      ['1', '1', 'A', 'B'],
    ];
    expect(writeHeadedBlock(standard, TABLES.floods, 0, block).error.message.en).to.include(
      'twice',
    );
  });

  it('reverts a changed, an added and a removed row', () => {
    let tables = addRow(withCells(standard, TABLES.floods, 0, { river: 'A' }), TABLES.events, 'en');
    tables = withRows(tables, TABLES.measures, tables.measures.toSpliced(3, 1));
    const changes = listChanges(packFormat, standard, tables);
    expect(changes.map(({ table }) => table.name)).to.eql(['floods', 'measures', 'events']);
    expect(changes.reduce((all, change) => revertChange(all, standard, change), tables)).to.eql(
      standard,
    );
  });
});

describe('History', () => {
  it('undoes a gesture in one step, and forgets the future after a new edit', () => {
    const history = new History();
    history.remember('', 'typing');
    history.remember('a', 'typing');
    expect(history.undo('ab')).to.equal('');
    expect(history.redo('')).to.equal('ab');
    history.remember(history.undo('ab'));
    expect(history.canRedo).to.equal(false);
  });
});

describe('a pack record', () => {
  const draft = { id: 'one', name: 'Renamed', updatedAt: 0, origin: 'standard', tables: standard };

  it('takes the name that the library gave it', () => {
    expect(checkTables(packFormat, recordKind.read(draft, 1).value.tables).pack.name).to.eql({
      cs: 'Renamed',
      en: 'Renamed',
    });
  });

  it('keeps wrong cells, but refuses a wrong shape', () => {
    const tables = withCells(standard, TABLES.floods, 0, { river: 'Q' });
    expect(recordKind.read({ ...draft, tables }, 1).value.tables.floods[0].river).to.equal('Q');
    expect(recordKind.read({ ...draft, tables: { floods: [null] } }, 1).error).to.equal('damaged');
  });
});

describe('a pack link', () => {
  const FIRST_VERSION =
    '#/pack-link/1/dZJfTsMwDIevUvm5SPuv0VMg8YimyVtcFKltJrcbgqpHQJxhJ-AE8LL1XqSl4FqEN-fTL84X2TU4to-2gATKCguDbCDuyvwAyXIxma_Wk9t1DBXuMiohqSHNnDO-eqjhmZD9xam_YSwNVYE5bfc-AHfcvlfcfkY54_WViqhAE7Uf17fLmSnvn2HCvEtG05sFNHGg5SyM52H8T5NlGK_GeDb6RRArE8HKRLAyEaxMBCuTedhEsDIRrEwEKxPBykSwN9nEcMhw343bD9kaT9meiNVw7y_nFzzhD6Nug_qOfX6Y7O_5icpqm1rKjDDCvyx17JO9Au7csRKD0XaKxLBM_WJ9C7mjMgoGmk3TfAE';

  it('carries any pack', () => {
    const arrives = async (own) => {
      const tables = { ...own, quiz: [] };
      expect((await openLink(printPackLink({ origin: 'standard', tables }))).tables).to.eql(tables);
    };
    return fc.assert(fc.asyncProperty(validTables, arrives), { seed: 1, numRuns: 10 });
  });

  it('of the first version still opens', async () => {
    const { pack } = await openLink(FIRST_VERSION);
    expect(pack.places.river).to.eql({ cs: 'Sázava', en: 'Sázava' });
    expect(pack.floods[0].houses.stream).to.eql([75, 76, 77, 78]);
  });

  it('is refused when it is cut short or newer', async () => {
    const said = async (link) => (await openLink(link)).problems[0].message.en;
    expect(await said(FIRST_VERSION.slice(0, -40))).to.include('cut short');
    expect(await said(FIRST_VERSION.replace('/1/', '/2/'))).to.include('newer version');
  });
});
