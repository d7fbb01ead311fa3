import * as v from 'valibot';
import { IDEA_IDS } from '../../common/ideas.ts';
import { LANGUAGES } from '../../common/language.ts';
import { QUESTION_LIMITS } from '../../common/questions.ts';
import { listOf, whole } from '../../common/schemas.ts';
import { questionSchema } from './questions.ts';

export const PART_KINDS = [
  'ask',
  'game',
  'debrief',
  'lab',
  'century',
  'case',
  'safety',
  'check',
] as const;
export const WAYS = ['hands', 'paper', 'phones'] as const;
export const OCCASIONS = ['before', 'after', 'homework'] as const;
export const VERSIONS = ['A', 'B'] as const;
export const MAX_PARTS = 30;
/** The least share of the points, in per cent, for marks 1 to 4. */
export const USUAL_BOUNDS = [85, 70, 50, 30];

export type Occasion = (typeof OCCASIONS)[number];
export type Version = (typeof VERSIONS)[number];

const count = whole(0, 10_000);
const short = v.pipe(v.string(), v.maxLength(200));
const questions = listOf(questionSchema, 0, QUESTION_LIMITS.count);

export const partSchema = v.object({
  kind: v.picklist(PART_KINDS),
  minutes: whole(1, 240),
  /** Which investigation, or which case. */
  topic: v.optional(short),
});
export type Part = v.InferOutput<typeof partSchema>;

export const taskSchema = v.variant('kind', [
  v.object({ kind: v.literal('lab'), topic: short }),
  v.object({
    kind: v.literal('game'),
    game: short,
    code: short,
    /** As an invitation holds it. */
    pack: v.unknown(),
    stagedDice: listOf(v.nullable(whole(1, 6)), 0, 100),
  }),
]);
export type Task = v.InferOutput<typeof taskSchema>;

/** What one pupil handed in on one occasion. */
const workSchema = v.object({
  pupil: short,
  occasion: v.picklist(OCCASIONS),
  version: v.optional(v.picklist(VERSIONS)),
  /** In the order of the questions, and empty where there is none. */
  answers: v.array(v.string()),
  /** The teacher's points for open answers, by the question's id. */
  points: v.record(v.string(), count),
  /** Of homework: the browser that it was done in, when, and whether its task was finished. */
  sent: v.optional(v.object({ by: short, at: v.number(), isDone: v.boolean() })),
});
export type Work = v.InferOutput<typeof workSchema>;

const ticketsSchema = v.object({ A: questions, B: questions });
export type Tickets = v.InferOutput<typeof ticketsSchema>;

export const unitEntries = {
  /** The id of the lesson that holds its game. */
  lesson: short,
  game: short,
  gameIdeas: v.array(v.picklist(IDEA_IDS)),
  /** Shuffles the answers. It never goes to a pupil. */
  secret: short,
  way: v.picklist(WAYS),
  isGentle: v.boolean(),
  town: v.optional(short),
  students: whole(1, 200),
  parts: listOf(partSchema, 1, MAX_PARTS),
  /** The pack that its game and questions were copied from, in this language. */
  pack: short,
  language: v.picklist(LANGUAGES),
  questions,
  /** The teacher has gone from here to edit the pack's questions, and expects them on return. */
  awaitsQuestions: v.optional(v.boolean()),
  /** The step on show, and since when its part has been. */
  position: v.object({ step: count, since: v.optional(v.number()) }),
  /** By poll: the hands counted for each place, and the place that each phone chose. */
  hands: v.record(v.string(), v.array(count)),
  phones: v.record(v.string(), v.record(v.string(), count)),
  /** Fixed by the first entry, so that later edits cannot change what was answered. */
  tickets: v.optional(v.object({ before: ticketsSchema, after: ticketsSchema })),
  homework: v.optional(v.object({ tag: short, task: taskSchema, questions })),
  pupils: v.array(short),
  works: v.array(workSchema),
  bounds: listOf(whole(0, 100), 4, 4),
};

export type Unit = v.InferOutput<v.ObjectSchema<typeof unitEntries, undefined>> & {
  id: string;
  name: string;
  updatedAt: number;
};
