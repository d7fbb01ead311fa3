import { expect } from 'chai';
import '../../../src/classroom/lesson-page/lesson-page.ts';
import { loadPart } from '../../../src/engine/games.ts';
import { withTable } from '../../../src/lesson/lesson.ts';
import { all, mount } from '../../games/inundo/screens/board/mount.js';
import { classLesson, join, playOn } from '../../lesson/support/class-lesson.js';

await loadPart('inundo', 'planning');

function planned(equipment, groups) {
  const activities = [1, 2].map((round) => ({ kind: 'round', round, minutes: 5 }));
  return { ...classLesson(groups), plan: { students: 8, equipment, sessions: [45], activities } };
}

/** Its record tells the page of no change, so the page goes on showing this lesson. */
function pageOf(data) {
  const record = { data, updateWith: (edit) => (record.data = edit(record.data)) };
  return mount('lesson-page', { record, recordId: 'none' });
}

function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event('change'));
}

describe('the lesson’s page', () => {
  const ways = [
    ['one screen', planned('screen', [4]), 'play', ['phones-offer', 'details']],
    ['one device', planned('devices', [4]), 'invite', ['phones-offer', 'result-inbox', 'details']],
    ['phones', planned('phones', [4, 4]), 'host', ['details']],
    ['the box', planned('box', [4, 4]), 'sheet', []],
    ['a table’s device', join(classLesson(), 1), 'play', []],
  ];
  for (const [way, lesson, screen, tools] of ways) {
    it(`has the tools for ${way}`, async () => {
      const page = await pageOf(lesson);
      expect(all(page, 'a.primary')[0].hash).to.equal(`#/${screen}/${lesson.id}`);
      const shown = all(page, 'phones-offer, result-inbox, teacher-dice, details');
      expect(shown.map(({ localName }) => localName)).to.eql(tools);
    });
  }

  it('loses neither moves nor earlier edits to an edit from what it drew before them', async () => {
    const drawn = planned('devices', [4, 4]);
    const page = await pageOf({ ...drawn, settings: { ...drawn.settings, waitForDie: true } });
    const [card, dice, timetable, staged] = all(
      page,
      'table-card:first-child, teacher-dice, lesson-timetable, staged-dice',
    );
    all(card, '.actions button')[0].click();
    await card.updateComplete;
    const [picker] = all(card, 'seat-picker');
    await picker.updateComplete;
    const [played] = playOn(drawn, 1).tables;
    page.record.updateWith((lesson) => withTable(lesson, played));

    all(picker, 'button')[0].click();
    fill(all(card, 'textarea')[0], 'Irma');
    fill(all(card, 'textarea')[1], 'Max');
    all(dice, 'button')[0].click();
    for (const field of all(timetable, 'input')) fill(field, '7');
    for (const field of all(staged, 'select').slice(1, 3)) fill(field, '6');
    for (const box of all(page, 'details input').slice(0, 2)) box.click();

    const { tables, diceShown, plan, stagedDice, settings } = page.record.data;
    expect([tables[0].moves, tables[0].setup.seats]).to.eql([played.moves, played.setup.seats]);
    expect(tables[0].groups).to.eql([['Irma'], ['Max'], [], []]);
    expect([diceShown, ...plan.activities.map(({ minutes }) => minutes)]).to.eql([1, 7, 7]);
    expect(stagedDice.slice(0, 4)).to.eql([null, 6, 6, null]);
    expect(settings).to.include({ guided: true, autoPlace: false });
  });
});
