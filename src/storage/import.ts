import { fail, succeed, type Result } from '../common/result.ts';
import { newId } from '../platform/ids.ts';
import { leadOf, type Lead } from './recency.ts';
import { envelopesOf, MAX_FILE_BYTES, parseFile } from './record-file.ts';
import { loadRecordKind } from './record-kinds.ts';
import {
  loadEnvelope,
  type Envelope,
  type Kept,
  type ReadProblem,
  type RecordKind,
} from './record.ts';
import { addRecord, readStored, toEntry, writeEntry } from './store.ts';

/** A checked record from a file. */
export interface Arrival {
  kind: RecordKind;
  data: Kept;
}

/** An arrival that differs from the stored record with the same id. */
export interface Clash extends Arrival {
  /** Missing when the stored copy cannot be opened. */
  stored?: Kept;
  stamp: string;
  isNewer: boolean;
  /** What sets the newer copy apart. Missing when the two are level. */
  lead?: Lead;
}

export type ClashChoice = 'both' | 'newer';
export type MergeOutcome = 'added' | 'replaced' | 'present' | 'skipped' | 'unsaved';

const COPY_ID_STEM = 48;

export async function checkEnvelope(envelope: Envelope): Promise<Result<Arrival, ReadProblem>> {
  const kind = await loadRecordKind(envelope.type);
  if (!kind.ok) return kind;
  const opened = await loadEnvelope(kind.value, envelope);
  return opened.ok ? succeed({ kind: kind.value, data: opened.value }) : opened;
}

/** Checks one record at a time, so that a large backup does not freeze the page. */
export async function* readArrivals(file: Blob): AsyncGenerator<Result<Arrival, ReadProblem>> {
  if (file.size > MAX_FILE_BYTES) return yield fail('tooLarge');
  const text = await file.text().catch(console.error);
  if (typeof text !== 'string') return yield fail('unreadableFile');
  const content = parseFile(text);
  if (!content.ok) return yield content;
  for (const envelope of envelopesOf(content.value)) {
    yield envelope.ok ? await checkEnvelope(envelope.value) : envelope;
  }
}

function isSame(a: Kept, b: Kept): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The same id for the same copy, so that keeping both twice makes no third. */
function asCopy({ kind, data }: Arrival): Arrival {
  const id = `${data.id.slice(0, COPY_ID_STEM)}-${Math.round(data.updatedAt).toString(36)}`;
  return { kind, data: { ...data, id } };
}

async function add({ kind, data }: Arrival): Promise<MergeOutcome> {
  return (await addRecord(kind, data)).ok ? 'added' : 'unsaved';
}

/** Stores what is new. Never replaces anything: a clash is for the user to settle. */
export async function merge(arrival: Arrival): Promise<MergeOutcome | Clash> {
  const record = await readStored(arrival.data.id);
  if (!record.ok) return add(arrival);
  const opened = await loadEnvelope(arrival.kind, record.value);
  if (opened.ok && isSame(opened.value, arrival.data)) return 'present';
  const { stamp } = record.value;
  if (!opened.ok) return { ...arrival, stamp, isNewer: opened.error === 'damaged' };
  const stored = opened.value;
  const arrivalLead = leadOf(arrival.kind, arrival.data, stored);
  const lead = arrivalLead ?? leadOf(arrival.kind, stored, arrival.data);
  return { ...arrival, stamp, stored, isNewer: arrivalLead !== undefined, lead };
}

async function keepBoth(arrival: Arrival): Promise<MergeOutcome> {
  const copy = asCopy(arrival);
  const merged = await merge(copy);
  if (typeof merged === 'string') return merged;
  // That copy has been played on since, so this one needs an id of its own.
  return add({ ...copy, data: { ...copy.data, id: newId() } });
}

export async function settle(clash: Clash, choice: ClashChoice): Promise<MergeOutcome> {
  if (choice === 'both') return keepBoth(clash);
  if (!clash.isNewer) return 'skipped';
  const written = await writeEntry(toEntry(clash.kind, clash.data), [{ stamp: clash.stamp }]);
  if (written.ok) return 'replaced';
  return written.error === 'unavailable' ? 'unsaved' : keepBoth(clash);
}
