import { expect } from 'chai';
import { areUpdatesHeld, holdUpdates } from '../../src/platform/update-hold.ts';
import { unwrap } from '../../src/common/result.ts';
import { recordKind } from '../../src/lesson/lesson.record.ts';
import { OpenRecord } from '../../src/storage/open-record.ts';
import { addRecord, deleteRecord } from '../../src/storage/store.ts';
import { classLesson } from '../lesson/support/class-lesson.js';

describe('a new version', () => {
  it('waits for a game that goes on after its screen is left', async () => {
    const lesson = { ...classLesson(), id: 'hosted' };
    await addRecord(recordKind, lesson);
    const leaveScreen = holdUpdates();
    const endGame = unwrap(await OpenRecord.open(recordKind, lesson.id)).hold();
    leaveScreen();
    await deleteRecord(lesson);
    expect(await areUpdatesHeld()).to.equal(true);
    endGame();
    while (await areUpdatesHeld());
  });
});
