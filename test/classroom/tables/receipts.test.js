import { expect } from 'chai';
import QrScanner from 'qr-scanner';
import { succeed, unwrap } from '../../../src/common/result.ts';
import { recordKind } from '../../../src/lesson/lesson.record.ts';
import { withTable } from '../../../src/lesson/lesson.ts';
import { OpenRecord } from '../../../src/storage/open-record.ts';
import { addRecord, deleteRecord, loadRecord } from '../../../src/storage/store.ts';
import '../../../src/classroom/tables/copy-field.ts';
import { collect } from '../../../src/classroom/tables/hand-in/collect.ts';
import '../../../src/classroom/tables/hand-in/hand-in-receipt.ts';
import { handInOf } from '../../../src/classroom/tables/hand-in/hand-in.ts';
import { all, mount } from '../../games/inundo/screens/board/mount.js';
import { classLesson, join, play, playOn } from '../../lesson/support/class-lesson.js';
import { readPicture } from '../../../src/classroom/tables/hand-in/read-picture.ts';

describe('a receipt', () => {
  const { put } = IDBObjectStore.prototype;
  let lesson;
  let device;
  const open = async () => unwrap(await OpenRecord.open(recordKind, lesson.id));
  const storedTable = async () => unwrap(await loadRecord(recordKind, lesson.id)).data.tables[0];
  const deliver = (record) => collect(record, succeed(handInOf(device, device.joined)));
  const shown = (record, receipt) => mount('hand-in-receipt', { record, receipt });

  beforeEach(() => {
    lesson = { ...classLesson(), id: `receipts-${Date.now()}` };
    device = playOn(join(lesson, 1), 1);
    return addRecord(recordKind, lesson);
  });
  afterEach(() => {
    IDBObjectStore.prototype.put = put;
    return deleteRecord(lesson);
  });

  it('is green once the result is stored', async () => {
    const record = await open();
    const receipt = await deliver(record);
    expect(record.status).to.equal('saved');
    expect((await storedTable()).moves).to.eql(device.tables[0].moves);
    expect(all(await shown(record, receipt), '.good')).to.have.length(1);
  });

  it('keeps what else changes while results arrive', async () => {
    const record = await open();
    const other = playOn(join(lesson, 2), 1);
    const receipts = [deliver(record), collect(record, succeed(handInOf(other, other.joined)))];
    void record.updateWith((now) => ({ ...now, name: 'Renamed' }));
    await Promise.all(receipts);
    const { name, tables } = unwrap(await loadRecord(recordKind, lesson.id)).data;
    expect([name, ...tables.map(({ source }) => !!source)]).to.eql(['Renamed', true, true, false]);
  });

  it('is not green for a result that is “already here” in a lesson deleted since', async () => {
    const record = await open();
    await deliver(record);
    await deleteRecord(lesson);
    expect((await deliver(record)).error).to.equal('unsaved');
  });

  it('is not green, even the second time, in a tab that another has overtaken', async () => {
    const [stale, other] = [await open(), await open()];
    await other.updateWith((now) => ({ ...now, name: 'Renamed' }));
    for (const receipt of [await deliver(stale), await deliver(stale)]) {
      const [notice] = all(await shown(stale, receipt), '.error');
      expect(notice.textContent).to.include('has not been saved').and.include('another tab');
    }
  });

  it('is not green until storage takes the result', async () => {
    const record = await open();
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    expect((await deliver(record)).error).to.equal('unsaved');
    expect((await deliver(record)).error).to.equal('unsaved');
    IDBObjectStore.prototype.put = put;
    expect((await deliver(record)).ok).to.equal(true);
    expect((await storedTable()).moves).to.eql(device.tables[0].moves);
  });

  for (const die of [5, 2]) {
    it(`is green for a typed ${die} only if that was the teacher’s die`, async () => {
      const [table] = device.tables;
      const moves = table.moves.map((move) => (move.type === 'roll' ? { ...move, die } : move));
      device = withTable(device, { ...table, moves });
      const record = await open();
      const settings = { ...lesson.settings, waitForDie: true };
      await record.updateWith((now) => ({ ...now, settings, stagedDice: [5], diceShown: 1 }));
      const receipt = await shown(record, await deliver(record));
      const remark = 'In round 1 the table played die 2, but the teacher’s die was 5.';
      expect(all(receipt, 'p').map((line) => line.innerText)).to.eql([
        'Table 1 has been handed in.',
        ...(die === 5 ? [] : [remark]),
      ]);
      expect(all(receipt, '.good')).to.have.length(die === 5 ? 1 : 0);
    });
  }

  for (const [choice, outcome] of ['updated', 'kept'].entries()) {
    it(`asks which game stays, and answers “${outcome}”`, async () => {
      const record = await open();
      await deliver(record);
      const here = playOn(play(record.data, { type: 'adjust', seat: 0, gold: 1, tokens: 0 }), 3);
      await record.updateWith(() => here);
      const question = await shown(record, await deliver(record));
      const buttons = all(question, 'button');
      expect(buttons.map((button) => button.innerText)).to.eql([
        'Keep the table’s (round 1 of 6)',
        'Keep this device’s (round 3 of 6)',
      ]);
      const answered = new Promise((resolve) => question.addEventListener('receipt', resolve));
      buttons[choice].click();
      expect((await answered).detail.value.outcome).to.equal(outcome);
      expect((await storedTable()).moves).to.eql([device, here][choice].tables[0].moves);
    });
  }
});

describe('a picture with no result', () => {
  const { createQrEngine } = QrScanner;
  const blank = new OffscreenCanvas(9, 9).getContext('2d').canvas;

  afterEach(() => (QrScanner.createQrEngine = createQrEngine));

  it('is blamed only if the scanner has arrived', async () => {
    const picture = await blank.convertToBlob();
    expect((await readPicture(picture)).error).to.equal('noCode');
    QrScanner.createQrEngine = () => Promise.reject(new TypeError('Failed to fetch'));
    expect((await readPicture(picture)).error).to.equal('notLoaded');
  });
});

describe('a link to copy', () => {
  it('suggests the file once mail would cut it', async () => {
    const notices = async (length) =>
      all(await mount('copy-field', { text: 'x'.repeat(length), hasFile: true }), '.notice');
    expect(await notices(2000)).to.eql([]);
    expect((await notices(2001))[0].textContent).to.include('send the file');
  });
});
