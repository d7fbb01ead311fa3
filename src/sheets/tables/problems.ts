import {
  inBothLanguages,
  inLanguage,
  type Language,
  type Localized,
  type Text,
} from '../../common/language.ts';
import { fail, type Result } from '../../common/result.ts';
import { problemMessages } from './messages.ts';

export type Parsed<Value> = Result<Value, Text>;

export interface Place {
  table?: { name: string; label: Text; columnLabel(column: string, language: Language): string };
  /** The number that a spreadsheet shows: under a header in row 1, the first card is row 2. */
  row?: number;
  column?: string;
}

export interface Problem extends Place {
  /** An error stops a pack from being played. A warning does not. */
  severity: 'error' | 'warning';
  message: Text;
}

export const FIRST_ROW = 2;

type Wording<Own> = (text: typeof problemMessages.en & Own, language: Language) => string;

interface Voice<Own> {
  say: (wording: Wording<Own>) => Text;
  refuse: (wording: Wording<Own>) => Parsed<never>;
  error: (place: Place, wording: Wording<Own>) => Problem;
  warning: (place: Place, wording: Wording<Own>) => Problem;
}

/** Words problems in both languages, with a game's own messages beside the common ones. */
export function voiceWith<Own extends object>(own: Localized<Own>): Voice<Own> {
  const say = (wording: Wording<Own>): Text =>
    inBothLanguages((language) =>
      wording({ ...inLanguage(problemMessages, language), ...inLanguage(own, language) }, language),
    );
  return {
    say,
    refuse: (wording) => fail(say(wording)),
    error: (place, wording) => ({ severity: 'error', ...place, message: say(wording) }),
    warning: (place, wording) => ({ severity: 'warning', ...place, message: say(wording) }),
  };
}

export const { say, refuse, error, warning } = voiceWith({ cs: {}, en: {} });

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

/** "Floods, row 4, Stream: There is no row Q; rows are A–P." */
export function describeProblem(
  { table, row, column, message }: Problem,
  language: Language,
): string {
  const place = [
    table && inLanguage(table.label, language),
    row && inLanguage(problemMessages, language).row(row),
    column && table?.columnLabel(column, language),
  ].filter(Boolean);
  const text = inLanguage(message, language);
  return place.length > 0 ? `${place.join(', ')}: ${text}` : text;
}
