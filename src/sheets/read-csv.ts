import Papa from 'papaparse';
import { fail, succeed, type Result } from '../common/result.ts';
import { unguardText } from './formula-guard.ts';
import { isBlank, SHEET_LIMITS, type Grid, type SheetProblem } from './sheet.ts';

/** Says how much some first rows look like the expected table. Higher is better. */
export type RateRows = (rows: Grid) => number;

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 20_000;

function split(text: string, delimiter: string): Papa.ParseResult<string[]> {
  // People type a space after a separator, which would hide the quote that follows it.
  const quotedOrSpace = new RegExp(`(^|[${delimiter}\\n]) *("[^"]*(?:""[^"]*)*")`, 'g');
  return Papa.parse<string[]>(text.replace(quotedOrSpace, '$1$2'), {
    delimiter,
    newline: '\n',
    preview: SHEET_LIMITS.rows + 1,
  });
}

/** Cells hold commas and semicolons too, so counting them misleads; the caller's rating decides. */
function chooseSeparator(text: string, rate: RateRows): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const ratings = SEPARATORS.map((separator) => rate(split(sample, separator).data));
  return SEPARATORS[ratings.indexOf(Math.max(...ratings))] ?? ',';
}

export function readCsv(content: string, rate: RateRows): Result<Grid, SheetProblem> {
  const lines = content.replace(/^\uFEFF/, '').replace(/\r\r\n|\r\n?/g, '\n');
  // A spreadsheet shows no row for this line, so it is not counted.
  const [hint = '', hinted] = /^"?sep=([,;\t|])"?[,;\t| ]*\n/i.exec(lines) ?? [];
  const body = withoutEmptyEnd(lines.slice(hint.length));
  if (body === '') return fail({ code: 'empty' });
  const { data, errors } = split(body, hinted ?? chooseSeparator(body, rate));
  const [quoteError] = errors.filter(({ type }) => type === 'Quotes');
  if (quoteError) return fail({ code: 'openQuote', row: (quoteError.row ?? 0) + 1 });
  if (data.length > SHEET_LIMITS.rows) return fail({ code: 'rows' });
  const isTooWide = (row: string[]): boolean => !isBlank(row.slice(SHEET_LIMITS.columns));
  if (data.some(isTooWide)) return fail({ code: 'columns' });
  return succeed(data.map((row) => row.slice(0, SHEET_LIMITS.columns).map(unguardText)));
}

/** Spreadsheets save every row that was ever formatted, which may be a great many. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t| \n\x1a'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return text.slice(0, end > 0 && lineEnd >= 0 ? lineEnd : end);
}
