import * as v from 'valibot';
import { packSchema } from '../../games/inundo/pack/pack-schema.ts';
import { KINDS } from '../../common/kinds.ts';
import type { GameView, RoundRecord } from '../../games/inundo/rules/state.ts';
import type { Settings } from '../../games/inundo/rules/settings.ts';
import { parseJson } from './json.ts';
import { basisSchema, placeSchema } from './requests.ts';

/** The rules' own output. The host is its authority, so only its outline is checked. */
function fromRules<Value>(): v.GenericSchema<unknown, Value> {
  return v.custom<Value>((value) => typeof value === 'object' && value !== null);
}

const text = v.object({ cs: v.string(), en: v.string() });

const lobbyTableSchema = v.object({
  id: v.string(),
  name: text,
  seats: v.array(
    v.object({
      name: text,
      title: text,
      kind: v.picklist(KINDS),
      status: v.picklist(['free', 'taken', 'computer']),
    }),
  ),
});
export type LobbyTable = v.InferOutput<typeof lobbyTableSchema>;

const snapshotSchema = v.object({
  /** The tables to choose from, while the device has no place. */
  lobby: v.nullable(v.array(lobbyTableSchema)),
  place: v.nullable(placeSchema),
  /** Null when the lesson has one table. */
  tableName: v.nullable(text),
  settings: v.nullable(fromRules<Settings>()),
  // A view in three parts, since the two large ones seldom change.
  pack: v.nullable(packSchema),
  history: v.pipe(v.array(fromRules<RoundRecord>()), v.readonly()),
  present: v.nullable(fromRules<Omit<GameView, 'pack' | 'history'>>()),
  basis: v.nullable(basisSchema),
  /** What the device is asked for, or with `seen`, `voted` and `listen` why it is not. */
  task: v.picklist(['wait', 'decide', 'continue', 'seen', 'vote', 'voted', 'listen']),
  mayLeave: v.boolean(),
});

/** Everything that one device knows. */
export type Snapshot = v.InferOutput<typeof snapshotSchema>;

export const EMPTY_SNAPSHOT: Snapshot = {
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
