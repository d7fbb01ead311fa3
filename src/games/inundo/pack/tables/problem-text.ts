import { inLanguage, type Language } from '../../../../common/language.ts';
import { problemMessages } from '../problem-messages.ts';
import type { Problem } from '../problems.ts';
import { columnLabel } from './tables.ts';
import { tableLabels } from '../word-messages.ts';

/** "Floods, row 4, Stream: There is no row Q; rows are A–P." */
export function describeProblem(
  { table, row, column, message }: Problem,
  language: Language,
): string {
  const place = [
    table && inLanguage(tableLabels, language)[table],
    row && inLanguage(problemMessages, language).row(row),
    column && columnLabel(column, language),
  ].filter(Boolean);
  return place.length > 0
    ? `${place.join(', ')}: ${inLanguage(message, language)}`
    : inLanguage(message, language);
}
