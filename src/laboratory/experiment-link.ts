import * as v from 'valibot';
import { fail, succeed, type Result } from '../common/result.ts';
import { parsePayload, printPayload } from '../platform/link-payload.ts';
import { experimentSchema, snapped, type Experiment } from './model/experiment.ts';

const VERSION = 1;

export interface SharedExperiment {
  experiment: Experiment;
  /** The hash of its town's file, unless that is the shipped one. */
  town?: string;
}

const linkSchema = v.strictTuple([
  v.literal(VERSION),
  experimentSchema,
  v.nullable(v.pipe(v.string(), v.maxLength(64))),
]);

/** Letters, digits, `-` and `_`, for one part of a link. */
export function printExperiment({ experiment, town }: SharedExperiment): string {
  const { weather, works } = experiment;
  return printPayload([VERSION, { weather, works: works.map(snapped) }, town ?? null]);
}

export function parseExperiment(payload: string): Result<SharedExperiment, 'damaged' | 'newer'> {
  const read = parsePayload(payload);
  if (!read.ok) return fail('damaged');
  if (Array.isArray(read.value) && Number(read.value[0]) > VERSION) return fail('newer');
  const parsed = v.safeParse(linkSchema, read.value);
  if (!parsed.success) return fail('damaged');
  const [, experiment, town] = parsed.output;
  return succeed({ experiment, ...(town && { town }) });
}
