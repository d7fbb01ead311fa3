import { expect } from 'chai';
import fc from 'fast-check';
import { unwrap } from '../../../src/common/result.ts';
import { standardPack } from '../../../src/games/inundo/pack/shipped-packs.ts';
import { MAYOR_IDS } from '../../../src/games/inundo/rules/setup.ts';
import { DEFAULT_SETTINGS } from '../../../src/games/inundo/rules/settings.ts';
import { withSeats } from '../../../src/lesson/lesson-edits.ts';
import { withNames } from '../../../src/lesson/names.ts';
import { CODE_ALPHABET } from '../../../src/platform/ids.ts';
import {
  openParcel,
  parcelOf,
  parseInvitationFile,
  parseInvitationLink,
  printInvitationFile,
  printInvitationLink,
} from '../../../src/classroom/tables/invite/invitation.ts';
import { parseTableCode } from '../../../src/games/inundo/formats/typed-code.ts';
import { fitsQrCode } from '../../../src/ui/qr-code.ts';
import { classLesson, firstState, join, playOn } from '../../lesson/support/class-lesson.js';

const FIRST_CODE = 'P3C-GFZ-HBS-BAU-JGP-HD';

const linkTo = (lesson) => printInvitationLink('https://school.example/', parcelOf(lesson));

function openLink(link) {
  const [, code, payload] = /join\/(.*)\?with=(.*)/.exec(link);
  const parcel = parseInvitationLink(code, payload);
  return parcel.ok ? openParcel(parcel.value, [standardPack()]) : parcel;
}

function ownPack() {
  const pack = structuredClone(standardPack());
  pack.id = 'own';
  pack.rules.subsidy = 7;
  pack.floods[0].houses.river = [1, 2, 3];
  pack.measures.shift();
  pack.measures.push({ ...pack.measures[0], id: 'moat', name: { cs: 'Příkop', en: 'Moat' } });
  return pack;
}

describe('the typed code', () => {
  it('reads as it did when it was first written', () => {
    expect(parseTableCode(FIRST_CODE).value).to.eql({
      tag: 60284,
      code: 'K7M2P',
      packPrint: 274,
      tableCount: 3,
      seatCount: 11,
      short: false,
      brisk: true,
      playOn: false,
      guided: false,
      autoPlace: true,
      predictions: false,
      realDice: false,
      waitForDie: false,
      stagedDice: [],
    });
  });

  it('gives a table the teacher’s set-up, however it is typed', () => {
    const lesson = classLesson([4, 4, 3], { brisk: true, stagedDice: [null, 6, 2] });
    const code = parcelOf(lesson).code.toLowerCase().replaceAll('-', ' ');
    const { tables, terms } = unwrap(openParcel({ code }, [standardPack()]));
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
      const file = unwrap(parseInvitationFile(printInvitationFile(lesson)));
      expect(unwrap(openParcel({ code: parcelOf(lesson).code }, [])).tables).to.eql(tables);
      expect(unwrap(openLink(linkTo(lesson))).tables).to.eql(tables);
      expect(unwrap(openParcel(file, [])).tables).to.eql(tables);
    };
    fc.assert(fc.property(seating, arrives), { seed: 1, numRuns: 30 });
  });

  it('gives the seats that another lesson code drew', () => {
    const lesson = { ...classLesson(), code: 'OTHER' };
    const { tables } = unwrap(openParcel({ code: parcelOf(lesson).code }, []));
    expect(tables).to.eql(lesson.tables.map(({ setup }) => setup.seats));
  });

  it('stays at the first version while the seats are as drawn', () => {
    const { code } = parcelOf(classLesson([4, 4, 3], { brisk: true }));
    expect(parseTableCode(code).value).to.not.have.property('setSeats');
  });

  it('notices a wrong character', () => {
    const code = FIRST_CODE.replaceAll('-', '');
    const typos = [...code].flatMap((right, index) =>
      [...CODE_ALPHABET.replace(right, 'O')].map(
        (wrong) => code.slice(0, index) + wrong + code.slice(index + 1),
      ),
    );
    expect(typos.filter((typo) => parseTableCode(typo).ok)).to.eql([]);
    expect(parseTableCode('').error).to.equal('mistyped');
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
    const file = unwrap(parseInvitationFile(printInvitationFile(lesson)));
    expect(unwrap(openParcel(file, [])).pack).to.eql(lesson.pack);
    const typed = { code: parcelOf(lesson).code };
    expect(openParcel(typed, [standardPack()]).error).to.equal('noPack');
    expect(openParcel(typed, [{ ...lesson.pack, id: 'imported' }]).ok).to.equal(true);
  });

  it('is refused when damaged, foreign or newer', () => {
    const lesson = classLesson();
    const file = printInvitationFile(lesson);
    expect(openLink(linkTo(lesson).slice(0, -6)).error).to.equal('damaged');
    expect(parseInvitationFile(file.slice(0, 500)).error).to.equal('damaged');
    expect(parseInvitationFile('{"a":1}').error).to.equal('foreign');
    expect(parseInvitationFile(file.replace('"version":1', '"version":2')).error).to.equal('newer');
    const tables = [[{ village: 'atlantis', name: '', mayor: null }]];
    expect(openParcel({ ...parcelOf(lesson), tables }, [standardPack()]).error).to.equal('damaged');
  });
});
