const question = (id, kind, answers) => ({
  id,
  idea: 'sources',
  kind,
  text: `Question ${id}?`,
  answers,
  why: 'Because.',
});
const questions = [
  question('a', 'choice', ['Right', 'Wrong']),
  question('b', 'number', ['26 ± 4']),
  question('c', 'open', []),
];

/** A unit about the lesson called "done", as the library exports it. */
export const UNIT_FILE = {
  app: 'inundo-classroom',
  type: 'unit',
  version: 1,
  data: {
    id: 'taught',
    name: 'Nejneobhospodařovávatelnější třída 2.B',
    updatedAt: 1,
    lesson: 'done',
    game: 'inundo',
    pack: 'gone',
    language: 'en',
    gameIdeas: ['sources'],
    secret: 'secret',
    way: 'paper',
    isGentle: false,
    students: 2,
    parts: ['ask', 'game', 'debrief', 'safety', 'check'].map((kind) => ({ kind, minutes: 9 })),
    questions,
    position: { step: 0 },
    hands: { 'before:a': [12, 9] },
    phones: {},
    homework: { tag: 'TAG', task: { kind: 'lab', topic: 'levee' }, questions },
    pupils: ['Jana', 'Petr'],
    works: [{ pupil: 'Jana', occasion: 'homework', answers: ['1', '25', 'So.'], points: { c: 2 } }],
    bounds: [85, 70, 50, 30],
  },
};
