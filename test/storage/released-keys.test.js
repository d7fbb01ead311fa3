import { expect } from 'chai';
import { RaceDirector } from '../../src/games/babinsky/screens/race-director.ts';
import { unwrap } from '../../src/common/result.ts';
import { currentPace } from '../../src/session/pace.ts';
import { recordKind } from '../../src/lesson/lesson.record.ts';
import {
  isBackupDue,
  lastBackupTime,
  askForPersistenceOnce,
} from '../../src/storage/safekeeping.ts';
import { recoverChange } from '../../src/storage/journal.ts';
import { openEnvelope } from '../../src/storage/record.ts';
import '../../src/classroom/timetable/lesson-clock.ts';
import { noteHosted } from '../../src/room/host/hosted.ts';
import { savedRoom } from '../../src/room/host/saved-rooms.ts';
import { visitRoom } from '../../src/room/seat/visit.ts';
import { areShortcutsOn } from '../../src/ui/shortcuts.ts';
import keys from '../fixtures/formats/v1/storage-keys.json';
import { mount } from '../games/inundo/screens/board/mount.js';
import { asJson, released, whilePatched } from './support.js';

const LESSON_ID = 'cmcsgaep4m4n';

async function releasedLesson() {
  const { records } = (await released('backup.inundo.json')).data;
  return unwrap(
    openEnvelope(
      recordKind,
      records.find(({ data }) => data.id === LESSON_ID),
    ),
  );
}

/** The test server has no relay, and the visit ends at once. */
function visit(room) {
  const { client, end } = visitRoom(location.origin, room);
  end();
  return client;
}

/** How today's code takes the value under each key. */
const CHECKS = {
  async language(value) {
    const { language } = await import('../../src/ui/localize.ts?afresh');
    expect(language()).to.equal(value);
  },
  pace: (value) => expect(currentPace()).to.equal(value),
  shortcuts: () => expect(areShortcutsOn()).to.equal(false),
  async 'babinsky-pace'() {
    const { data } = await released('race.inundo.json');
    const session = Object.assign(new EventTarget(), { race: data });
    expect(new RaceDirector(session, () => undefined).isFast).to.equal(true);
  },
  backedUpAt: (value) => expect(lastBackupTime()).to.equal(Number(value)),
  backupPostponedAt: (value) =>
    expect(isBackupDue([{ updatedAt: 1 }], Number(value))).to.equal(false),
  askedForPersistence: () =>
    whilePatched(navigator.storage, 'persist', () => expect.fail, askForPersistenceOnce),
  async [`journal:${LESSON_ID}`](value) {
    const { bases, changed } = JSON.parse(value);
    const data = await releasedLesson();
    const recovered = recoverChange(recordKind, { data, stamp: bases[0] });
    expect(asJson(recovered.data)).to.eql(asJson({ ...data, ...changed }));
  },
  async [`sitting:${LESSON_ID}`](value) {
    const lesson = await releasedLesson();
    const clock = await mount('lesson-clock', { lesson, moment: { phase: 'round', round: 1 } });
    expect(clock.sitting).to.eql(JSON.parse(value));
  },
  async 'rooms.1'(value) {
    const [{ lesson, time, room }] = JSON.parse(value);
    const read = await whilePatched(
      Date,
      'now',
      () => () => time,
      () => savedRoom(lesson),
    );
    expect(read).to.deep.include(room);
  },
  'device-token'(value) {
    visit('ROOM');
    // A token that it could not find or read would have been replaced by a new one.
    expect({ ...localStorage }).to.eql({ 'inundo:device-token': value });
  },
  'unanswered.1'(value) {
    const { room, request } = JSON.parse(value);
    expect(visit(room).pending).to.eql(request);
  },
  'hosted-lesson'(value) {
    sessionStorage.clear();
    noteHosted('lesson', value);
    expect({ ...sessionStorage }).to.eql(keys.sessionStorage);
  },
};

describe('the settings that release 1 stored', () => {
  for (const [storage, entries] of Object.entries(keys)) {
    for (const [key, value] of Object.entries(entries)) {
      it(`keep their meaning: ${key}`, async () => {
        window[storage].clear();
        window[storage].setItem(key, value);
        await CHECKS[key.replace('inundo:', '')](value);
      });
    }
  }
});
