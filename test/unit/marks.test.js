import { expect } from 'chai';
import { parsePayload } from '../../src/platform/link-payload.ts';
import { ideasOf } from '../../src/unit/content.ts';
import {
  parseAssignment,
  printAssignment,
  printReply,
  readHeap,
} from '../../src/unit/homework/codes.ts';
import { pollId, pollsOf, ticketsOf } from '../../src/unit/model/asking.ts';
import { pupilNamed, withClassList, withReplies } from '../../src/unit/model/collect.ts';
import { beliefsOf, scoreOf, withBound, withoutPupils } from '../../src/unit/model/marks.ts';
import { readEntry } from '../../src/unit/model/paper-entry.ts';
import { rightPlace } from '../../src/unit/model/questions.ts';
import { registerRows } from '../../src/unit/screens/class-table.ts';
import { recordKind } from '../../src/unit/unit.record.ts';
import { rightAnswers, unitWith } from './support.js';

const PUPILS = ['Nováková Jana', 'Novák Jan', 'Šťastný Petr', 'Malá Eva Marie'];
const unit = unitWith({ pupils: PUPILS });
const perfect = rightAnswers(unit, unit.homework.questions);
const reply = (name, by, at = 1, answers = perfect) => ({
  name,
  answers,
  sent: { by, at, isDone: true },
});
const namesIn = ({ works }) => works.map(({ pupil }) => pupil);

describe('homework', () => {
  it('goes out with no right answer, explanation, secret or name', () => {
    const payload = printAssignment(unit, unit.homework);
    const sent = JSON.stringify(parsePayload(payload).value);
    for (const hidden of [unit.secret, 'Novák', ...unit.homework.questions.map(({ why }) => why)])
      expect(sent).not.to.include(hidden);
    expect(payload.length).to.be.below(1900);
    expect(parseAssignment(payload).questions).to.have.length(8);
    expect(parseAssignment(payload.slice(0, -40))).to.equal(undefined);
  });

  it('is found in a heap of messages, wrapped, quoted, cut or foreign', () => {
    const [jana, petr] = [reply('Jana', 'a'), reply('Petr', 'b')];
    const wrapped = printReply('TAG', petr).replace(/(?<=INU1:.*)(.{40})/g, '$1\r\n> ');
    const heap = [
      `Hello!\n${printReply('TAG', jana)} bye`,
      printReply('TAG', reply('Eva', 'c')).slice(0, -20),
      wrapped,
      printReply('OLD', reply('Jan', 'd')),
    ];
    expect(readHeap(heap.join('\n\n'), 'TAG')).to.eql({
      replies: [jana, petr],
      skipped: [
        { who: 'Eva', why: 'damaged' },
        { who: 'Jan', why: 'foreign' },
      ],
    });
  });

  it('finds a pupil whatever the accents and order, and never guesses', () => {
    const typed = ['jana novakova', 'JAN NOVAK', 'Petr', 'Eva Malá', 'Petr Novák', 'Nováková'];
    expect(typed.map((name) => pupilNamed(PUPILS, name))).to.eql([
      PUPILS[0],
      PUPILS[1],
      PUPILS[2],
      PUPILS[3],
      undefined,
      PUPILS[0],
    ]);
    expect(pupilNamed(['Jan Malý', 'Jan Novák'], 'Jan')).to.equal(undefined);
  });

  it('takes the latest of repeats in any order, and keeps a namesake apart', () => {
    const replies = [
      reply('Jan Novák', 'a', 3),
      reply('Jan Novák', 'a', 1, []),
      reply('Novák Jan', 'b', 2),
    ];
    const collected = withReplies(unit, [...replies, ...replies]);
    expect(namesIn(collected)).to.eql(['Novák Jan', 'Novák Jan 2']);
    expect(collected.works[0].answers).to.eql(perfect);
    expect(withReplies(unit, replies.toReversed())).to.eql(collected);
    expect(withReplies(collected, replies)).to.equal(collected);
  });

  it('meets a class list that comes later', () => {
    const early = withReplies({ ...unit, pupils: [] }, [reply('petr stastny', 'a')]);
    expect(namesIn(withClassList(early, PUPILS))).to.eql(['Šťastný Petr']);
  });
});

describe('marks', () => {
  const collected = withReplies(unit, [reply('Petr', 'a')]);
  const [work] = collected.works;
  const [first, second] = unit.homework.questions.slice(-2).map(({ id }) => id);
  const marked = { ...work, points: { [first]: 1, [second]: 0 } };

  it('wait for the open answers, and follow the bounds', () => {
    expect(scoreOf(collected, work)).to.eql({ points: 6, most: 10, mark: null });
    expect(scoreOf(collected, marked)).to.eql({ points: 7, most: 10, mark: 2 });
    expect(scoreOf(withBound(collected, 1, 71), marked).mark).to.equal(3);
    expect(withBound(collected, 2, 90).bounds).to.eql([90, 90, 90, 30]);
    expect(scoreOf(collected, { ...work, answers: [] }).mark).to.equal(5);
  });

  it('stay as they were when the table of questions changes', () => {
    expect(scoreOf({ ...collected, questions: [] }, marked).points).to.equal(7);
  });

  it('can be exported and kept with no names', () => {
    const done = { ...collected, works: [marked] };
    expect(registerRows(done, true)[3]).to.eql(['Šťastný Petr', 7, 10, 2]);
    expect(registerRows(done, false)[1]).to.eql(['Student 1', 7, 10, 2]);
    expect(JSON.stringify(withoutPupils(done))).not.to.include('Petr');
    expect(recordKind.read(JSON.parse(JSON.stringify(done)), 1).value).to.eql(done);
  });

  it('come from a ticket however it is typed', () => {
    const { after } = ticketsOf(unit, ideasOf(unit));
    const entry = { version: 'B', answers: ['2', '1', '', '2'], points: { [after.B[3].id]: 2 } };
    for (const typed of ['B 2 1 - 2', 'b21-2', ' b 2,1,x,2', 'bě+-ě'])
      expect(readEntry(typed, after).value, typed).to.eql(entry);
    expect(
      ['2 1 3 2', 'A 1 2', 'A 1 4 1 1', 'A 1 1 1 3'].map((typed) => readEntry(typed, after).error),
    ).to.eql([
      { code: 'version' },
      { code: 'count', number: 4 },
      { code: 'answer', number: 2 },
      { code: 'answer', number: 4 },
    ]);
  });
});

it('shows a belief changing, from hands and phones together', () => {
  const [question] = pollsOf(unit, ['levee']);
  const right = rightPlace(question, unit.secret);
  const hands = {
    [pollId('before', question)]: [0, 1, 2].map((place) => (place === right ? 4 : 8)),
    [pollId('after', question)]: [1, 1, 1],
  };
  const phones = { [pollId('after', question)]: { one: right } };
  expect(beliefsOf({ ...unit, hands, phones })).to.eql([
    { idea: 'levee', before: 0.2, after: 0.5 },
  ]);
});
