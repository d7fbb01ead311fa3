import * as v from 'valibot';
import { fail, succeed, type Result } from '../common/result.ts';
import { BACKUP_VERSION, type FileContent } from './print-file.ts';
import { readContent } from './record-file.ts';
import type { Envelope, ReadProblem } from './record.ts';

const backupSchema = v.object({ records: v.array(v.unknown()) });

function toEnvelope({ type, version, data }: FileContent): Result<Envelope, ReadProblem> {
  return type === 'backup' ? fail('damaged') : succeed({ type, version, data });
}

/** A file's one record, or all of a backup's, where a damaged one does not spoil the others. */
export function envelopesOf(content: FileContent): Result<Envelope, ReadProblem>[] {
  if (content.type !== 'backup') return [toEnvelope(content)];
  if (content.version > BACKUP_VERSION) return [fail('newer')];
  if (!v.is(backupSchema, content.data)) return [fail('damaged')];
  return content.data.records
    .map(readContent)
    .map((read) => (read.ok ? toEnvelope(read.value) : read));
}
