import { expect } from 'chai';
import { viewFor } from '../../src/games/inundo/rules/view.ts';
import { showSettings, showView } from '../../src/games/inundo/shown.ts';
import { randomGame } from '../games/inundo/support/random-game.js';
import { Classroom, lessonOf } from './support/classroom.js';
import { leaksIn } from './support/secrets.js';

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** As a later release might have it: with one more field in every object, at every depth. */
function withAnswerKeys(value) {
  if (Array.isArray(value)) return value.map(withAnswerKeys);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([name, field]) => [name, withAnswerKeys(field)]);
  return { ...Object.fromEntries(fields), answerKey: 'B' };
}

describe('what a device receives', () => {
  const { pack, settings } = lessonOf();
  const views = ['brook', 'weir', 'ford'].flatMap((code) =>
    randomGame(pack, code, { playOn: true }).states.map((state) => viewFor(state, 0)),
  );

  it('has no field that nobody has listed', () => {
    for (const view of views.filter((_, index) => index % 10 === 0).concat(views.at(-1))) {
      expect(asJson(showView(withAnswerKeys(asJson(view))))).to.eql(asJson(showView(view)));
    }
    expect(showSettings(withAnswerKeys(settings))).to.eql(showSettings(settings));
  });

  it('lacks nothing of a view but the questions and private remarks', () => {
    // These serve the debrief and the deal, which stay with the teacher.
    const measures = pack.measures.map((measure) => ({
      ...measure,
      leftOut: undefined,
    }));
    const rules = { ...pack.rules, calmStart: undefined };
    expect(asJson(showView(views[0]).pack)).to.eql(
      asJson({ ...pack, rules, measures, questions: [] }),
    );
    for (const view of views) {
      const { history, present } = showView(view);
      const remarks = [...view.remarks].filter(
        ({ type, seat }) => type !== 'note' && (type !== 'reflect' || seat === 0),
      );
      expect(asJson({ ...present, history })).to.eql(asJson({ ...view, pack: undefined, remarks }));
    }
  });

  it('holds no secret, from the lobby to the end of a game', async () => {
    const room = new Classroom(lessonOf({ playOn: true }));
    const phones = await room.seatFour();
    const bystander = await room.join('bystander');
    await room.teacherPlays(
      { type: 'note', text: 'A private note' },
      { type: 'reflect', seat: 1, prediction: 3, reason: 'Another group’s reason' },
    );
    await room.playUntil(({ phase }) => phase === 'election', 'planner');
    const voter = await room.join('voter', null);
    room.host.deviceLeft('voter');
    await room.deliver();
    await room.toPhase('over');

    const { code, pack } = room.store.data;
    const words = [code, 'A private note', 'Another group’s', pack.questions[0].hint.en, 't0-1'];
    expect(phones[0].heard.length).to.be.above(80);
    expect(leaksIn(phones[0].heard, 0, words)).to.eql([]);
    expect(leaksIn([...bystander.heard, ...voter.heard], null, words)).to.eql([]);
    const { villages } = JSON.parse(JSON.stringify(viewFor(room.state(), 0)));
    expect(phones[0].view.villages).to.eql(villages);
    // The search does find what is there.
    expect(leaksIn(phones[1].heard, 0, [])).to.include('/fields/present/villages/1/hand');
    expect(leaksIn(phones[1].heard, 1, words)).not.to.eql([]);
  });

  it('is the same to the letter whatever the code, the dice to come and the decks hold', async () => {
    const lesson = lessonOf();
    const [table] = lesson.tables;
    const { dice, events, electionDice } = table.setup.deal;
    const deal = {
      ...table.setup.deal,
      dice: dice.map((die, round) => (round === 0 ? die : 7 - die)),
      events: [events[0], ...events.slice(1).reverse()],
      electionDice: electionDice.map((die) => 7 - die),
    };
    const twin = { ...lesson, code: 'X', tables: [{ ...table, setup: { ...table.setup, deal } }] };
    const transcripts = [];
    for (const room of [new Classroom(lesson), new Classroom(twin)]) {
      const [phone] = await room.seatFour();
      await room.toPhase('damage');
      transcripts.push(phone.heard.filter((text) => JSON.parse(text).type === 'update'));
    }
    expect(transcripts[0]).to.eql(transcripts[1]);
  });
});
