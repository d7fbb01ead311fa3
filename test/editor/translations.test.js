import { expect } from 'chai';
import { addRow, withCells } from '../../src/editor/edits.ts';
import { withTranslationsInStep } from '../../src/editor/translations.ts';
import { shippedTables } from '../../src/games/inundo/pack/shipped-packs.ts';
import { columnsOf, TABLE_NAMES } from '../../src/games/inundo/pack/tables/tables.ts';

const standard = shippedTables('standard');

function edit(before, table, index, cells, columns = Object.keys(cells)) {
  const after = withCells(before, table, index, cells);
  return withTranslationsInStep(before, after, standard, { table, columns })[table][index];
}

describe('a text in two languages', () => {
  it('loses the app’s translation when it is rewritten, in every table', () => {
    for (const table of TABLE_NAMES) {
      for (const column of columnsOf(table).filter((each) => each.endsWith('_en'))) {
        expect(edit(standard, table, 0, { [column]: 'New' })).to.eql({
          ...standard[table][0],
          [column]: 'New',
          [column.replace(/en$/, 'cs')]: '',
        });
      }
    }
  });

  it('gets the translation back with the app’s text', () => {
    const renamed = withCells(standard, 'events', 0, { name_cs: 'Nová', name_en: '' });
    const [event] = standard.events;
    expect(edit(renamed, 'events', 0, { name_cs: event.name_cs })).to.eql(event);
  });

  it('loses the name that a new or copied card was given', () => {
    for (const model of [undefined, standard.events[0]]) {
      const added = addRow(standard, 'events', 'en', model);
      const row = edit(added, 'events', standard.events.length, { name_cs: 'Sucho' });
      expect(row.name_en).to.equal('');
    }
  });

  it('is edited a language at a time while both are in view', () => {
    const row = edit(standard, 'events', 0, { name_en: 'New' }, columnsOf('events'));
    expect(row.name_cs).to.equal(standard.events[0].name_cs);
  });
});
