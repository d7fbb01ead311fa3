import { expect } from 'chai';
import '../support/games.js';
import '../../src/editor/pack-editor.ts';
import { importFiles } from '../../src/editor/import-files.ts';
import { packsOf, recordKind, withName } from '../../src/editor/pack.record.ts';
import { listChanges, withCells } from '../../src/sheets/tables/changes.ts';
import { newId } from '../../src/platform/ids.ts';
import { printRecordFile } from '../../src/storage/record-file.ts';
import { addRecord } from '../../src/storage/store.ts';
import { setLanguage } from '../../src/ui/localize.ts';
import { packFormat } from '../../src/games/inundo/pack/tables/pack-format.ts';
import { TABLES } from '../../src/games/inundo/pack/tables/tables.ts';

const NAME = 'Our pack';
const standard = withName(packsOf({}).load('standard').tables, NAME);
const draftOf = (tables) => ({ id: newId(), name: NAME, updatedAt: 0, origin: 'standard', tables });
let editor;

const all = (root) =>
  [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((each) => [each, ...all(each)]);
const find = (selector, text = '') =>
  all(editor).find((each) => each.matches(selector) && each.textContent.includes(text));
const drawn = () => new Promise((resolve) => setTimeout(resolve));
const tables = () => editor.record.data.tables;
const changes = (from = standard) =>
  listChanges(packFormat, from, tables()).flatMap(({ table, after, columns }) =>
    columns.map((column) => [tables()[table.name].indexOf(after), column, after[column]]),
  );

async function click(label) {
  (find(`button[aria-label="${label}"]`) ?? find('button', label)).click();
  await drawn();
}

async function open(tab, start = standard) {
  const draft = draftOf(start);
  await addRecord(recordKind, draft);
  editor = Object.assign(document.createElement('pack-editor'), { recordId: draft.id });
  document.body.append(editor);
  while (!find('nav')) await drawn();
  await click(tab);
  find('details')?.setAttribute('open', '');
}

async function select(row, column, shiftKey = false) {
  const cell = find('tbody').rows[row].cells[column + 1];
  cell.dispatchEvent(new MouseEvent('mousedown', { shiftKey }));
  await drawn();
}

/** Types over a field, key by key, and stays in it. */
async function type(field, text) {
  field.focus();
  field.select();
  for (const letter of text) {
    document.execCommand('insertText', false, letter);
    await drawn();
  }
}

const cellField = () => find('td textarea');
const effectHouses = () => find('input[maxlength]');

async function press(key) {
  cellField().dispatchEvent(new KeyboardEvent('keydown', { key }));
  await drawn();
}

async function clipboard(action, clipboardData) {
  cellField().dispatchEvent(new ClipboardEvent(action, { clipboardData }));
  await drawn();
  return clipboardData;
}

async function speak(language) {
  setLanguage(language);
  await drawn();
}

describe('the pack editor', () => {
  afterEach(() => {
    editor.remove();
    setLanguage('en');
  });

  describe('keeps each keystroke, in its own row', () => {
    const start = withCells(standard, TABLES.measures, 0, { reach: '', effects: 'protect 2' });
    const fields = {
      Price: [() => find('#price'), '9', ['price', '9']],
      Amount: [() => find('[type=number]'), '12', ['effects', 'protect 12']],
      'an effect’s houses': [effectHouses, 'a1-3', ['effects', 'protect 2 A 1-3']],
      'unreadable houses': [effectHouses, 'a1-9', ['effects', 'protect 2 a1-9']],
      Reach: [() => find('fieldset > .field input'), 'b 1, c', ['reach', 'B 1, C']],
      'a cell': [cellField, '07', ['price', '7']],
    };
    for (const [name, [field, text, kept]] of Object.entries(fields)) {
      it(name, async () => {
        await open('Measures', start);
        await select(0, 3);
        await type(field(), text);
        expect(field().value).to.equal(text);
        expect(changes(start)).to.eql([[0, ...kept]]);
        await select(1, 3);
        expect(changes(start)).to.eql([[0, ...kept]]);
        await click('Undo');
        expect(tables()).to.eql(start);
      });
    }

    for (const [name, field] of [
      ['form', () => find('#price')],
      ['grid', cellField],
    ]) {
      it(`when the row is removed under the ${name}`, async () => {
        await open('Measures');
        await select(0, 3);
        await type(field(), '99');
        await click('Remove');
        expect(field().value).to.equal(standard.measures[1].price);
        field().blur();
        expect(tables().measures).to.eql(standard.measures.slice(1));
      });
    }

    it('when the language changes under a cell', async () => {
      await open('Measures');
      await type(cellField(), 'Dyke');
      await speak('cs');
      expect(cellField().value).to.equal('');
      await press('Enter');
      await press('Enter');
      expect(tables().measures[0]).to.include({ name_en: 'Dyke', name_cs: '' });
    });

    it('when another flood is chosen in the middle of a stroke', async () => {
      await open('Floods');
      const mouse = async (type, house) => {
        const event = new MouseEvent(type, { bubbles: true, composed: true });
        find(`button[aria-label^="House ${house}"]`).dispatchEvent(event);
        await drawn();
      };
      await mouse('mousedown', 'P1');
      await mouse('mousemove', 'P2');
      await press('ArrowDown');
      await mouse('mousemove', 'P3');
      expect(changes().map(([row, column]) => [row, column])).to.eql([[0, 'river']]);
    });
  });

  it('lets Escape drop what was typed, with no step to undo', async () => {
    await open('Measures');
    await type(cellField(), 'Oops');
    await press('Escape');
    expect(tables()).to.eql(standard);
    expect(cellField().value).to.equal(standard.measures[0].name_en);
    expect(find('[aria-label=Undo]').ariaDisabled).to.equal('true');
  });

  it('keeps a pack’s new name through edits in the other language', async () => {
    await open('Rename');
    await type(cellField(), 'Town');
    await speak('cs');
    await click('Opatření');
    await type(find('#price'), '9');
    expect(find('h1').textContent).to.equal('Town');
    expect(editor.record.data.name).to.equal('Town');
    expect(tables().about[0]).to.include({ name_en: 'Town', name_cs: '' });
  });

  it('renames a card in both languages, but keeps and shows the teacher’s translation', async () => {
    await open('Measures');
    await type(find('#name_en'), 'Park');
    expect(tables().measures[0]).to.include({ name_en: 'Park', name_cs: '' });
    await speak('cs');
    await type(find('#name_cs'), 'Parkoviště');
    expect(tables().measures[0]).to.include({ name_en: 'Park', name_cs: 'Parkoviště' });
    expect(find('#name_cs-hint').textContent).to.equal('Vaše anglické znění zůstává: Park');
  });

  it('pastes a column’s empty last cell, and nothing for a picture', async () => {
    const start = withCells(standard, TABLES.measures, 1, { capacity: '' });
    await open('Measures', start);
    await select(0, 4);
    await select(1, 4, true);
    const copied = await clipboard('copy', new DataTransfer());
    await select(2, 4);
    await select(3, 4, true);
    const picture = new DataTransfer();
    picture.items.add(new File(['picture'], 'image.png', { type: 'image/png' }));
    await clipboard('paste', picture);
    expect(tables()).to.eql(start);
    await clipboard('paste', copied);
    const capacities = tables().measures.map(({ capacity }) => capacity);
    expect(capacities.slice(2, 4)).to.eql([start.measures[0].capacity, '']);
  });

  it('suggests the file only for a link that mail may cut', async () => {
    await open('Files and link');
    expect(find('.notice', 'Mail may cut')).to.equal(undefined);
    editor.remove();
    const story_en = standard.measures.map(({ note_cs }) => note_cs).join(' ');
    const events = standard.events.map((row, index) => ({
      ...row,
      story_en: story_en.slice(index * 200, (index + 1) * 200),
    }));
    await open('Files and link', { ...standard, events });
    expect(find('.notice', 'Mail may cut')).to.not.equal(undefined);
  });

  it('shows a name that two villages share at its cell, whichever language holds it', async () => {
    await open(
      'Villages',
      withCells(standard, TABLES.villages, 1, { name_cs: 'Lhota', name_en: '' }),
    );
    expect(find('td.error').parentElement.sectionRowIndex).to.equal(1);
    expect(find('td.error .problem').textContent).to.include('Lhota');
  });

  it('opens its own pack file, errors and all', async () => {
    const wrong = withCells(standard, TABLES.floods, 0, { river: 'Q' });
    const file = new File([printRecordFile(recordKind, draftOf(wrong))], 'pack.inundo.json');
    await open('Floods');
    editor.imported = await importFiles([file], { base: standard });
    await drawn();
    expect(find('li', 'There is no row Q')).to.not.equal(undefined);
    await click('Apply the changes');
    expect(tables()).to.eql(wrong);
  });
});
