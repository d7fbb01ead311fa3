import { inBothLanguages, inLanguage, type Language, type Text } from '../../../common/language.ts';
import { fail, type Result } from '../../../common/result.ts';
import { problemMessages } from './problem-messages.ts';
import type { TableName } from './tables/tables.ts';

export type Parsed<Value> = Result<Value, Text>;
type Wording = (text: typeof problemMessages.en, language: Language) => string;

export interface Problem {
  /** An error stops a pack from being played. A warning does not. */
  severity: 'error' | 'warning';
  table?: TableName;
  /** The number that a spreadsheet shows: under a header in row 1, the first card is row 2. */
  row?: number;
  column?: string;
  message: Text;
}

export type Place = Pick<Problem, 'table' | 'row' | 'column'>;

export const FIRST_ROW = 2;

export function say(wording: Wording): Text {
  return inBothLanguages((language) => wording(inLanguage(problemMessages, language), language));
}

export function refuse(wording: Wording): Parsed<never> {
  return fail(say(wording));
}

export function error(place: Place, wording: Wording): Problem {
  return { severity: 'error', ...place, message: say(wording) };
}

export function warning(place: Place, wording: Wording): Problem {
  return { severity: 'warning', ...place, message: say(wording) };
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}
