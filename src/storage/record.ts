import type { Text } from '../common/language.ts';
import { fail, type Result } from '../common/result.ts';

/** What everything that a user keeps has in common. */
export interface Kept {
  id: string;
  name: string;
  /** When it was last played or, if it is no game, when its content last changed. */
  updatedAt: number;
  /** When anything else last changed, such as its name or settings. */
  editedAt?: number;
}

/** What the library shows of a record without loading it, or its game's code. */
export interface Overview {
  detail: Text;
  /** Where the record opens, as a hash. */
  link: string;
  /** Where its results are, once it has any. */
  reviewLink?: string;
  /** Whether it is a game that waits to be continued. */
  isUnfinished: boolean;
}

export interface Summary extends Kept, Overview {
  type: string;
}

export type ReadProblem =
  | 'missing'
  | 'unreadable'
  | 'damaged'
  | 'foreign'
  | 'newer'
  | 'tooLarge'
  | 'unreadableFile'
  | 'notLoaded';

/** The moves made so far, under each game's id. */
export type Played = Readonly<Record<string, readonly unknown[]>>;

/** How one type of record is read and listed. */
export interface RecordKind<Data extends Kept = Kept> {
  type: string;
  /** The format that this release writes. */
  version: number;
  /** Loads the code that `read` needs for this untrusted data. */
  prepare?(data: unknown): Promise<unknown>;
  /** Checks untrusted data of this or an earlier format, and brings it up to date. */
  read(data: unknown, version: number): Result<Data, ReadProblem>;
  overview(data: Data): Overview;
  /** Paths in the data, such as `tables/3`, that are saved only when they themselves change. */
  parts?(data: Data): string[];
  /** For a record of games: only a change here moves its date. */
  played?(data: Data): Played;
  /** For a record that holds pupils' names or answers: a whole one that does not. */
  withoutPupils?(data: Data): Data;
}

/** A record as the database and files hold it. */
export interface Envelope {
  type: string;
  version: number;
  data: unknown;
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Works in place, since a reader may have cached a replay under the objects that it made. */
function putBackUnknownFields(read: unknown, source: unknown): void {
  if (read === source || !isBranch(read) || !isBranch(source)) return;
  if (Array.isArray(source) && source.length !== read.length) return;
  for (const key of Object.keys(source)) {
    if (!(key in read)) read[key] = source[key];
    else if (Object.hasOwn(read, key)) putBackUnknownFields(read[key], source[key]);
  }
}

/** Keeps the fields that a later release has added, so that the next save does not drop them. */
export function openEnvelope<Data extends Kept>(
  kind: RecordKind<Data>,
  envelope: Envelope,
): Result<Data, ReadProblem> {
  if (envelope.type !== kind.type) return fail('foreign');
  if (envelope.version > kind.version) return fail('newer');
  const read = kind.read(envelope.data, envelope.version);
  // What a migration leaves out of an older format is meant to go.
  if (read.ok && envelope.version === kind.version) putBackUnknownFields(read.value, envelope.data);
  return read;
}

/** As `openEnvelope`, for a record whose reader may still have code to load. */
export async function loadEnvelope<Data extends Kept>(
  kind: RecordKind<Data>,
  envelope: Envelope,
): Promise<Result<Data, ReadProblem>> {
  try {
    await kind.prepare?.(envelope.data);
  } catch (error) {
    console.error(error);
    return fail('notLoaded');
  }
  return openEnvelope(kind, envelope);
}
