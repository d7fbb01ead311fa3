import { expect } from 'chai';
import { addRow } from '../../src/editor/edits.ts';
import { withCells } from '../../src/sheets/tables/changes.ts';
import { withTranslationsInStep } from '../../src/editor/translations.ts';
import { shippedTables } from '../../src/games/inundo/pack/shipped-packs.ts';
import { TABLES } from '../../src/games/inundo/pack/tables/tables.ts';

const standard = shippedTables('standard');

function edit(before, table, index, cells, columns = Object.keys(cells)) {
  const after = withCells(before, TABLES[table], index, cells);
  return withTranslationsInStep(before, after, standard, { table: TABLES[table], columns })[table][
    index
  ];
}

describe('a text in two languages', () => {
  it('loses the app’s translation when it is rewritten, in every table', () => {
    for (const table of Object.keys(TABLES)) {
      for (const column of TABLES[table].columns.filter((each) => each.endsWith('_en'))) {
        expect(edit(standard, table, 0, { [column]: 'New' })).to.eql({
          ...standard[table][0],
          [column]: 'New',
          [column.replace(/en$/, 'cs')]: '',
        });
      }
    }
  });

  it('gets the translation back with the app’s text', () => {
    const renamed = withCells(standard, TABLES.events, 0, { name_cs: 'Nová', name_en: '' });
    const [event] = standard.events;
    expect(edit(renamed, 'events', 0, { name_cs: event.name_cs })).to.eql(event);
  });

  it('loses the name that a new or copied card was given', () => {
    for (const model of [undefined, standard.events[0]]) {
      const added = addRow(standard, TABLES.events, 'en', model);
      const row = edit(added, 'events', standard.events.length, { name_cs: 'Sucho' });
      expect(row.name_en).to.equal('');
    }
  });

  it('is edited a language at a time while both are in view', () => {
    const row = edit(standard, 'events', 0, { name_en: 'New' }, TABLES.events.columns);
    expect(row.name_cs).to.equal(standard.events[0].name_cs);
  });
});
