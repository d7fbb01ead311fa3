import { expect } from 'chai';
import fc from 'fast-check';
import { unwrap } from '../../../src/common/result.ts';
import { standardPack } from '../../../src/games/inundo/pack/shipped-packs.ts';
import { MAYOR_IDS } from '../../../src/games/inundo/rules/setup.ts';
import { DEFAULT_SETTINGS } from '../../../src/games/inundo/rules/settings.ts';
import { withSeats } from '../../../src/lesson/lesson-edits.ts';
import { withNames } from '../../../src/lesson/names.ts';
import { CODE_ALPHABET } from '../../../src/platform/ids.ts';
import { fitsQrCode } from '../../../src/ui/qr-code.ts';
import {
  classLesson,
  firstState,
  join,
  linkParts,
  playOn,
} from '../../lesson/support/class-lesson.js';
import { openInvitation } from '../../../src/classroom/tables/invite/invitation.ts';
import {
  parcelOf,
  printInvitationFile,
  printInvitationLink,
} from '../../../src/classroom/tables/invite/parcel.ts';
import { shortPrintOf } from '../../../src/lesson/codes/fingerprints.ts';
import { openTableCode, termsIn } from '../../../src/classroom/tables/invite/typed-code.ts';
import { termsV1 } from '../../../src/games/inundo/formats/v1/typed-code.ts';

const FIRST_CODE = 'P3C-GFZ-HBS-BAU-JGP-HD';

const linkTo = (lesson) => printInvitationLink('https://school.example/', parcelOf(lesson));

const openLink = (link) => openInvitation(linkParts(link));
const openFile = (file) => openInvitation({ file });

function ownPack() {
  const pack = structuredClone(standardPack());
  pack.id = 'own';
  pack.rules.subsidy = 7;
  pack.floods[0].houses.river = [1, 2, 3];
  pack.measures.shift();
  pack.measures.push({ ...pack.measures[0], id: 'moat', name: { cs: 'Příkop', en: 'Moat' } });
  return pack;
}

/** A teacher's pack that the ten bits of a typed code would take for the given one. */
function lookalikeOf(other, word) {
  for (let number = 0; ; number++) {
    const pack = { ...standardPack(), name: { cs: word, en: `${word} ${number}` } };
    if (shortPrintOf(pack) === shortPrintOf(other)) return pack;
  }
}

describe('the typed code', () => {
  it('reads as it did when it was first written', () => {
    const { tables, ...terms } = unwrap(termsIn(openTableCode(FIRST_CODE)));
    expect(tables.map((seats) => seats.length)).to.eql([4, 4, 3]);
    expect(terms).to.eql({
      tag: 60284,
      code: 'K7M2P',
      packPrint: 274,
      short: false,
      brisk: true,
      playOn: false,
      settings: { ...DEFAULT_SETTINGS, waitForDie: false, studentDevice: true },
      stagedDice: [],
    });
  });

  it('gives a table the teacher’s set-up, however it is typed', () => {
    const lesson = classLesson([4, 4, 3], { brisk: true, stagedDice: [null, 6, 2] });
    const code = parcelOf(lesson).code.toLowerCase().replaceAll('-', ' ');
    const { tables, terms } = unwrap(openInvitation({ code }, [standardPack()]));
    expect(tables).to.eql(lesson.tables.map(({ setup }) => setup.seats));
    expect(terms).to.deep.include({ code: 'K7M2P', brisk: true, stagedDice: [null, 6, 2] });
    expect(join(lesson, 3).tables[0].setup).to.eql(lesson.tables[2].setup);
  });

  it('gives every table the teacher’s seats, whatever they are, as do the link and the file', () => {
    const villages = standardPack().villages.map(({ id }) => id);
    const seat = fc.record(
      {
        village: fc.constantFrom(...villages),
        name: fc.constant(''),
        mayor: fc.constantFrom(null, ...MAYOR_IDS),
      },
      { noNullPrototype: true },
    );
    const seats = fc.uniqueArray(seat, { minLength: 1, maxLength: 4, selector: (s) => s.village });
    const seating = fc.array(seats, { minLength: 1, maxLength: 12, size: 'max' });
    const arrives = (tables) => {
      const lesson = tables.reduce(
        (sofar, set, index) => withSeats(sofar, sofar.tables[index], set),
        classLesson(tables.map(() => 4)),
      );
      const file = printInvitationFile(lesson);
      expect(unwrap(openInvitation({ code: parcelOf(lesson).code }, [])).tables).to.eql(tables);
      expect(unwrap(openLink(linkTo(lesson))).tables).to.eql(tables);
      expect(unwrap(openFile(file)).tables).to.eql(tables);
    };
    fc.assert(fc.property(seating, arrives), { seed: 1, numRuns: 30 });
  });

  it('gives the seats that another lesson code drew', () => {
    const lesson = { ...classLesson(), code: 'OTHER' };
    const { tables } = unwrap(openInvitation({ code: parcelOf(lesson).code }, []));
    expect(tables).to.eql(lesson.tables.map(({ setup }) => setup.seats));
  });

  it('stays at the first version while the seats are as drawn', () => {
    const { code } = parcelOf(classLesson([4, 4, 3], { brisk: true }));
    expect(openTableCode(code).unpack({ versions: [termsV1] }).ok).to.equal(true);
  });

  it('never starts a shipped pack in place of a teacher’s with the same ten bits', () => {
    const pack = lookalikeOf(standardPack(), 'Mine');
    const lesson = classLesson([4], { pack });
    const { code } = parcelOf(lesson);
    expect(openInvitation({ code }).error).to.equal('noPack');
    expect(unwrap(openInvitation({ code }, [pack])).pack).to.equal(pack);
    expect(unwrap(openLink(linkTo(lesson))).pack).to.eql(pack);
  });

  it('does not guess between two of a device’s packs', () => {
    const pack = ownPack();
    const { code } = parcelOf(classLesson([4], { pack }));
    expect(openInvitation({ code }, [lookalikeOf(pack, 'Other'), pack]).error).to.equal('noPack');
  });

  it('notices a wrong character', () => {
    const code = FIRST_CODE.replaceAll('-', '');
    const typos = [...code].flatMap((right, index) =>
      [...CODE_ALPHABET.replace(right, 'O')].map(
        (wrong) => code.slice(0, index) + wrong + code.slice(index + 1),
      ),
    );
    expect(typos.filter((typo) => openInvitation({ code: typo }).error !== 'mistyped')).to.eql([]);
    expect(openInvitation({ code: '' }).error).to.equal('mistyped');
  });
});

