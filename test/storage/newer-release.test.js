import { expect } from 'chai';
import { unwrap } from '../../src/common/result.ts';
import { loadRecordKind } from '../../src/storage/record-kinds.ts';
import { openEnvelope } from '../../src/storage/record.ts';
import { readStored } from '../../src/storage/store.ts';
import { asJson, openNew, released } from './support.js';
import '../support/games.js';

/** Where a later release might add a field. */
const PLACES = {
  lesson: ({ settings, pack, tables: [table] }) => [
    settings,
    pack,
    table,
    table.setup,
    table.moves[3],
  ],
  race: ({ setup, actions }) => [setup, setup.players[0], actions[0]],
  club: ({ results: [result] }) => [result, result.finishers[0]],
  pack: ({ tables }) => [tables, tables.about[0]],
};

describe('a record from a newer release', () => {
  for (const [type, placesIn] of Object.entries(PLACES)) {
    it(`keeps its unknown fields through a save: ${type}`, async () => {
      const kind = unwrap(await loadRecordKind(type));
      const { data } = await released(`${type}.inundo.json`);
      for (const place of [data, ...placesIn(data)]) place.later = 'kept';
      const record = await openNew(data, kind);
      await record.updateWith((current) => ({ ...current, name: 'Renamed' }));
      const saved = asJson(unwrap(await readStored(record.data.id)).data);
      for (const place of [record.data, saved, ...placesIn(record.data), ...placesIn(saved)])
        expect(place.later).to.equal('kept');
    });
  }

  it('is not called damaged for a move that newer rules bring', async () => {
    const kind = unwrap(await loadRecordKind('lesson'));
    const file = await released('lesson.inundo.json');
    const [table] = file.data.tables;
    table.moves.push({ type: 'insure', seat: 0 });
    expect(openEnvelope(kind, file).error).to.equal('damaged');
    table.setup.rulesVersion = 100;
    expect(openEnvelope(kind, file).error).to.equal('newer');
  });
});
