import { succeed, type Result } from '../common/result.ts';
import { checkEnvelope } from './import.ts';
import type { Envelope, ReadProblem } from './record.ts';

/** The record without pupils' names and answers. */
export async function withoutNames(envelope: Envelope): Promise<Result<Envelope, ReadProblem>> {
  const checked = await checkEnvelope(envelope);
  if (!checked.ok) return checked;
  const { kind, data } = checked.value;
  return succeed({
    type: kind.type,
    version: kind.version,
    data: kind.withoutPupils?.(data) ?? data,
  });
}

/** Leaves out a record that cannot be read, since nobody can tell what it holds. */
export async function allWithoutNames(records: readonly Envelope[]): Promise<Envelope[]> {
  const all = await Promise.all(records.map(withoutNames));
  return all.flatMap((each) => (each.ok ? each.value : []));
}
