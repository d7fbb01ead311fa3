import { expect } from 'chai';
import '../support/games.js';
import '../../src/editor/pack-editor.ts';
import '../../src/editor/pack-list.ts';
import { importFiles } from '../../src/editor/import-files.ts';
import { defaultPack, listPacks, loadPack } from '../../src/editor/pack-library.ts';
import { printPackLink, readPackLink } from '../../src/editor/pack-link.ts';
import { loadPacks, recordKind } from '../../src/editor/pack.record.ts';
import { hostGames } from '../../src/engine/games.ts';
import { newId } from '../../src/platform/ids.ts';
import { flag, id, whole } from '../../src/sheets/tables/cells.ts';
import { readEdition } from '../../src/sheets/tables/edition.ts';
import { exportTable, exportWorkbook } from '../../src/sheets/tables/export-sheets.ts';
import { describeProblem, voiceWith } from '../../src/sheets/tables/problems.ts';
import { defineTables, NAME_COLUMNS } from '../../src/sheets/tables/table.ts';
import { writeCsv } from '../../src/sheets/write-csv.ts';
import { writeXlsx } from '../../src/sheets/write-xlsx.ts';
import { printRecordFile } from '../../src/storage/record-file.ts';
import { loadEnvelope } from '../../src/storage/record.ts';
import { addRecord } from '../../src/storage/store.ts';
import { setLanguage } from '../../src/ui/localize.ts';

// All that a game has to write to get the editor.
const TABLES = defineTables(
  {
    tables: { en: { boats: 'Boats', tides: 'Tides' }, cs: { boats: 'Lodě', tides: 'Přílivy' } },
    columns: {
      en: { seats: 'Seats', roofed: 'Roofed', hour: 'Hour', height: 'Height' },
      cs: { seats: 'Sedadla', roofed: 'Střecha', hour: 'Hodina', height: 'Výška' },
    },
  },
  {
    boats: {
      columns: { id, ...NAME_COLUMNS, seats: whole(1, 40), roofed: flag },
      newRow: { name: { en: 'New boat', cs: 'Nová loď' }, cells: { seats: '2' } },
    },
    tides: { keys: ['hour'], columns: { hour: whole(0, 23), height: whole(0, 9) } },
  },
);
const { error } = voiceWith({ en: { noBoat: 'No boat.' }, cs: { noBoat: 'Žádná loď.' } });
const format = {
  tables: TABLES,
  assemble: (tables, about) => ({
    ...about,
    boats: TABLES.boats.valuesIn(tables),
    tides: TABLES.tides.valuesIn(tables),
  }),
  crossCheck: (tables) =>
    tables.boats.length > 0 ? [] : [error({ table: TABLES.boats }, (say) => say.noBoat)],
};
const FILES = {
  './bay/about.csv': 'id,name_en\nbay,The bay',
  './bay/boats.csv': 'name_en,seats\nPunt,4',
  './bay/tides.csv': 'hour,height\n6,2\n18,3',
};
const packs = readEdition(format, FILES, 'bay');
hostGames([{ id: 'ferry', parts: { packs: async () => packs } }]);

const bay = (await loadPacks('ferry')).load('bay').tables;
const newDraft = () => ({
  id: newId(),
  game: 'ferry',
  name: 'The bay',
  updatedAt: 0,
  origin: 'bay',
  tables: bay,
});
let page;

const all = (root) =>
  [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((each) => [each, ...all(each)]);
const find = (selector, text = '') =>
  all(page).find((each) => each.matches(selector) && each.textContent.includes(text));
const textsOf = (selector) =>
  all(page).flatMap((each) => (each.matches(selector) ? each.textContent.trim() : []));
const drawn = () => new Promise((resolve) => setTimeout(resolve));

async function show(tag, properties, awaited) {
  page = Object.assign(document.createElement(tag), properties);
  document.body.append(page);
  while (!find(awaited)) await drawn();
}

async function edit() {
  const draft = newDraft();
  await addRecord(recordKind, draft);
  await show('pack-editor', { recordId: draft.id }, 'td');
  return draft.id;
}

async function click(label) {
  find('button', label).click();
  await drawn();
}

async function fill(column, value) {
  Object.assign(find(`input#${column}`), { value }).dispatchEvent(new Event('input'));
  await drawn();
}

describe('a game that only describes its tables', () => {
  beforeEach(() => setLanguage('en'));
  afterEach(() => page?.remove());

  it('is edited in grids and forms, and its pack reaches only its own lessons', async () => {
    const packId = await edit();
    expect(textsOf('nav button')).to.eql(['Boats', 'Tides', 'Quiz', 'About', 'Changes']);
    expect(textsOf('thead th').slice(1)).to.eql(['Name', 'Seats', 'Roofed']);
    await click('Add');
    await fill('seats', '41');
    expect(textsOf('li.error').join()).to.include('Boats, row 3, Seats: “41” will not do');
    expect(await loadPack('ferry', packId)).to.equal(undefined);
    await fill('seats', '12');
    const { boats } = await loadPack('ferry', packId);
    expect(boats[1]).to.include({ id: 'new-boat', name_en: 'New boat', seats: 12 });
    expect(await loadPack('inundo', packId)).to.equal(undefined);
    const isListed = async (game) => (await listPacks(game)).some((each) => each.id === packId);
    expect([await isListed('ferry'), await isListed('inundo')]).to.eql([true, false]);
    expect((await defaultPack('ferry')).id).to.equal('bay');
  });

  it('shows the problems that it finds itself', async () => {
    await edit();
    await click('Remove');
    expect(textsOf('li.error').join()).to.include('Boats: No boat.');
  });

  it('takes a table from a file, after showing what changes', async () => {
    const packId = await edit();
    const file = new File(['Výška;Hodina\n5;6\n3;18'], 'tides.csv');
    page.imported = await importFiles([file], { game: 'ferry', base: bay });
    await drawn();
    expect(textsOf('ins')).to.eql(['5']);
    await click('Apply the changes');
    expect((await loadPack('ferry', packId)).tides[0]).to.eql({ hour: 6, height: 5 });
  });

  it('is recognised in its workbook, tables, pack file and link', async () => {
    const tables = { ...bay, boats: [{ ...bay.boats[0], seats: '9', roofed: 'yes' }] };
    const draft = { ...newDraft(), tables };
    const contents = [
      await writeXlsx(exportWorkbook(format, tables, 'cs')),
      writeCsv(exportTable(tables, TABLES.boats, 'cs').rows, 'cs'),
      printRecordFile(recordKind, draft),
    ];
    const expected = { game: 'ferry', tables, problems: [] };
    for (const content of contents)
      expect(await importFiles([new File([content], 'file')])).to.deep.include(expected);
    const [version, payload] = printPackLink(draft).split('/').slice(2);
    expect(await readPackLink(version, payload)).to.deep.include(expected);

    await show('pack-list', { link: { version, payload } }, 'ins');
    expect(textsOf('ins')).to.eql(['9', 'Yes']);
  });

  it('cannot have its pack file laid over another game’s pack', async () => {
    const file = new File([printRecordFile(recordKind, newDraft())], 'bay.json');
    const { pack, problems } = await importFiles([file], { game: 'inundo' });
    expect(pack).to.equal(undefined);
    expect(describeProblem(problems[0], 'en')).to.include('another game');
  });
});

describe('a pack of a game that this release lacks', () => {
  it('comes from a newer one', async () => {
    const data = { ...newDraft(), game: 'canal' };
    const opened = await loadEnvelope(recordKind, { type: 'pack', version: 1, data });
    expect(opened.error).to.equal('newer');
  });
});
