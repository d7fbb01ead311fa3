import { expect } from 'chai';
import { IDEA_IDS } from '../../src/common/ideas.ts';
import { numberIn } from '../../src/common/questions.ts';
import { CASES, ideasOf, LENGTHS, partsOf } from '../../src/unit/content.ts';
import { pollsOf, ticketsOf, withQuestions } from '../../src/unit/model/asking.ts';
import { isRight } from '../../src/unit/model/questions.ts';
import { shippedQuestions, unitWith } from './support.js';

describe('the shipped units', () => {
  it('fill 45, 90 and 180 minutes, each with a question, a game, the laboratory, a case and a check', () => {
    const units = LENGTHS.map((length) => partsOf(length, false));
    expect(units.map((parts) => parts.reduce((all, { minutes }) => all + minutes, 0))).to.eql([
      45, 90, 180,
    ]);
    for (const parts of units)
      expect(parts.map(({ kind }) => kind)).to.include.members([
        'ask',
        'game',
        'lab',
        'case',
        'check',
      ]);
  });

  it('leave the latest flood out when they are gentle', () => {
    expect(CASES.map(({ id }) => id)).to.eql(['1997', '2002', '2009', '2024']);
    expect(partsOf('morning', true).map(({ topic }) => topic)).not.to.include('2024');
  });

  it('ask only about what their parts show', () => {
    const unit = unitWith();
    expect(ideasOf(unit)).to.eql(['sources', 'levee', 'dam']);
    expect(ideasOf({ ...unit, parts: unit.parts.filter(({ kind }) => kind !== 'lab') })).to.eql([
      'sources',
      'dam',
    ]);
  });

  it('give neighbours, the second ticket and homework different questions', () => {
    const unit = unitWith({ way: 'paper' });
    const { before, after } = ticketsOf(unit, ideasOf(unit));
    const shared = (a, b) => a.filter(({ id }) => b.some((other) => other.id === id));
    expect(after.A.map(({ kind }) => kind)).to.eql(['choice', 'choice', 'choice', 'open']);
    expect([
      shared(after.A, after.B),
      shared(before.A, after.A),
      shared(unit.homework.questions, [...after.A, ...after.B]),
    ]).to.eql([[], [], []]);
    const voting = unitWith();
    expect(shared(voting.homework.questions, pollsOf(voting, ideasOf(voting)))).to.eql([]);
  });
});

describe('the table of questions', () => {
  for (const language of ['cs', 'en']) {
    const questions = shippedQuestions(language);
    const choices = questions.filter(({ kind }) => kind === 'choice');

    it(`has three choices for each idea in ${language}, which length does not give away`, () => {
      for (const idea of IDEA_IDS)
        expect(
          choices.filter((each) => each.idea === idea),
          idea,
        ).to.have.length(3);
      const longest = choices.filter(({ answers: [right, ...wrong] }) =>
        wrong.every(({ length }) => length < right.length),
      );
      expect(longest.length).to.be.at.most(choices.length / 3);
    });
  }

  it('is taken from the pack again, apart from a question that has votes', () => {
    const unit = unitWith({ hands: { 'before:levee-1': [0, 3, 1], 'before:dam-1': [0, 0, 0] } });
    const edited = unit.questions.map((question) => ({ ...question, text: 'New' })).reverse();
    const taken = withQuestions(unit, edited);
    expect(taken.questions.filter(({ text }) => text !== 'New')).to.eql(pollsOf(unit, ['levee']));
    expect(pollsOf(taken, ['levee'])).to.eql(pollsOf(unit, ['levee']));
    expect(taken.questions).to.have.length(edited.length);
  });

  it('reads numbers as pupils type them', () => {
    expect(['26', 'asi 26 %', '0,5', '5 160 m3/s', '−3'].map(numberIn)).to.eql([
      26, 26, 0.5, 5160, -3,
    ]);
    expect(['', 'many', '20 or 30'].map(numberIn)).to.eql([NaN, NaN, NaN]);
    const question = { kind: 'number', answers: ['26 ± 4'] };
    expect(['22', '30 %', '31', ''].map((given) => isRight(question, given, ''))).to.eql([
      true,
      true,
      false,
      false,
    ]);
  });
});
