import * as v from 'valibot';
import { IDEA_IDS } from '../../common/ideas.ts';
import { range } from '../../common/lists.ts';
import { numberIn, QUESTION_KINDS, QUESTION_LIMITS, targetOf } from '../../common/questions.ts';
import { randomStream } from '../../common/random.ts';
import { listOf } from '../../common/schemas.ts';

export const OPEN_POINTS = 2;

const text = v.pipe(v.string(), v.maxLength(QUESTION_LIMITS.text));

export const questionSchema = v.object({
  id: text,
  idea: v.picklist(IDEA_IDS),
  kind: v.picklist(QUESTION_KINDS),
  text,
  /** A choice's right answer and then the wrong ones, or a number such as "26 ± 4". */
  answers: listOf(text, 0, QUESTION_LIMITS.choices),
  /** The explanation. For an open question, what earns its points. */
  why: text,
});
export type Question = v.InferOutput<typeof questionSchema>;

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
  const { value, margin } = targetOf(question.answers[0] ?? '');
  return Math.abs(numberIn(given) - value) <= margin + 1e-9;
}
