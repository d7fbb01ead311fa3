import { IDEA_IDS, IDEAS, type IdeaId } from '../../common/ideas.ts';
import {
  builtInFor,
  inBothLanguages,
  inLanguage,
  LANGUAGES,
  type Language,
  type Text,
} from '../../common/language.ts';
import { hashText } from '../../common/random.ts';
import { fail, succeed, type Result } from '../../common/result.ts';
import { fold, tidy } from '../../common/text.ts';
import { unguardText } from '../../sheets/formula-guard.ts';
import { isBlank, type Grid } from '../../sheets/sheet.ts';
import { questionMessages } from './messages.ts';
import { faultOf, QUESTION_KINDS, QUESTION_LIMITS, type Question } from './questions.ts';

const COLUMNS = ['idea', 'kind', 'question', 'answers', 'explanation'] as const;
type Column = (typeof COLUMNS)[number];
type Words = (typeof questionMessages)['en'];

function named<Id extends string>(
  ids: readonly Id[],
  typed: string,
  namesOf: (id: Id, language: 'cs' | 'en') => string[],
): Id | undefined {
  const names = (id: Id): string[] => [id, ...LANGUAGES.flatMap((each) => namesOf(id, each))];
  return ids.find((id) => names(id).some((name) => fold(name) === fold(typed)));
}

function columnOf(heading: string, language: Language): Column | undefined {
  return named(COLUMNS, heading, (id, each) => [
    questionMessages[each].columns[id],
    `${id}_${builtInFor(language)}`,
  ]);
}

/** How many of the table's headings the best row has. */
export function countHeadings(rows: Grid): number {
  const counts = rows.slice(0, 20).map((row) => row.filter((cell) => columnOf(cell, 'en')).length);
  return Math.max(0, ...counts);
}

export function splitAnswers(typed: string): string[] {
  return typed.split(/[|\n]/).map(tidy).filter(Boolean);
}

/** All of the table or none of it. A question that is in `known` keeps its id, and so its votes. */
export function readQuestions(
  rows: Grid,
  language: Language,
  known: readonly Question[] = [],
): Result<Question[], Text> {
  const refuse = (say: (words: Words) => string): Result<never, Text> =>
    fail(inBothLanguages((each) => say(inLanguage(questionMessages, each))));
  const top = rows.findIndex((row) => row.some((cell) => columnOf(cell, language) === 'question'));
  const headings = rows[top]?.map((cell) => columnOf(cell, language)) ?? [];
  const missing = COLUMNS.find((column) => !headings.includes(column));
  if (missing) return refuse((say) => say.noColumn(say.columns[top < 0 ? 'question' : missing]));
  const questions: Question[] = [];
  for (const [index, row] of rows.entries()) {
    if (index <= top || isBlank(row)) continue;
    const inRow = (say: (words: Words) => string): Result<never, Text> =>
      refuse((words) => words.inRow(index + 1, say(words)));
    const cell = (column: Column): string => unguardText(row[headings.indexOf(column)] ?? '');
    if (!isBlank(row.slice(headings.length))) return inRow((say) => say.surplus);
    if (COLUMNS.some((column) => cell(column).length > QUESTION_LIMITS.text))
      return inRow((say) => say.tooLong(QUESTION_LIMITS.text));
    const idea = named<IdeaId>(IDEA_IDS, cell('idea'), (id, each) => [
      questionMessages[each].ideas[id],
      IDEAS[id].belief[each],
    ]);
    const kind = named(QUESTION_KINDS, cell('kind'), (id, each) => [
      questionMessages[each].kinds[id],
    ]);
    if (!idea) return inRow((say) => say.unknown(cell('idea'), Object.values(say.ideas)));
    if (!kind) return inRow((say) => say.unknown(cell('kind'), Object.values(say.kinds)));
    const text = tidy(cell('question'));
    if (questions.some((other) => other.text === text)) return inRow((say) => say.twice);
    const id =
      known.find((other) => other.text === text)?.id ?? (hashText(text) >>> 0).toString(36);
    const answers = splitAnswers(cell('answers'));
    const question = { id, idea, kind, text, answers, why: tidy(cell('explanation')) };
    const fault = faultOf(question);
    if (fault) return inRow((say) => say.faults[fault]);
    if (questions.push(question) > QUESTION_LIMITS.count)
      return refuse((say) => say.tooMany(QUESTION_LIMITS.count));
  }
  return questions.length > 0 ? succeed(questions) : refuse((say) => say.none);
}

export function writeQuestions(questions: readonly Question[], language: Language): Grid {
  const { columns, ideas, kinds } = inLanguage(questionMessages, language);
  return [
    COLUMNS.map((column) => columns[column]),
    ...questions.map(({ idea, kind, text, answers, why }) => [
      ideas[idea],
      kinds[kind],
      text,
      answers.join(' | '),
      why,
    ]),
  ];
}
