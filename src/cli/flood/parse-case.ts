import * as v from 'valibot';
import { fail, succeed, type Result } from '../../common/result.ts';
import { caseSchema, type CaseFile } from './case-schema.ts';
import type { FloodMessages } from './messages.ts';

const MOST_PROBLEMS = 10;

/** Whether a text goes wrong before its end, and so cannot be the start of any JSON. */
function goesWrong(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = Number(/at position (\d+)/.exec(message)?.[1] ?? -1);
    return !message.startsWith('Unexpected end') && position < text.length;
  }
}

/** V8 gives no position for some faults, such as a comma at the end of a list. */
function faultyLine(text: string): number {
  const lines = text.trimEnd().split('\n');
  let [good, bad] = [0, lines.length];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (goesWrong(`${lines.slice(0, middle).join('\n')}\n`)) bad = middle;
    else good = middle;
  }
  return bad;
}

function describe({ path, expected, input }: v.GenericIssue, say: FloodMessages): string {
  const keys = path?.map(({ key }) => key) ?? [];
  const field = keys
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1)
    .replace(/\p{C}/gu, '?');
  const names = keys.filter((key) => typeof key === 'string');
  const wanted = (name: unknown): string => say.wanted[name as keyof typeof say.wanted];
  if (expected === 'never' && typeof keys.at(-1) === 'string') {
    const known = Object.keys(caseSchema.entries).join(', ');
    return `${field}: ${names.length > 1 ? say.wrong(wanted(names[0])) : say.unknown(known)}`;
  }
  return `${field}: ${(input === undefined ? say.missing : say.wrong)(wanted(names.at(-1)))}`;
}

/** Each problem names its line or its field. */
export function parseCase(text: string, say: FloodMessages): Result<CaseFile, string[]> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return fail([say.notJson(faultyLine(text))]);
  }
  if (typeof json !== 'object' || json === null || Array.isArray(json)) return fail([say.notACase]);
  const parsed = v.safeParse(caseSchema, json);
  if (parsed.success) return succeed(parsed.output);
  return fail(parsed.issues.slice(0, MOST_PROBLEMS).map((issue) => describe(issue, say)));
}
