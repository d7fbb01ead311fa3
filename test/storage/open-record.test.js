import { expect } from 'chai';
import { unwrap } from '../../src/common/result.ts';
import { recordKind } from '../../src/lesson/lesson.record.ts';
import { hasChange, noteChange, recoverChange } from '../../src/storage/journal.ts';
import { OpenRecord } from '../../src/storage/open-record.ts';
import { addRecord, deleteRecord, loadRecord } from '../../src/storage/store.ts';
import { classLesson } from '../lesson/support/class-lesson.js';

const lesson = { ...classLesson(), id: 'journalled' };
const open = async () => unwrap(await OpenRecord.open(recordKind, lesson.id));
const load = async () => unwrap(await loadRecord(recordKind, lesson.id));

/** As a tab does just before it is killed. */
function leaveChange(copy, change) {
  noteChange(recordKind, { data: { ...copy.data, ...change }, stamp: 'left' }, [copy]);
}

describe('an open record', () => {
  const { put } = IDBObjectStore.prototype;
  beforeEach(() => addRecord(recordKind, lesson));
  afterEach(() => {
    IDBObjectStore.prototype.put = put;
    return deleteRecord(lesson);
  });

  it('has a change in the journal from the update until the last write ends', async () => {
    const record = await open();
    const first = record.update({ ...record.data, name: 'First' });
    expect(hasChange(lesson.id)).to.equal(true);
    await Promise.resolve();
    const second = record.update({ ...record.data, name: 'Second' });
    await first;
    expect(hasChange(lesson.id)).to.equal(true);
    await second;
    expect(hasChange(lesson.id)).to.equal(false);
  });

  it('saves the change that a killed tab left', async () => {
    leaveChange(await load(), { name: 'Left' });
    expect((await open()).data.name).to.equal('Left');
    expect((await load()).data.name).to.equal('Left');
  });

  it('keeps that change in the journal while the database refuses it', async () => {
    leaveChange(await load(), { name: 'Left' });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    expect((await open()).status).to.equal('unavailable');
    expect(hasChange(lesson.id)).to.equal(true);
  });

  it('journals every change that the database refuses', async () => {
    const record = await open();
    const stored = await load();
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    for (const name of ['First', 'Second']) await record.update({ ...record.data, name });
    expect(recoverChange(recordKind, stored).data.name).to.equal('Second');
  });

  it('drops a change that would damage it', async () => {
    leaveChange(await load(), { tables: [] });
    expect((await open()).data.tables).to.have.length(lesson.tables.length);
    expect(hasChange(lesson.id)).to.equal(false);
  });

  it('leaves nothing in the journal when it is deleted', async () => {
    leaveChange(await load(), { name: 'Left' });
    await deleteRecord(lesson);
    expect(hasChange(lesson.id)).to.equal(false);
  });
});
