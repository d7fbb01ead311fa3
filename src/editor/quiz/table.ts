import { IDEA_IDS } from '../../common/ideas.ts';
import { inLanguage, LANGUAGES, type Language } from '../../common/language.ts';
import { unique } from '../../common/lists.ts';
import { QUESTION_KINDS, QUESTION_LIMITS, targetOf } from '../../common/questions.ts';
import { choice, id, text, type CellType } from '../../sheets/tables/cells.ts';
import type { Finding } from '../../sheets/tables/format.ts';
import { voiceWith } from '../../sheets/tables/problems.ts';
import { defineTables, either, type Tables, type ValuesOf } from '../../sheets/tables/table.ts';
import * as messages from './messages.ts';

const { warning } = voiceWith(messages.quizProblems);

function splitAnswers(typed: string): string[] {
  return typed
    .split(/[|\n]/)
    .map((answer) => answer.trim())
    .filter(Boolean);
}

const sentence: CellType<string> = { ...text(QUESTION_LIMITS.text), isLong: true };
const answers: CellType<string> = {
  ...sentence,
  parse: (typed) => sentence.parse(splitAnswers(typed).join(' | ')),
};

const synonyms = {
  en: { idea: ['topic'], kind: ['type'], right: ['answer', 'correct answer'] },
  cs: { kind: ['typ'], right: ['odpověď', 'řešení'], wrong: ['špatné odpovědi'] },
};

/** What a unit asks. Every game's packs have this table. */
export const QUIZ = defineTables(
  {
    tables: messages.quizLabels,
    columns: messages.columnLabels,
    hints: messages.columnHints,
    synonyms,
  },
  {
    quiz: {
      nameStem: 'question',
      newRow: {
        name: { en: 'New question', cs: 'Nová otázka' },
        cells: { idea: 'sources', kind: 'choice' },
      },
      isOrdered: true,
      isLate: true,
      columns: {
        id,
        idea: choice(IDEA_IDS, messages.ideaLabels),
        kind: choice(QUESTION_KINDS, messages.kindLabels),
        question_cs: sentence,
        question_en: sentence,
        right_cs: sentence,
        right_en: sentence,
        wrong_cs: answers,
        wrong_en: answers,
        explanation_cs: sentence,
        explanation_en: sentence,
      },
    },
  },
).quiz;

type Row = ValuesOf<typeof QUIZ>;
type Stem = 'question' | 'right' | 'wrong' | 'explanation';

export interface QuizQuestion extends Pick<Row, 'id' | 'idea' | 'kind'> {
  text: string;
  /** The right one first. */
  answers: string[];
  why: string;
}

function toQuestion(row: Row, language: Language): QuizQuestion {
  const cell = (stem: Stem): string =>
    inLanguage(either(row[`${stem}_cs`], row[`${stem}_en`]), language);
  const { id, idea, kind } = row;
  const answers = {
    choice: [cell('right'), ...splitAnswers(cell('wrong'))],
    number: [cell('right')],
    open: [],
  }[kind];
  return { id, idea, kind, text: cell('question'), answers, why: cell('explanation') };
}

type Fault = keyof typeof messages.quizProblems.en.faults;

function faultOf({ kind, answers }: QuizQuestion): [Fault, Stem] | undefined {
  const [right] = answers;
  if (kind === 'open') return undefined;
  if (!right) return ['noAnswer', 'right'];
  if (kind === 'number')
    return Object.values(targetOf(right)).every(Number.isFinite) ? undefined : ['number', 'right'];
  if (answers.length < 2 || answers.length > QUESTION_LIMITS.choices) return ['choices', 'wrong'];
  return unique(answers).length < answers.length ? ['same', 'wrong'] : undefined;
}

/** Warnings only, since the game can be played without a question. */
export function checkQuiz(tables: Tables): Finding[] {
  return QUIZ.rowsIn(tables).flatMap((row, index) => {
    const { values } = QUIZ.read(row);
    const found = LANGUAGES.flatMap((language) => {
      const [fault, stem] = (values && faultOf(toQuestion(values, language))) ?? [];
      const place = { table: QUIZ, column: `${stem}_${language}` };
      return fault ? { ...warning(place, (say) => say.faults[fault]), index } : [];
    });
    return found.slice(0, 1);
  });
}

/** Those that can be asked. */
export function questionsIn(tables: Tables, language: Language): QuizQuestion[] {
  return QUIZ.valuesIn(tables)
    .map((row) => toQuestion(row, language))
    .filter((question) => !faultOf(question));
}
