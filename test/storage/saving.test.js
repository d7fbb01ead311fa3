import { expect } from 'chai';
import { recordKind as clubKind } from '../../src/games/babinsky/club.record.ts';
import { enterResult, isEntered } from '../../src/games/babinsky/screens/club-store.ts';
import { recordKind as raceKind } from '../../src/games/babinsky/race.record.ts';
import { unwrap } from '../../src/common/result.ts';
import { recordKind } from '../../src/lesson/lesson.record.ts';
import { newId } from '../../src/platform/ids.ts';
import { OpenRecord } from '../../src/storage/open-record.ts';
import { listSummaries, loadRecord, readStored } from '../../src/storage/store.ts';
import { classLesson, playOn } from '../lesson/support/class-lesson.js';
import { asJson, openNew, released, storedData, whileFull, whilePatched } from './support.js';

const rename = (record, name) => record.updateWith((current) => ({ ...current, name }));
const reopen = async ({ kind, data }) => unwrap(await OpenRecord.open(kind, data.id));

describe('saving', () => {
  it('goes on after an exception, and logs its cause', async () => {
    const fault = new Error('A bug');
    const overview = (data) => {
      if (data.name === 'Bad') throw fault;
      return recordKind.overview(data);
    };
    const record = await openNew(classLesson(), { ...recordKind, overview });
    const logged = [];
    const log = () => (cause) => logged.push(cause);
    const outcome = await whilePatched(console, 'error', log, () => rename(record, 'Bad'));
    expect([outcome.error, record.status, logged]).to.eql(['failed', 'failed', [fault]]);
    expect((await rename(record, 'Good')).ok).to.equal(true);
    expect((await storedData(record)).name).to.equal('Good');
  });

  it('tells each caller how its change fared, though a later one overtook it', async () => {
    const record = await openNew();
    const both = () => Promise.all([rename(record, newId()), rename(record, newId())]);
    expect((await whileFull(both)).map(({ error }) => error)).to.eql([
      'unavailable',
      'unavailable',
    ]);
    expect((await both()).map(({ ok }) => ok)).to.eql([true, true]);
    await rename(await reopen(record), 'Another tab');
    expect((await both()).map(({ error }) => error)).to.eql(['conflict', 'conflict']);
  });

  it('builds each change on the one before', async () => {
    const record = await openNew();
    void rename(record, 'Renamed');
    await record.updateWith((current) => ({ ...current, diceShown: 2 }));
    expect(await storedData(record)).to.include({ name: 'Renamed', diceShown: 2 });
  });

  it('lists a name without the marks that would mirror a sentence', async () => {
    const { data } = await openNew({ ...classLesson(), name: '\u202e2.\u2067B' });
    expect((await listSummaries()).find(({ id }) => id === data.id).name).to.equal('2.B');
  });
});

describe('a lesson’s parts', () => {
  const twelve = () => openNew(classLesson(Array(12).fill(4)));

  it('let a move write its own table alone, to the database and the journal', async () => {
    const record = await twelve();
    const paths = [];
    const spy = (put) =>
      function (value) {
        if (this.name === 'parts') paths.push(value.path);
        else expect(JSON.stringify(value).length).to.be.below(1000);
        return put.call(this, value);
      };
    await whilePatched(IDBObjectStore.prototype, 'put', spy, async () => {
      const saved = record.updateWith((lesson) => playOn(lesson, 1));
      const { changed } = JSON.parse(localStorage.getItem(`inundo:journal:${record.data.id}`));
      expect(changed.tables.filter(Boolean)).to.have.length(1);
      expect((await saved).ok).to.equal(true);
    });
    expect(paths).to.eql(['tables/0']);
    expect(asJson((await readStored(record.data.id)).value.data)).to.eql(asJson(record.data));
  });

  it('follow tables that are removed or change places', async () => {
    const record = await twelve();
    await record.updateWith((lesson) => ({ ...lesson, tables: lesson.tables.slice(9).reverse() }));
    expect(await storedData(record)).to.eql(record.data);
  });

  it('are written together or not at all', async () => {
    const record = await twelve();
    const before = record.data;
    const refuseParts = (put) =>
      function (value) {
        if (this.name === 'parts') throw new DOMException('No', 'DataCloneError');
        return put.call(this, value);
      };
    await whilePatched(IDBObjectStore.prototype, 'put', refuseParts, () =>
      record.updateWith((lesson) => playOn(lesson, 1)),
    );
    // Had the stamp been written without the table, this write would take the table for saved.
    await rename(record, 'Renamed');
    expect(asJson((await storedData(record)).tables)).to.eql(asJson(playOn(before, 1).tables));
  });

  it('come back from the journal with the tables that did not change', async () => {
    const record = await twelve();
    const never = () => () => new Promise(() => undefined);
    const killed = await reopen(record);
    await whilePatched(
      killed,
      'flush',
      never,
      () => void killed.updateWith((lesson) => playOn(lesson, 1)),
    );
    expect(asJson((await reopen(record)).data)).to.eql(asJson(killed.data));
  });
});

describe('a club’s tables', () => {
  it('take a race only once it is saved', async () => {
    const { data: over } = await released('race.inundo.json');
    const club = { id: newId(), name: 'Club' };
    const record = await openNew({ ...over, club, actions: over.actions.slice(0, 5) }, raceKind);
    const other = await reopen(record);
    await rename(other, 'Another tab');
    const finish = (race) => ({ ...race, actions: over.actions });

    await record.updateWith(finish);
    await enterResult(record.data);
    expect((await loadRecord(clubKind, club.id)).error).to.equal('missing');
    await other.updateWith(finish);
    await enterResult(other.data);
    expect(await isEntered(other.data)).to.equal(true);
  });
});
