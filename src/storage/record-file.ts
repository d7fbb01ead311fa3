import * as v from 'valibot';
import { fail, succeed, type Result } from '../common/result.ts';
import { APP, printFile, type FileContent } from './print-file.ts';
import { RECORD_TYPES, type Kept, type ReadProblem, type RecordKind } from './record.ts';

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
export function parseFile(text: string): Result<FileContent, ReadProblem> {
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
export function readContent(json: unknown): Result<FileContent, ReadProblem> {
  if (!v.is(fileSchema, json)) return fail('damaged');
  const type = ([...RECORD_TYPES, 'backup'] as const).find((known) => known === json.type);
  return type ? succeed({ type, version: json.version, data: json.data }) : fail('newer');
}
