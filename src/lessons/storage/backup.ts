import * as v from 'valibot';
import { fail, succeed, type Result } from '../../common/result.ts';
import { printFile, readContent, type FileContent } from './record-file.ts';
import type { Envelope, ReadProblem } from './record.ts';

const BACKUP_VERSION = 1;
const backupSchema = v.object({ records: v.array(v.unknown()) });

export function printBackup(stored: readonly Envelope[]): string {
  const records = stored.map(({ type, version, data }) => ({ type, version, data }));
  return printFile({ type: 'backup', version: BACKUP_VERSION, data: { records } });
}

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
