import * as v from 'valibot';
import { IDEA_IDS, type IdeaId } from '../../common/ideas.ts';
import { range } from '../../common/lists.ts';
import { randomStream } from '../../common/random.ts';

export const QUESTION_KINDS = ['choice', 'number', 'open'] as const;
export const QUESTION_LIMITS = { count: 200, text: 400, choices: 5, answer: 1000 };
export const OPEN_POINTS = 2;

const text = v.pipe(v.string(), v.maxLength(QUESTION_LIMITS.text));

export const questionSchema = v.object({
  id: text,
  idea: v.picklist(IDEA_IDS),
  kind: v.picklist(QUESTION_KINDS),
  text,
  /** A choice's right answer and then the wrong ones, or a number such as "26 ± 4". */
  answers: v.array(text),
  /** The explanation. For an open question, what earns its points. */
  why: text,
});
export type Question = v.InferOutput<typeof questionSchema>;

export type QuestionFault = 'noText' | 'choices' | 'number';

/** As people type it: "26", "26 %", "1 200", "0,5". NaN for anything else. */
export function numberIn(typed: string): number {
  const digits = /^\D*?([-−]?\d+(?:[.,]\d+)?)(?:\D[^\d]*|[^\d]*m[23](?:\/s)?)?$/.exec(
    typed.replace(/\s/g, ''),
  )?.[1];
  return Number(digits?.replace(',', '.').replace('−', '-'));
}

function targetOf({ answers: [answer = ''] }: Question): { value: number; margin: number } {
  const [value = '', margin = '0'] = answer.split(/±|\+\/?-/);
  return { value: numberIn(value), margin: numberIn(margin) };
}

export function faultOf(question: Question): QuestionFault | undefined {
  const { kind, answers } = question;
  if (!question.text) return 'noText';
  if (kind === 'choice' && (answers.length < 2 || answers.length > QUESTION_LIMITS.choices))
    return 'choices';
  const isNumber = Object.values(targetOf(question)).every(Number.isFinite);
  return kind === 'number' && !isNumber ? 'number' : undefined;
}

/** For each place on the screen or on paper, which of the answers stands there. */
export function orderOf({ id, answers }: Question, secret: string): number[] {
  return randomStream(secret, id).shuffle(range(answers.length));
}

/** The answers as pupils see them. Without the secret, nothing tells the right one. */
export function choicesOf(question: Question, secret: string): string[] {
  if (question.kind !== 'choice') return [];
  return orderOf(question, secret).map((index) => question.answers[index] ?? '');
}

/** From 0. */
export function rightPlace(question: Question, secret: string): number {
  return orderOf(question, secret).indexOf(0);
}

/** A choice is given as its place, from 1. */
export function isRight(question: Question, given: string, secret: string): boolean {
  if (question.kind === 'choice') return numberIn(given) === rightPlace(question, secret) + 1;
  const { value, margin } = targetOf(question);
  return Math.abs(numberIn(given) - value) <= margin + 1e-9;
}

export function askable(table: readonly Question[], idea: IdeaId): Question[] {
  return table.filter((question) => question.idea === idea && !faultOf(question));
}
