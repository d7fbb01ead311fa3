import { expect } from 'chai';
import { playerName } from '../../../src/games/babinsky/name-messages.ts';
import { cleanName } from '../../../src/common/text.ts';
import { villageName } from '../../../src/games/inundo/rules/villages.ts';
import { recordKind } from '../../../src/lesson/lesson.record.ts';
import { villageAt } from '../../../src/games/inundo/analysis/sheet-figures.ts';
import { classLesson, firstState } from '../../lesson/support/class-lesson.js';

const lesson = classLesson([4]);
const { pack } = lesson;
const defaults = firstState(lesson).villages.map((village) => villageName(pack, village, 'cs'));

function stored(names, rest = {}) {
  const [table] = lesson.tables;
  const seats = table.setup.seats.map((seat, index) => ({ ...seat, name: names[index] }));
  const tables = [{ ...table, ...rest, setup: { ...table.setup, seats } }];
  return recordKind.read({ ...lesson, name: '\u202e2B', tables }, 1).value;
}

describe('a name', () => {
  it('loses what would mirror or break a sentence, and nothing else', () => {
    expect(cleanName('\u202eDol\u2067ní\u061c \n Ves ')).to.equal('Dolní Ves');
    expect(cleanName('<b>👩‍🌾 שלום')).to.equal('<b>👩‍🌾 שלום');
  });

  const cases = [
    ['blank', ['  ', '\u200d', '\u3164', '\u2800'], defaults],
    ['mirrored', ['\u202eA', 'B\u2067', 'C', 'D'], ['A', 'B', 'C', 'D']],
    ['alike', ['Ves', 'ves ', 'Ves', 'Ves 2'], ['Ves', 'ves 2', 'Ves 3', 'Ves 2 2']],
    ['another village’s', [defaults[1], '', '', ''], [`${defaults[1]} 2`, ...defaults.slice(1)]],
  ];
  for (const [what, names, shown] of cases) {
    it(`that is ${what} is put right in a stored game and on its score sheet`, () => {
      const opened = stored(names);
      const { setup } = opened.tables[0];
      expect(firstState(opened).villages.map((village) => villageName(pack, village, 'cs'))).to.eql(
        shown,
      );
      expect(names.map((_, seat) => villageAt({ pack, setup }, seat, 'en').name)).to.eql(shown);
    });
  }

  it('of a class, table, student or racer is harmless too', () => {
    const { name, tables } = stored(defaults, { name: ' \u200f', groups: [['\u202eIrma']] });
    expect([name, tables[0].name, tables[0].groups]).to.eql(['2B', '', [['Irma']]]);
    expect(playerName('en', { name: '\u202e ' }, 0)).to.equal('Red');
  });
});
