import { unwrap } from '../../../src/common/result.ts';
import { standardPack } from '../../../src/games/inundo/pack/shipped-packs.ts';
import { randomStream } from '../../../src/common/random.ts';
import { stateOf, withTable } from '../../../src/lesson/lesson.ts';
import { createLesson, drawTables } from '../../../src/lesson/choices.ts';
import { pacing } from '../../../src/games/inundo/screens/planning/pacing.ts';
import { makeMoves } from '../../../src/lesson/table-moves.ts';
import { randomMove } from '../../games/inundo/support/random-game.js';
import '../../support/games.js';
import { joinedLesson, openInvitation } from '../../../src/classroom/tables/invite/invitation.ts';
import { parcelOf, printInvitationLink } from '../../../src/classroom/tables/invite/parcel.ts';
import { sealedResult } from '../../../src/classroom/tables/hand-in/hand-in.ts';
import { loadPart } from '../../../src/engine/games.ts';

await loadPart('inundo', 'handIn');

/** A teacher's lesson with this many groups at each table. */
export function classLesson(groups = [4, 4, 3], changes = {}) {
  const choices = {
    ...pacing.defaults(false),
    pack: standardPack(),
    code: 'K7M2P',
    stagedDice: [],
    ...changes,
  };
  const tables = drawTables(choices.pack, choices.code, groups).map((seats) => ({ seats }));
  return { ...createLesson('2B', choices, tables), id: 'teacher' };
}

export function linkParts(link) {
  const [, code, payload] = /join\/(.*)\?with=(.*)/.exec(link);
  return { code, payload };
}

/** As `readHandIn`, for a game that is already loaded. */
export function parseHandIn(content) {
  const sealed = sealedResult(content);
  return sealed.ok ? sealed.value.open() : sealed;
}

/** The lesson on the device of a table that has joined. */
export function join(lesson, number, seats) {
  const invitation = unwrap(openInvitation(linkParts(printInvitationLink('', parcelOf(lesson)))));
  return joinedLesson(invitation, {
    number,
    name: '',
    seats: seats ?? invitation.tables[number - 1],
  });
}

/** These work on a lesson's first table. */
export function play(lesson, ...moves) {
  return withTable(lesson, unwrap(makeMoves(lesson, lesson.tables[0], moves)));
}

export function firstState(lesson) {
  return stateOf(lesson, lesson.tables[0]);
}

/** Plays random moves until this many floods have come, or else to the end. */
export function playOn(lesson, floods = Infinity) {
  const random = randomStream(lesson.code, `table ${lesson.joined?.table}`);
  let played = lesson;
  for (let state; (state = firstState(played)).phase !== 'over' && state.history.length < floods;) {
    played = play(played, randomMove(state, random));
  }
  return played;
}
