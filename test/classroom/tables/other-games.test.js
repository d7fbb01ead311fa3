import { expect } from 'chai';
import {
  handInOf,
  printHandInDigits,
  printHandInLink,
  readHandIn,
} from '../../../src/classroom/tables/hand-in/hand-in.ts';
import { mergeHandIn } from '../../../src/classroom/tables/hand-in/merge.ts';
import { readInvitation } from '../../../src/classroom/tables/invite/invitation.ts';
import {
  parcelOf,
  printInvitationFile,
  printInvitationLink,
} from '../../../src/classroom/tables/invite/parcel.ts';
import { loadGame } from '../../../src/classroom/tables/load-game.ts';
import { unwrap } from '../../../src/common/result.ts';
import { hostGames } from '../../../src/engine/games.ts';
import { inundo } from '../../../src/games/inundo/module.ts';
import { recordKind } from '../../../src/lesson/lesson.record.ts';
import { parsePayload } from '../../../src/platform/link-payload.ts';
import { printRecordFile } from '../../../src/storage/record-file.ts';
import { classLesson, join, linkParts, playOn } from '../../lesson/support/class-lesson.js';

// It differs from the first game in nothing but its id, so only that can tell the two apart.
const game = 'twin-town';
const host = (parts) => hostGames([{ id: game, parts }]);

describe('another game’s codes, links and files', () => {
  let lesson;
  let device;
  let invitations;
  let results;
  const readAll = () =>
    Promise.all([...invitations.map(readInvitation), ...results.map(readHandIn)]);

  before(async () => {
    host(inundo.parts);
    await loadGame(game);
    lesson = classLesson([3, 2], { game });
    device = playOn(join(lesson, 2), 1);
    const [parcel, result] = [parcelOf(lesson), handInOf(device, device.joined)];
    invitations = [
      { code: parcel.code },
      linkParts(printInvitationLink('', parcel)),
      { file: printInvitationFile(lesson) },
    ];
    results = [
      printHandInDigits(result),
      printHandInLink(null, result),
      printRecordFile(recordKind, device),
    ];
  });
  afterEach(() => host(inundo.parts));

  it('name it, as does the lesson of a table that joins', async () => {
    expect((await readAll()).map((read) => unwrap(read).game)).to.eql(Array(6).fill(game));
    expect(device.game).to.equal(game);
  });

  it('go only into a lesson of that game', async () => {
    const result = unwrap(await readHandIn(results[0]));
    expect(unwrap(mergeHandIn(lesson, result)).outcome).to.equal('added');
    expect(mergeHandIn(classLesson([3, 2]), result).error).to.equal('otherLesson');
  });

  it('are newer to a release without it', async () => {
    host({});
    expect((await readAll()).map(({ error }) => error)).to.eql(Array(6).fill('newer'));
  });

  it('have versions above 1, which is all that the first release looks at', () => {
    expect((BigInt(results[0]) >> 24n) % 4n).to.equal(3n);
    expect(unwrap(parsePayload(results[1].split('=')[1])).version).to.equal(2);
  });

  it('say so when the game does not arrive', async () => {
    host({ ...inundo.parts, handIn: () => Promise.reject(new TypeError('Failed to fetch')) });
    expect((await readAll()).map(({ error }) => error)).to.eql(Array(6).fill('notLoaded'));
  });
});
