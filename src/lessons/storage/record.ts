import type { Text } from '../../common/language.ts';
import { fail, type Result } from '../../common/result.ts';

export const RECORD_TYPES = ['lesson', 'race', 'pack', 'club'] as const;
export type RecordType = (typeof RECORD_TYPES)[number];

/** What everything that a user keeps has in common. */
export interface Kept {
  id: string;
  name: string;
  updatedAt: number;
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
  type: RecordType;
}

export type ReadProblem = 'missing' | 'unreadable' | 'damaged' | 'foreign' | 'newer' | 'tooLarge';

/** How one type of record is read and listed. `<type>.record.ts` exports it as `recordKind`. */
export interface RecordKind<Data extends Kept = Kept> {
  type: RecordType;
  /** The format that this release writes. */
  version: number;
  /** Checks untrusted data of this or an earlier format, and brings it up to date. */
  read(data: unknown, version: number): Result<Data, ReadProblem>;
  overview(data: Data): Overview;
}

/** A record as the database and files hold it. */
export interface Envelope {
  type: RecordType;
  version: number;
  data: unknown;
}

export function openEnvelope<Data extends Kept>(
  kind: RecordKind<Data>,
  envelope: Envelope,
): Result<Data, ReadProblem> {
  if (envelope.type !== kind.type) return fail('foreign');
  if (envelope.version > kind.version) return fail('newer');
  return kind.read(envelope.data, envelope.version);
}
