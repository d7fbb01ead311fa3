import { questionsIn } from '../../src/editor/quiz/table.ts';
import { withQuiz } from '../../src/editor/quiz/with-quiz.ts';
import { shipped } from '../../src/games/inundo/pack/shipped-packs.ts';
import { ideasOf, partsOf } from '../../src/unit/content.ts';
import { homeworkQuestions } from '../../src/unit/model/asking.ts';
import { rightPlace } from '../../src/unit/model/questions.ts';

export const shippedQuestions = (language) =>
  questionsIn(withQuiz(shipped).load('standard').tables, language);

export function unitWith(change = {}) {
  const unit = {
    id: 'unit',
    name: '2.B',
    updatedAt: 1,
    lesson: 'lesson',
    game: 'inundo',
    pack: 'standard',
    language: 'en',
    gameIdeas: ['sources', 'luck'],
    secret: 'secret',
    way: 'hands',
    isGentle: false,
    students: 28,
    parts: partsOf('single', false),
    questions: shippedQuestions('en'),
    position: { step: 0 },
    hands: {},
    phones: {},
    pupils: [],
    works: [],
    bounds: [85, 70, 50, 30],
    ...change,
  };
  const questions = homeworkQuestions(unit, ['levee'], ideasOf(unit));
  return { ...unit, homework: { tag: 'TAG', task: { kind: 'lab', topic: 'levee' }, questions } };
}

export const rightAnswers = ({ secret }, questions) =>
  questions.map((question) =>
    question.kind === 'open' ? 'Because.' : String(rightPlace(question, secret) + 1),
  );
