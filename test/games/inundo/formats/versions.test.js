import { expect } from 'chai';
import { CODE_ALPHABET } from '../../../../src/platform/ids.ts';
import { printPackLink, readPackLink } from '../../../../src/editor/pack-link.ts';
import { text } from '../../../../src/common/codec.ts';
import { shippedTables } from '../../../../src/games/inundo/pack/shipped-packs.ts';
import { describeProblem } from '../../../../src/sheets/tables/problems.ts';
import { handInOf, printHandInLink } from '../../../../src/classroom/tables/hand-in/hand-in.ts';
import { printPayload } from '../../../../src/platform/link-payload.ts';
import { classLesson, join, parseHandIn } from '../../../lesson/support/class-lesson.js';
import { openInvitation } from '../../../../src/classroom/tables/invite/invitation.ts';
import { parcelOf, printInvitationFile } from '../../../../src/classroom/tables/invite/parcel.ts';
import {
  openTableCode,
  printTableCode,
  termsIn,
} from '../../../../src/classroom/tables/invite/typed-code.ts';
import { packNumber } from '../../../../src/lesson/codes/packed-number.ts';

const futureNumber = (check) =>
  packNumber(
    'inundo',
    { versions: [text, text, text], versionFor: () => 3 },
    check,
    'anything '.repeat(9),
  );

function futureCode() {
  let code = '';
  for (let number = futureNumber(4096); number > 0n; number /= 31n) {
    code += CODE_ALPHABET[Number(number % 31n)];
  }
  return code;
}

describe('a typed code of version 2', () => {
  const CODE = '2F6-4SH-E6V-C3T-SBS-VWG-3HR4';
  const seat = (village, mayor = null) => ({ village, name: '', mayor });

  it('reads and prints as it did when it was first written', () => {
    const terms = termsIn(openTableCode(CODE)).value;
    expect(terms).to.include({ code: 'K7M2P', brisk: true });
    expect(terms.tables[1]).to.eql([seat(2), seat(0, 'planner'), seat(3, 'idle')]);
    expect(terms.tables.map((seats) => seats.length)).to.eql([3, 3, 3]);
    expect(printTableCode('inundo', terms)).to.equal(CODE);
  });
});

describe('what a newer release wrote is called newer', () => {
  const lesson = classLesson();
  const { code } = parcelOf(lesson);
  const tables = [[{ village: 'crafts', name: '', mayor: 'oracle' }]];

  it('in an invitation', () => {
    const file = { ...JSON.parse(printInvitationFile(lesson)), tables };
    const openLink = (typed, payload) => openInvitation({ code: typed, payload });
    const openFile = (json) => openInvitation({ file: JSON.stringify(json) });
    const patched = (pack) => openLink(code, printPayload({ pack: { ...pack, patch: {} } }));
    const errors = [
      openLink(futureCode()),
      openLink(futureCode(), printPayload({ tables })),
      openLink(futureCode(), 'packed-in-a-new-way'),
      openLink(code, printPayload({ version: 2, tables })),
      openFile({ ...file, version: 2 }),
      openFile({ ...file, code: futureCode() }),
      patched({ base: 'standard', revision: 999 }),
      patched({ base: 'mountains' }),
    ].map(({ error }) => error);
    expect(errors).to.eql(Array(8).fill('newer'));
  });

  it('in a result', () => {
    const device = join(lesson, 1);
    const result = { ...handInOf(device, device.joined), moves: [{ type: 'evacuate' }] };
    const errors = [
      String(futureNumber(2 ** 24)),
      printHandInLink(null, { ...result, version: 2 }),
      printHandInLink(null, { ...result, rulesVersion: 99 }),
      printHandInLink(null, result),
    ].map((content) => parseHandIn(content).error);
    expect(errors).to.eql(['newer', 'newer', 'newer', 'damaged']);
  });

  it('in a pack link', async () => {
    const said = async (...parts) =>
      describeProblem((await readPackLink(...parts)).problems[0], 'en');
    const payload = printPackLink({ tables: shippedTables('standard') }).split('/')[3];
    const link = { origin: 'standard', stamp: 1, tables: {} };
    expect(await said('2', payload)).to.include('newer');
    expect(await said('1', printPayload({ ...link, origin: 'mountains' }))).to.include('newer');
    expect(await said('1', printPayload(link))).to.include('newer');
    expect(await said('1', payload.slice(0, -9)))
      .to.include('damaged')
      .and.not.include('newer');
  });
});
