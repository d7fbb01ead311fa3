import * as v from 'valibot';
import { QUESTION_KINDS, QUESTION_LIMITS } from '../../common/questions.ts';
import { hashText } from '../../common/random.ts';
import { listOf, nameSchema } from '../../common/schemas.ts';
import { tidy } from '../../common/text.ts';
import { parsePayload, printPayload } from '../../platform/link-payload.ts';
import type { Reply } from '../model/collect.ts';
import { choicesOf } from '../model/questions.ts';
import { taskSchema, type Unit } from '../model/unit.ts';

export const MAX_PUPIL_NAME = 60;
const MOST_QUESTIONS = 20;
const START = 'INU1:';
/** Mail programs wrap lines, and put > before quoted ones. */
const REPLY = /^([\w\s>]{1,30}):([\w\s>-]+):([\w\s>]{1,20}):/;
const CONTEXT_LENGTH = 60;

const assignmentSchema = v.object({
  version: v.literal(1),
  tag: v.pipe(v.string(), v.regex(/^\w{1,20}$/)),
  name: nameSchema,
  isGentle: v.boolean(),
  task: taskSchema,
  questions: listOf(
    v.object({ kind: v.picklist(QUESTION_KINDS), text: v.string(), choices: v.array(v.string()) }),
    0,
    MOST_QUESTIONS,
  ),
});
/** What goes to a pupil: no right answers, explanations or names. */
export type Assignment = v.InferOutput<typeof assignmentSchema>;

export function printAssignment(
  { name, isGentle, secret }: Unit,
  { tag, task, questions }: NonNullable<Unit['homework']>,
): string {
  const asked = questions.map((question) => ({
    kind: question.kind,
    text: question.text,
    choices: choicesOf(question, secret),
  }));
  return printPayload({
    version: 1,
    tag,
    name,
    isGentle,
    task,
    questions: asked,
  } satisfies Assignment);
}

function unpack<Value>(
  schema: v.GenericSchema<unknown, Value>,
  payload: string,
): Value | undefined {
  const unpacked = parsePayload(payload);
  const parsed = v.safeParse(schema, unpacked.ok && unpacked.value);
  return parsed.success ? parsed.output : undefined;
}

export function parseAssignment(payload: string): Assignment | undefined {
  return unpack(assignmentSchema, payload);
}

const replySchema = v.tuple([
  v.pipe(v.string(), v.maxLength(MAX_PUPIL_NAME), nameSchema, v.nonEmpty()),
  v.pipe(v.string(), v.maxLength(20)),
  v.number(),
  v.boolean(),
  listOf(v.pipe(v.string(), v.maxLength(QUESTION_LIMITS.answer)), 0, MOST_QUESTIONS),
]);

/** It finds damage on the way. It is no signature. */
const checkOf = (text: string): string => (hashText(text) >>> 0).toString(36);

/** The name stands in front too, so that a damaged code still tells whose it was. */
export function printReply(tag: string, { name, answers, sent }: Reply): string {
  const body = `${tag}:${printPayload([name, sent.by, sent.at, sent.isDone, answers])}`;
  return `${name} ${START}${body}:${checkOf(body)}:`;
}

export interface Heap {
  replies: Reply[];
  /** Each with the words that stood before it. */
  skipped: { who: string; why: 'damaged' | 'foreign' }[];
}

/** Finds the replies to one assignment in any text. */
export function readHeap(text: string, tag: string): Heap {
  const heap: Heap = { replies: [], skipped: [] };
  const [opening = '', ...pieces] = text.split(START);
  let before = opening;
  for (const piece of pieces) {
    const [whole = '', ...fields] = REPLY.exec(piece) ?? [];
    const [theirs, payload = '', check] = fields.map((field) => field.replace(/[\s>]/g, ''));
    const read = check === checkOf(`${theirs}:${payload}`) && unpack(replySchema, payload);
    const lastLine = before.slice(-CONTEXT_LENGTH).trimEnd().split('\n').at(-1) ?? '';
    if (!read) heap.skipped.push({ who: tidy(lastLine), why: 'damaged' });
    else if (theirs !== tag) heap.skipped.push({ who: read[0], why: 'foreign' });
    else {
      const [name, by, at, isDone, answers] = read;
      heap.replies.push({ name, answers, sent: { by, at, isDone } });
    }
    before = piece.slice(whole.length);
  }
  return heap;
}
