import { expect } from 'chai';
import { deleteFromBin, listBin, restoreFromBin } from '../../src/storage/bin.ts';
import {
  addRecord,
  deleteRecord,
  discardRecord,
  listSummaries,
  readStored,
  toEntry,
  writeEntry,
} from '../../src/storage/store.ts';
import { readPreference, writePreference } from '../../src/platform/preferences.ts';
import { openNew, storedData, whileFull, whilePatched } from './support.js';
import '../support/games.js';

const DAY_MS = 86_400_000;
const remove = ({ kind, data }) => deleteRecord(toEntry(kind, data).summary);
const binned = async ({ data }) => (await listBin()).filter(({ record }) => record.id === data.id);
const isStored = async ({ data }) => (await readStored(data.id)).ok;
const rename = (record, name) => record.updateWith((current) => ({ ...current, name }));

describe('the bin', () => {
  it('gives back the first of two records deleted in a row, as it was', async () => {
    const [first, second] = [await openNew(), await openNew()];
    await remove(first);
    await remove(second);
    expect(await isStored(first)).to.equal(false);
    expect(await restoreFromBin((await binned(first))[0])).to.equal(true);
    expect(await storedData(first)).to.eql(first.data);
    expect(await binned(first)).to.eql([]);
    expect(await binned(second)).to.have.length(1);
  });

  it('lets go of a record whose deletion is undone', async () => {
    const record = await openNew();
    await writeEntry(await remove(record));
    expect(await binned(record)).to.eql([]);
  });

  it('keeps a record for 30 days', async () => {
    for (const [days, count] of [
      [29, 1],
      [31, 0],
    ]) {
      const record = await openNew();
      const then = Date.now() - days * DAY_MS;
      await whilePatched(
        Date,
        'now',
        () => () => then,
        () => remove(record),
      );
      expect(await binned(record)).to.have.length(count);
    }
  });

  it('restores beside a different copy that has been imported since', async () => {
    const record = await openNew();
    await remove(record);
    await addRecord(record.kind, { ...record.data, name: 'Imported' });
    await restoreFromBin((await binned(record))[0]);
    const copies = (await listSummaries()).filter(({ id }) => id.startsWith(record.data.id));
    expect(copies.map(({ name }) => name)).to.have.members(['2B', 'Imported']);
  });

  it('takes the record’s own settings with it, and no others', async () => {
    const record = await openNew();
    const names = [`sitting:${record.data.id}`, 'sitting:other'];
    for (const name of names) writePreference(name, '{}');
    await remove(record);
    expect(names.map(readPreference)).to.eql([null, '{}']);
  });

  it('loses nothing when it has no room, and can then be passed by', async () => {
    const record = await openNew();
    const error = await whileFull(() => remove(record).catch((cause) => cause));
    expect(error.name).to.equal('QuotaExceededError');
    expect(await storedData(record)).to.eql(record.data);
    await whileFull(() => discardRecord(record.data.id));
    expect(await isStored(record)).to.equal(false);
  });
});

describe('a record that is deleted while it is open', () => {
  it('stays deleted, even once it has left the bin', async () => {
    const record = await openNew();
    await remove(record);
    await deleteFromBin(await binned(record));
    expect(await rename(record, 'Late')).to.eql({ ok: false, error: 'deleted' });
    expect(await isStored(record)).to.equal(false);
    expect(readPreference(`journal:${record.data.id}`)).to.equal(null);
  });

  it('is restored with what was done meanwhile', async () => {
    const record = await openNew();
    await remove(record);
    await rename(record, 'Late');
    expect((await record.restore()).ok).to.equal(true);
    expect((await storedData(record)).name).to.equal('Late');
    expect(await binned(record)).to.eql([]);
  });

  it('saves again once the library has restored it', async () => {
    const record = await openNew();
    await remove(record);
    await rename(record, 'Late');
    await restoreFromBin((await binned(record))[0]);
    await record.lookForConflict();
    expect(record.status).to.equal('saved');
    expect((await storedData(record)).name).to.equal('Late');
  });
});