describe('an invitation', () => {
  it('brings every table the same floods and events, whatever its seats', () => {
    const lesson = classLesson([4, 2], { playOn: true });
    const met = (number) =>
      firstState(playOn(join(lesson, number))).history.map(({ die, event }) => [die, event]);
    expect(met(1)).to.have.length(6).and.eql(met(2));
  });

  it('carries changed seats, and never students’ names', () => {
    const named = withNames(classLesson(), ['Eliška Dvořáková'], 'seed');
    const seats = [{ village: 'crafts', name: 'Suchdol', mayor: 'planner' }];
    const lesson = withSeats(named, named.tables[1], seats);
    expect(unwrap(openLink(linkTo(lesson))).tables[1]).to.eql(seats);
    expect(JSON.stringify(parcelOf(lesson)) + printInvitationFile(lesson)).to.not.include('Eliška');
  });

  it('keeps staged dice from tables that wait for the teacher’s die', () => {
    const settings = { ...DEFAULT_SETTINGS, waitForDie: true };
    const device = join(classLesson([1], { settings, stagedDice: [6, 6, 6] }), 1);
    expect(device.stagedDice).to.eql([]);
    expect(device.settings).to.include({ studentDevice: true, waitForDie: true });
  });

  it('carries a teacher’s pack in a QR code and in a file, but not in the typed code', () => {
    const lesson = classLesson([4], { pack: ownPack() });
    expect(fitsQrCode(linkTo(lesson))).to.equal(true);
    expect(unwrap(openLink(linkTo(lesson))).pack).to.eql(lesson.pack);
    const file = printInvitationFile(lesson);
    expect(unwrap(openFile(file)).pack).to.eql(lesson.pack);
    const typed = { code: parcelOf(lesson).code };
    expect(openInvitation(typed, [standardPack()]).error).to.equal('noPack');
    expect(openInvitation(typed, [{ ...lesson.pack, id: 'imported' }]).ok).to.equal(true);
  });

  it('is refused when damaged, foreign or newer', () => {
    const lesson = classLesson();
    const file = printInvitationFile(lesson);
    expect(openLink(linkTo(lesson).slice(0, -6)).error).to.equal('damaged');
    expect(openFile(file.slice(0, 500)).error).to.equal('damaged');
    expect(openFile('{"a":1}').error).to.equal('foreign');
    expect(openFile(file.replace('"version":1', '"version":2')).error).to.equal('newer');
    const tables = [[{ village: 'atlantis', name: '', mayor: null }]];
    expect(openLink(printInvitationLink('', { ...parcelOf(lesson), tables })).error).to.equal(
      'damaged',
    );
  });
});
