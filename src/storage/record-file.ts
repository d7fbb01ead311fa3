import * as v from 'valibot';
import { fail, succeed, type Result } from '../common/result.ts';
import { APP, BACKUP_VERSION, printFile } from './print-file.ts';
import { type Envelope, type Kept, type ReadProblem, type RecordKind } from './record.ts';

export const MAX_FILE_BYTES = 200_000_000;

const fileSchema = v.object({
  type: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.nonOptional(v.unknown()),
});

export function printRecordFile<Data extends Kept>(kind: RecordKind<Data>, data: Data): string {
  return printFile({ type: kind.type, version: kind.version, data });
}

/** Reads what a file says that it is. The record's own kind checks the data. */
export function parseFile(text: string): Result<Envelope, ReadProblem> {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return fail(text.includes(`"${APP}"`) ? 'damaged' : 'foreign');
  }
  if (!v.is(v.object({ app: v.literal(APP) }), json)) return fail('foreign');
  return readContent(json);
}

/** For a file's top level, and for each record inside a backup. */
function readContent(json: unknown): Result<Envelope, ReadProblem> {
  const parsed = v.safeParse(fileSchema, json);
  return parsed.success ? succeed(parsed.output) : fail('damaged');
}

const backupSchema = v.object({ records: v.array(v.unknown()) });

/** A file's one record, or all of a backup's, where a damaged one does not spoil the others. */
export function envelopesOf(content: Envelope): Result<Envelope, ReadProblem>[] {
  if (content.type !== 'backup') return [succeed(content)];
  if (content.version > BACKUP_VERSION) return [fail('newer')];
  if (!v.is(backupSchema, content.data)) return [fail('damaged')];
  return content.data.records
    .map(readContent)
    .map((read) => (read.ok && read.value.type === 'backup' ? fail('damaged') : read));
}
