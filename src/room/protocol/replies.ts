import * as v from 'valibot';
import { FIRST_GAME } from '../../lesson/lesson.ts';
import { parseJson } from './json.ts';
import { basisSchema, placeSchema } from './requests.ts';

/** The game's own data, which only its parts can read. */
const gameData = v.custom<object>((value) => typeof value === 'object' && value !== null);

const text = v.object({ cs: v.string(), en: v.string() });

const lobbyTableSchema = v.object({
  id: v.string(),
  name: text,
  seats: v.array(
    v.object({
      name: text,
      title: text,
      /** Released devices colour a village by this, and released hosts send no mark. */
      kind: v.optional(v.string()),
      mark: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
      status: v.picklist(['free', 'taken', 'computer']),
    }),
  ),
  hasVote: v.optional(v.boolean()),
});
export type LobbyTable = v.InferOutput<typeof lobbyTableSchema>;

// Released devices read these messages, so fields may only be added.
const snapshotSchema = v.object({
  game: v.string(),
  /** The tables to choose from, while the device has no place. */
  lobby: v.nullable(v.array(lobbyTableSchema)),
  place: v.nullable(placeSchema),
  /** Null when the lesson has one table. */
  tableName: v.nullable(text),
  settings: v.nullable(gameData),
  // The three parts of a `ShownView`.
  pack: v.nullable(gameData),
  history: v.pipe(v.array(gameData), v.readonly()),
  present: v.nullable(gameData),
  basis: v.nullable(basisSchema),
  /** What the device is asked for, or with `seen`, `voted` and `listen` why it is not. */
  task: v.picklist(['wait', 'decide', 'continue', 'seen', 'vote', 'voted', 'listen']),
  mayLeave: v.boolean(),
  /** Whether the table's audience can expect a vote. */
  hasVote: v.boolean(),
});

/** Everything that one device knows. */
export type Snapshot = v.InferOutput<typeof snapshotSchema>;

/** Also what stands for the fields that an older host does not send. */
export const EMPTY_SNAPSHOT: Snapshot = {
  game: FIRST_GAME,
  lobby: null,
  place: null,
  tableName: null,
  settings: null,
  pack: null,
  history: [],
  present: null,
  basis: null,
  task: 'wait',
  mayLeave: false,
  hasVote: false,
};

const DENIALS = ['locked', 'full', 'removed', 'closed', 'version'] as const;
export type Denial = (typeof DENIALS)[number];

const OUTCOMES = ['done', 'stale', 'refused'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const replySchema = v.variant('type', [
  /** Number 0 holds the whole snapshot, and each later one the fields that have changed. */
  v.object({ type: v.literal('update'), number: v.number(), fields: v.partial(snapshotSchema) }),
  v.object({ type: v.literal('answer'), id: v.string(), outcome: v.picklist(OUTCOMES) }),
  v.object({ type: v.literal('denied'), reason: v.picklist(DENIALS) }),
  v.object({ type: v.literal('placeTaken') }),
]);

/** What the teacher's browser says to a device. */
export type HostReply = v.InferOutput<typeof replySchema>;

export function parseReply(text: string): HostReply | null {
  return parseJson(replySchema, text);
}
