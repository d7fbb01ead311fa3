// What release 1 printed, beside what it read from it. These fixtures are never made again.
import { expect } from 'chai';
import { unwrap } from '../../../../src/common/result.ts';
import { readPackLink } from '../../../../src/editor/pack-link.ts';
import { stateOf } from '../../../../src/lesson/lesson.ts';
import { printHandInDigits } from '../../../../src/classroom/tables/hand-in/hand-in.ts';
import { mergeHandIn } from '../../../../src/classroom/tables/hand-in/merge.ts';
import { printOfPack } from '../../../../src/lesson/codes/fingerprints.ts';
import invitationFiles from '../../../fixtures/formats/v1/codes/invitation-files.json?raw';
import invitationLinks from '../../../fixtures/formats/v1/codes/invitation-links.json?raw';
import packLinks from '../../../fixtures/formats/v1/codes/pack-links.json?raw';
import results from '../../../fixtures/formats/v1/codes/results.json?raw';
import typedCodes from '../../../fixtures/formats/v1/codes/typed-codes.json?raw';
import { classLesson, linkParts, parseHandIn } from '../../../lesson/support/class-lesson.js';
import {
  joinedLesson,
  openInvitation,
} from '../../../../src/classroom/tables/invite/invitation.ts';

function meaningOf(source) {
  const invitation = unwrap(openInvitation(source));
  const { name, pack, tables } = invitation;
  const lesson = joinedLesson(invitation, { number: 1, name: '', seats: tables[0] });
  const { id, code, joined, settings, stagedDice } = lesson;
  const first = { id, code, joined, settings, stagedDice, setup: lesson.tables[0].setup };
  return { name, pack: printOfPack(pack), tables, first };
}

describe('release 1', () => {
  for (const { about, code, means } of JSON.parse(typedCodes)) {
    it(`typed code: ${about}`, () => {
      expect(meaningOf({ code })).to.eql(means);
    });
  }

  for (const { about, link, means } of JSON.parse(invitationLinks)) {
    it(`invitation link: ${about}`, () => {
      expect(meaningOf(linkParts(link))).to.eql(means);
    });
  }

  for (const { about, file, means } of JSON.parse(invitationFiles)) {
    it(`invitation file: ${about}`, () => {
      expect(meaningOf({ file })).to.eql(means);
    });
  }

  for (const { about, means, digitsMean, ...result } of JSON.parse(results)) {
    it(`result: ${about}`, () => {
      expect(unwrap(parseHandIn(result.digits))).to.eql(digitsMean);
      expect(printHandInDigits(means)).to.equal(result.digits);
      const { pack, code } = JSON.parse(result.file).data;
      const lesson = { ...classLesson([4, 4], { pack, code }), id: result.lessonId };
      for (const way of ['link', 'text', 'file']) {
        expect(unwrap(parseHandIn(result[way])), way).to.eql(means);
      }
      const merged = unwrap(mergeHandIn(lesson, digitsMean)).lesson;
      const { villages } = stateOf(merged, merged.tables[1]);
      expect(villages.map(({ flooded }) => flooded)).to.eql(result.flooded);
    });
  }

  for (const { about, link, means } of JSON.parse(packLinks)) {
    it(`pack link: ${about}`, async () => {
      const { origin, pack, problems } = await readPackLink(...link.split('/').slice(2));
      expect({ origin, pack: printOfPack(pack), problems: problems.length }).to.eql(means);
    });
  }
});
